"""Styled lines: what the view makes, and what each front end knows how to show."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

# A role says what a piece of text is. The terminal maps it to a colour, the page to a class.
# A line that begins with one of these keeps its place among its neighbours, and is never wrapped.
PICTURES = ("art", "banner", "aligned")
# The board's word: its article, its letters, and the spaces of a phrase.
WORD = ("article", "word", "found", "unfound", "gap")
# A table's header, its rows, the player's own row, and the command that begins a row of help.
CELLS = ("head", "cell", "own", "usage")
# The colours: text, strong, dim, hit, miss, notice, reward, wood, grass, sky, sun and petal.
# The rest:
#   heading  the game's name, which begins the top line; its standing goes to the right
#   command  an entry of the command bar, which may also be disabled
#   aside    dim, and the first fact to go when room is short
#   label    what stands before the board's word
#   lives    what stands before the number of lives
#   missed   what stands before the wrong letters
#   strip    begins the line of the alphabet
#   clue     the clue's own text
#   quoted   text inside a sentence that runs right to left
#   mention  a command inside a sentence, for which a page shows its button's label
#   places   the positions of the blanks above
#   name     a player's, which may run right to left
#   clock    seconds left, which a front end counts down
#   large    for the back of the room
#   qr       a link, to be drawn as a QR code
#   tile     one player: a mark for how they are doing, and their name
#   private  a link that a page opens but does not print
#   choice   a menu entry, whose first word is what to type; a note may follow it
#   group    the name of some of a menu's entries
#   code     to be copied, so never broken into lines


class Span(NamedTuple):
    role: str
    text: str


Line = tuple[Span, ...]

BLANK: Line = ()


def line(*parts: Span | str) -> Line:
    return tuple([Span("text", part) if isinstance(part, str) else part for part in parts])


def rows(text: str, role: str = "text") -> list[Line]:
    return [(Span(role, row),) if row else BLANK for row in text.split("\n")]


def marked_rows(text: str, role: str, marks: Mapping[str, str]) -> list[Line]:
    """Like ``rows``, but each piece of text in ``marks`` has the role given there.

    >>> [span.role for span in marked_rows("Try /hint.", "text", {"/hint": "mention"})[0]]
    ['text', 'mention', 'text']
    """
    if not marks:
        return rows(text, role)
    pieces = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    return [
        tuple(Span(marks.get(part, role), part) for part in re.split(f"({pieces})", row) if part)
        for row in text.split("\n")
    ]


def aligned(lines: Iterable[Line]) -> list[Line]:
    """Marks lines as one block, whose left edges stay in line wherever it is put."""
    return [(Span("aligned", ""), *each) for each in lines]


def side_by_side(left: Sequence[Line], right: Sequence[Line], gap: int = 4) -> list[Line]:
    edge = max((width(plain(each)) + gap for each in left), default=0)
    return aligned(
        (*first, Span("text", " " * (edge - width(plain(first)))), *second)
        for first, second in zip_longest(left, right, fillvalue=BLANK)
    )


def plain(styled: Line) -> str:
    return styled[0].text if len(styled) == 1 else "".join([text for _, text in styled])


def width(text: str) -> int:
    """The columns that text takes on a terminal.

    >>> width("猫"), width("e\N{COMBINING ACUTE ACCENT}")
    (2, 1)
    """
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # Slow to import, and plain English never needs it.

    return max(0, wcswidth(text))


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
