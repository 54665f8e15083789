"""Composes a whole window: the heading on top, the commands at the foot, and the rest centred.

It goes by roles alone, so a room's lines from a server look the same as a local game's.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from hangman_cli.game.view import block_letters
from hangman_cli.game.view.page import NAME
from hangman_cli.game.view.styled import BLANK, CELLS, WORD, Line, Span, aligned, line, plain, width
from hangman_cli.terminal import layout
from hangman_cli.terminal.answering import key_of
from hangman_cli.terminal.layout import role_of

USUAL_HEIGHT = 32  # A taller window has its content further down.
LARGE_FROM = 30  # The rows that a window needs for a word in block letters.
TYPING_ROOM = 2  # columns
_BLOCKS = (("art",), ("banner",), ("aligned",), ("qr",), CELLS, ("marker", "group"))


class Frame(NamedTuple):
    rows: list[Line]  # One for each row of the window. The prompt's is left empty.
    prompt_row: int
    prompt_indent: int
    label: str  # The prompt, or its last row.
    scrolled: int  # As much of what was asked for as was possible.


def compose(
    lines: Sequence[Line], label: str, size: tuple[int, int], marked: str = "", scrolled: int = 0
) -> Frame:
    columns, rows = size
    *above, last = layout.wrap(line(label.rstrip()), max(1, columns - 2 * TYPING_ROOM))
    label = plain(last) + " "
    fitted = layout.fit([*_dressed(lines, size, marked), *above], columns, rows - 1)
    top = [_spread(it, columns) for it in fitted if role_of(it) == "heading"]
    foot = _centred([it for it in fitted if role_of(it) == "command"], columns)
    body = _centred([it for it in fitted if role_of(it) not in ("heading", "command")], columns)
    room = rows - 1 - len(top) - len(foot)
    body, scrolled = _scrolled(body, room, scrolled)
    # A long body keeps one margin, so that the picture stays put when the news grows.
    wanted = room // 4 if len(body) < room // 3 else max(0, (rows - USUAL_HEIGHT) // 2)
    margin = min(wanted, (room - len(body)) // 2)
    used = [*top, *[BLANK] * margin, *body]
    menu = [it for it in body if marked and any(span.role == "marker" for span in it)]
    indent = width(menu[0][0].text) + 2 if menu else (columns - width(label) - TYPING_ROOM) // 2
    indent = max(0, min(indent, columns - width(label) - TYPING_ROOM))
    filler = [BLANK] * (rows - len(used) - len(foot))
    return Frame([*used, *filler, *foot], len(used), indent, label, scrolled)


def _dressed(lines: Sequence[Line], size: tuple[int, int], marked: str) -> list[Line]:
    columns, rows = size
    found = [] if any(role_of(it) == "heading" for it in lines) else [(NAME,), BLANK]
    is_tall = rows >= LARGE_FROM and not any("█" in plain(it) for it in lines)
    spare = rows - 1 - layout.height(lines, columns) if is_tall else 0
    for each in lines:
        if role_of(each) == "heading":
            found.append(_shortened(each, columns))
        elif role_of(each) == "label":
            found += _word(each[1:], columns, spare)
        elif role_of(each) == "choice":
            found.append(_with_markers(each, marked))
        else:
            found.append(each)
    return found


def _shortened(heading: Line, columns: int) -> Line:
    """The top line within one row: first the game's name goes, and then the standing."""
    name, *rest = heading
    nameless = (
        name._replace(text=""),
        *(it._replace(text=it.text[2:]) for it in rest[:1]),
        *rest[1:],
    )
    fitting = (it for it in (heading, nameless, nameless[:2]) if width(plain(it)) <= columns - 2)
    return next(fitting, (name,))


def _spread(heading: Line, columns: int) -> Line:
    left = [span for span in heading if span.role != "standing"]
    gap = columns - 2 - width(plain(heading))
    return line(" ", *left, " " * gap, *(span for span in heading if span.role == "standing"))


def _word(spans: Line, columns: int, spare: int) -> list[Line]:
    """The word with its letters wider apart and, if there is room, in block letters above."""
    wider = tuple(Span(role, re.sub(r" (?=\S)", "  ", text)) for role, text in spans)
    word = wider if width(plain(wider)) <= columns - 2 else spans
    cells = [
        Span(role, glyph.strip("[]") if role == "unfound" else glyph)
        for role, text in spans
        if role != "article"
        for glyph in (" " * ((len(text) + 1) // 2) if role == "gap" else text.split())
    ]
    large = block_letters.coloured(cells, columns - 2)
    return [*aligned(large), BLANK, word] if 0 < len(large) < spare else [word]


def _with_markers(row: Line, marked: str) -> Line:
    """Puts "> " before the marked item, and keeps as much room before every other."""
    spans: list[Span] = []
    for span in row:
        if span.role != "choice":
            spans.append(span)
            continue
        if spans:  # It stands in the gap between two columns.
            spans[-1] = spans[-1]._replace(text=spans[-1].text[:-2])
        if key_of(span) == marked:
            spans += [Span("marker", ""), Span("marked", f"> {span.text}")]
        else:
            spans += [Span("marker", "  "), span]
    return tuple(spans)


def _centred(lines: Sequence[Line], columns: int) -> list[Line]:
    """Centres each line. The rows of a picture, a table or a menu move as one."""

    def block(numbered: tuple[int, Line]) -> object:
        number, each = numbered
        return next((roles for roles in _BLOCKS if role_of(each) in roles), number)

    found = []
    for _, numbered in groupby(enumerate(lines), block):
        some = [each for _, each in numbered]
        texts = (plain(it) if role_of(it) == "art" else plain(it).rstrip() for it in some)
        indent = Span("indent", " " * ((columns - max(map(width, texts))) // 2))
        found += [(indent, *_trimmed(each)) for each in some]
    return found


def _trimmed(row: Line) -> Line:
    """Without the spaces at its end, which could run past the window's edge."""
    if len(row) > 1 and not row[-1].text.strip():
        return _trimmed(row[:-1])
    return (*row[:-1], row[-1]._replace(text=row[-1].text.rstrip())) if row else row


def _scrolled(body: list[Line], room: int, scrolled: int) -> tuple[list[Line], int]:
    """The rows that are in sight. The word stays by the prompt, and arrows show what is not."""
    if len(body) <= room:
        return body, 0
    word = [it for it in body if any(span.role in WORD for span in it)][: max(0, room)]
    rest = [it for it in body if it not in word]
    room -= len(word)
    if room < 2:
        return [*rest[len(rest) - room :], *word], 0
    last = len(rest) - (room - 1)
    usual = max(0, min(last, _most_wanted(rest, room - 1)))
    start = max(0, min(last, usual + scrolled))
    arrows = f"{'↑' if start else ' '} {'↓' if start < last else ' '}"
    indent = min((it[0] for it in rest if it[1:]), key=lambda span: len(span.text))
    return [
        *rest[start : start + room - 1],
        (indent, Span("command", arrows)),
        *word,
    ], start - usual


def _most_wanted(rows: Sequence[Line], room: int) -> int:
    """Where to start: round a menu's marker, at a table's top, or else as low as possible."""
    for number, row in enumerate(rows):
        if any(span.role == "marked" for span in row):
            return number - room // 2
    return next((n - 1 for n, row in enumerate(rows) if role_of(row[1:]) in CELLS), len(rows))
