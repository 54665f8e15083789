"""Letters and figures five rows high, for reading a shell from the back of a room."""

import unicodedata
from collections.abc import Sequence

from hangman_cli.game.view.styled import Line, Span

HEIGHT = 5
_INKS = {"found": "hit", "unfound": "miss"}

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
    return ["".join(row) for row in zip(*_letters(glyphs, columns), strict=True)]


def coloured(glyphs: Sequence[Span], columns: int) -> list[Line]:
    """The same in solid blocks, each letter in the colour of its role."""
    rows = zip(*_letters([glyph.text for glyph in glyphs], columns), strict=True)
    return [
        tuple(
            Span(_INKS.get(it.role, "strong"), solid(part))
            for it, part in zip(glyphs, row, strict=True)
        )
        for row in rows
    ]


def solid(row: str) -> str:
    return row.replace("#", "█")


def _letters(glyphs: Sequence[str], columns: int) -> list[list[str]]:
    """The rows of each glyph, with the gap that comes before it."""
    shapes: list[list[str]] = []
    for glyph in glyphs:
        parted = unicodedata.normalize("NFD", glyph)
        shape, accent = _SHAPES.get(parted[:1]), _ACCENTS.get(parted[1:])
        if shape is None or accent is None:
            return []
        size, gap = len(shape[0]), "." if shapes else ""
        shapes.append([gap + row for row in (accent.ljust(size, "."), "." * size, *shape)])
    if not any("#" in shape[0] for shape in shapes):  # No letter has an accent.
        shapes = [shape[-HEIGHT:] for shape in shapes]
    scale = min(2, columns // max(1, sum(len(shape[0]) for shape in shapes)))
    cells = {ord("#"): "#" * scale, ord("."): " " * scale}
    return [[row.translate(cells) for row in shape] for shape in shapes] if scale else []
