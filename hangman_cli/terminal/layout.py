"""Fits styled lines into a window: wraps them, and leaves out what can be spared."""

import re
from collections.abc import Iterator, Sequence

from hangman_cli.game.view.styled import CELLS, PICTURES, WORD, Line, Span, plain, width

UNBROKEN = {"code", "private", "qr", *PICTURES}

# What a short window can do without, the most wanted first. A line goes by its first role.
_SPARE = ("art", "heading", "strip", "command", "aside", "group", "banner")


def height(lines: Sequence[Line], columns: int) -> int:
    return sum(1 for line in lines for _ in wrap(line, columns))


def fit(lines: Sequence[Line], columns: int, rows: int) -> list[Line]:
    """Wraps the lines, with as many of the spare and the blank ones as there is room for."""
    kept = {role_of(line) for line in lines}.difference(_SPARE, [""])
    room = rows - height([line for line in lines if role_of(line) in kept], columns)
    for role in _SPARE:
        some = [line for line in lines if role_of(line) == role]
        is_whole = role not in PICTURES or all(width(plain(it)) <= columns for it in some)
        if is_whole and (needed := height(some, columns)) <= room:
            kept.add(role)
            room -= needed
    fitted: list[Line] = []
    for line in reversed(lines):  # The gaps nearest the prompt matter most.
        if role_of(line) in kept:
            fitted += reversed(list(wrap(line, columns)))
        elif not line and room > 0 and (not fitted or fitted[-1]):
            fitted.append(line)
            room -= 1
    return fitted[::-1]


def wrap(line: Line, columns: int) -> Iterator[Line]:
    """Breaks at spaces; the board's phrase only between its words; a table in its last column."""
    if width(plain(line).rstrip()) <= columns:
        yield line
        return
    if role_of(line) in UNBROKEN:
        yield from _chopped(line, columns)
        return
    hanging = width(plain(line[:-1])) if role_of(line) in CELLS else 0
    indent = [Span("cell", " " * hanging)] if 0 < hanging < columns // 2 else []
    row: list[Span] = []
    for piece in _pieces(line, columns):
        if row and width(plain((*row, *piece)).rstrip()) > columns:
            yield from _chopped(tuple(row), columns)
            row, piece = list(indent), _stripped(piece)
        row += piece
    yield from _chopped(tuple(row), columns)


def role_of(line: Line) -> str:
    return line[0].role if line else ""


def _chopped(line: Line, columns: int) -> Iterator[Line]:
    """Breaks wherever the window ends, for text that has no space to break at."""
    row, used = list[Span](), 0
    for role, text in line:
        kept = ""
        for character in text:
            if used + width(character) > columns and character != " ":
                yield *row, Span(role, kept)
                row, kept, used = [], "", 0
            if used < columns:
                kept, used = kept + character, used + width(character)
        row.append(Span(role, kept))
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
        if group[0].role in WORD and width(plain(tuple(group)).strip()) <= columns:
            yield group
        else:
            for role, text in group:
                yield from ([Span(role, part)] for part in re.split(r"(?<=\S)(?= )", text))


def _stripped(piece: list[Span]) -> list[Span]:
    first, *rest = piece
    if first.text.strip() or not rest:
        return [first._replace(text=first.text.lstrip()), *rest]
    return _stripped(rest)
