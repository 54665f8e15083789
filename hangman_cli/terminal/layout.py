"""Fits styled lines into a window."""

import re
from collections.abc import Iterator, Sequence, Set

from hangman_cli.view.styled import Line, Span, plain
from hangman_cli.view.width import width

_BANNERS = {"banner", "win-banner", "loss-banner"}
_UNBROKEN = {"art", "code", *_BANNERS}
# What a short window can do without, the most wanted first. A line goes by its first role.
_SPARE: Sequence[Set[str | None]] = (
    {"art"},
    {"heading"},
    {"aside"},
    {"command", "disabled"},
    _BANNERS,
    {None},
)


def fit(lines: Sequence[Line], columns: int, rows: int) -> list[Line]:
    wrapped = [
        (line[0].role if line else None, row) for line in lines for row in wrap(line, columns)
    ]
    left_out = {role for roles in _SPARE for role in roles}
    for roles in _SPARE:
        trial = left_out - roles
        if sum(_height(row, columns) for role, row in wrapped if role not in trial) <= rows:
            left_out = trial
    return [row for role, row in wrapped if role not in left_out]


def wrap(line: Line, columns: int) -> Iterator[Line]:
    """Breaks at spaces, and inside a phrase on the board only between its words."""
    if width(plain(line)) <= columns or line[0].role in _UNBROKEN:
        yield line
        return
    row: list[Span] = []
    for role, text in line:
        for piece in _pieces(text, columns):
            if row and width(plain(tuple(row)) + piece.rstrip()) > columns:
                yield tuple(row)
                row = []
            if row or piece.strip():
                row.append(Span(role, piece if row else piece.lstrip()))
    yield tuple(row)


def _pieces(text: str, columns: int) -> Iterator[str]:
    spaced_out = re.fullmatch(r"(\S{1,3} {1,3})+\S{1,3}", text)
    for word in re.split(r"(?<=\S)(?=   )", text) if spaced_out else [text]:
        if spaced_out and width(word) <= columns - len("Word: "):
            yield word
        else:
            yield from filter(None, re.split(r"(?<=\S)(?= )", word))


def _height(row: Line, columns: int) -> int:
    return max(1, -(-width(plain(row)) // columns))
