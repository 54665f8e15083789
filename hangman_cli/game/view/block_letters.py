"""Letters and figures five rows high, for reading a shell from the back of a room."""

import re
import unicodedata
from collections.abc import Sequence

from hangman_cli.game.view.styled import Line, Span

HEIGHT = 5

# Each block is a row of characters, and under each one its shape.
_CHART = """
A     B     C     D     E     F     G     H     I     J     K     L     M
.###. ####. .#### ####. ##### ##### .#### #...# ##### ..### #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .###. #...# ##### .###. #...# ##### #...#

N     O     P     Q     R     S     T     U     V     W     X     Y     Z
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####

0   1   2   3   4   5   6   7   8   9   _     -   '
### .#. ### ### #.# ### ### ### ### ### ..... ... #
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..... ... #
#.# .#. ### ### ### ### ### ..# ### ### ..... ### .
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ..... ... .
### ### ### ### ..# ### ### ..# ### ### ##### ... .
"""
_ACCENTS = {
    "": "",
    "\N{COMBINING ACUTE ACCENT}": "...##",
    "\N{COMBINING GRAVE ACCENT}": "##...",
    "\N{COMBINING DIAERESIS}": ".#.#.",
    "\N{COMBINING TILDE}": "#####",
}


def _read_the_chart() -> dict[str, Sequence[str]]:
    shapes: dict[str, Sequence[str]] = {" ": ["..."] * HEIGHT}
    for block in _CHART.strip().split("\n\n"):
        for character, *shape in zip(*map(str.split, block.split("\n")), strict=True):
            shapes[character] = shape
    return shapes


_SHAPES = _read_the_chart()


def drawn(glyphs: Sequence[str], columns: int) -> list[str]:
    """Rows of # and spaces, twice as wide if there is room. Empty if it cannot be drawn.

    >>> drawn("L", 5)[-2:], drawn("L", 4), drawn("Ж", 80)
    (['#    ', '#####'], [], [])
    """
    shapes = []
    for glyph in glyphs:
        parted = unicodedata.normalize("NFD", glyph)
        shape, accent = _SHAPES.get(parted[:1]), _ACCENTS.get(parted[1:])
        if shape is None or accent is None:
            return []
        size = len(shape[0])
        shapes.append([accent.ljust(size, "."), "." * size, *shape])
    rows = [".".join(row).replace(".", " ") for row in zip(*shapes, strict=True)]
    if not rows[0].strip():  # No letter has an accent.
        rows = rows[-HEIGHT:]
    if 2 * len(rows[0]) <= columns:
        return ["".join(2 * cell for cell in row) for row in rows]
    return rows if len(rows[0]) <= columns else []


def inked(row: str) -> Line:
    """A terminal with colour fills each # in."""
    pieces = re.findall("#+|[^#]+", row)
    return tuple(Span("ink" if piece.startswith("#") else "text", piece) for piece in pieces)
