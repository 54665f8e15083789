"""Styled lines: what the view makes, and what each front end knows how to show."""

from typing import NamedTuple

# A role says what a piece of text is. The terminal maps it to a colour, the page to a class.
PICTURES = ("art", "banner", "win-banner", "loss-banner")
WORD = ("word", "unfound", "gap")  # The board's word: its letters, and the spaces of a phrase.
CELLS = ("head", "cell", "own")  # A table's header, its rows, and the player's own row.
# The rest: text, strong, dim, hit, miss, notice, heading, command, disabled;
#   aside   dim, and the first fact to go when room is short
#   places  the positions of the blanks above
#   name    a player's, which may run right to left
#   clock   seconds left, which a front end counts down
#   large   for the back of the room
#   qr      a link, to be drawn as a QR code
#   tile    one player, in several rows: name, picture, progress
#   strip   the letters not yet tried
#   choice  a menu entry, whose first word is what to type
#   code    to be copied, so never broken into lines


class Span(NamedTuple):
    role: str
    text: str


Line = tuple[Span, ...]

BLANK: Line = ()


def line(*parts: Span | str) -> Line:
    return tuple([Span("text", part) if isinstance(part, str) else part for part in parts])


def rows(text: str, role: str = "text") -> list[Line]:
    return [(Span(role, row),) if row else BLANK for row in text.split("\n")]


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
