"""Fits styled lines into a window."""

import re
from collections.abc import Iterator, Sequence, Set

from hangman_cli.game.view.styled import CELLS, PICTURES, WORD, Line, Span, plain, width

_BANNERS = set(PICTURES) - {"art"}
_UNBROKEN = {"code", "private", "qr", *PICTURES}
# What a short window can do without, the most wanted first. A line goes by its first role.
_SPARE: Sequence[Set[str | None]] = (
    {"art"},
    {"strip"},
    {"heading"},
    {"aside"},
    {"command", "disabled"},
    _BANNERS,
    {None},
)


def height(lines: Sequence[Line], columns: int) -> int:
    return sum(_height(row, columns) for line in lines for row in wrap(line, columns))


def fit(lines: Sequence[Line], columns: int, rows: int) -> list[Line]:
    left_out = {role for roles in _SPARE for role in roles}
    for roles in _SPARE:
        trial = left_out - roles
        if height([line for line in lines if _role(line) not in trial], columns) <= rows:
            left_out = trial
    kept = [line for line in lines if _role(line) not in left_out]
    if height(kept, columns) > rows:  # The top will scroll away, so the word goes by the prompt.
        kept.sort(key=_holds_the_word)
    return [row for line in kept for row in wrap(line, columns)]


def wrap(line: Line, columns: int) -> Iterator[Line]:
    """Breaks at spaces; the board's phrase only between its words; a table in its last column."""
    if width(plain(line)) <= columns or line[0].role in _UNBROKEN:
        yield line
        return
    hanging = width(plain(line[:-1])) if line[0].role in CELLS else 0
    indent = [Span("text", " " * hanging)] if 0 < hanging < columns // 2 else []
    row: list[Span] = []
    for piece in _pieces(line, columns):
        if row and width(plain((*row, *piece)).rstrip()) > columns:
            yield tuple(row)
            row, piece = list(indent), _stripped(piece)
        row += piece
    yield tuple(row)


def _pieces(line: Line, columns: int) -> Iterator[list[Span]]:
    """What stays together."""
    groups: list[list[Span]] = []
    for span in line:
        if groups and span.role in WORD and groups[-1][-1].role in WORD and span.role != "gap":
            groups[-1].append(span)
        else:
            groups.append([span])
    for group in groups:
        if group[0].role in WORD and width(plain(tuple(group)).strip()) <= columns - len("Word: "):
            yield group
        else:
            for role, text in group:
                yield from ([Span(role, part)] for part in re.split(r"(?<=\S)(?= )", text))


def _stripped(piece: list[Span]) -> list[Span]:
    first, *rest = piece
    if first.text.strip() or not rest:
        return [first._replace(text=first.text.lstrip()), *rest]
    return _stripped(rest)


def _role(line: Line) -> str | None:
    return line[0].role if line else None


def _holds_the_word(line: Line) -> bool:
    return any(span.role in WORD for span in line)


def _height(row: Line, columns: int) -> int:
    return max(1, -(-width(plain(row)) // columns))
