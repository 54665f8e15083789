"""The canvas that a picture paints itself on, and what is added when a round ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, groupby
from operator import itemgetter
from typing import NamedTuple

from hangman_cli.game.model.body import BodyPart, BodyPartList
from hangman_cli.game.model.lives import deal
from hangman_cli.game.pictures import pictures
from hangman_cli.game.pictures.pictures import Coloured
from hangman_cli.game.view.context import Part, RenderContext
from hangman_cli.game.view.styled import Line, Span, plain

Parts = tuple[BodyPart, ...]  # What a BodyPartList held at one moment.
SMALL, LARGE = (6, 18), (10, pictures.COLUMNS)  # rows, columns
CONFETTI = (("*", "reward"), ("+", "command"))
RAIN = (("'", "dim"),)
_DROPS = ((0, 4), (0, 21), (2, 26), (3, 1), (5, 3), (4, 27), (7, 2), (1, 24), (6, 0))


class Drawing(NamedTuple):
    """A picture at one moment of a round."""

    picture: str
    undrawn: Parts
    drawn: Parts
    has_missed: bool = False  # The first of the drawn parts is then the latest miss.
    won: bool | None = None  # None until the round is over.

    @staticmethod
    def at(picture: str, lives: int, lives_left: int) -> "Drawing":
        undrawn, drawn = deal(picture, lives)
        while len(undrawn) > lives_left:
            drawn.push(undrawn.pop())
        return Drawing(picture, tuple(undrawn), tuple(drawn), lives_left < lives)

    def parts(self, context: RenderContext) -> list[Part]:
        return [{"kind": "picture", "lines": _for_a_page(self), "won": self.won}]


class TextCanvas:
    """Keeps a character and a colour for each cell. A ``tint`` colours all but faces."""

    def __init__(self, height: int, width: int) -> None:
        self.tint = ""
        self._cells = [[("text", " ")] * width for _ in range(height)]

    def draw(self, row: int, column: int, text: str) -> None:
        colour = "text"
        if isinstance(text, Coloured) and not text.is_a_face:
            colour = self.tint or text.colour
        self._cells[row][column : column + len(text)] = [(colour, it) for it in text]

    def lines(self) -> list[Line]:
        return [
            (
                Span("art", ""),
                *(
                    Span(colour, "".join(character for _, character in run))
                    for colour, run in groupby(row, itemgetter(0))
                ),
            )
            for row in self._cells
        ]


@lru_cache(maxsize=512)  # Thousands of hosted boards share the same few pictures.
def painted(drawing: Drawing, large: bool, frame: int | None = None) -> list[Line]:
    """The picture's rows, all of one width. ``frame`` counts through an ending's animation."""
    canvas, picture = TextCanvas(*(LARGE if large else SMALL)), pictures.load(drawing.picture)

    def paint(*parts: BodyPart) -> None:
        listed = BodyPartList(*parts)
        (listed.map(BodyPart.enlarged) if large else listed).paint(canvas)

    if large and drawing.won is not None and (drawing.won or frame is not None):
        _weather(canvas, CONFETTI if drawing.won else RAIN, frame or 0)
    if drawing.won and picture.won:
        paint(BodyPart(*picture.won))
        return canvas.lines()
    paint(BodyPart(*picture.backdrop))
    if drawing.won:
        paint(*(BodyPart(*shape) for shape in picture.parts))
    elif picture.fades:
        paint(*drawing.undrawn)
    else:
        paint(*drawing.drawn)
        if drawing.has_missed:
            canvas.tint = "miss"
            paint(drawing.drawn[0])
    return canvas.lines()


@lru_cache(maxsize=512)
def _for_a_page(drawing: Drawing) -> list[list[tuple[str, ...]]]:
    """The rows in plain tuples, which are written as JSON several times quicker than spans."""
    return [list(map(tuple, row)) for row in painted(drawing, large=True)]


def plainly(drawing: Drawing) -> list[Line]:
    """The small picture, as a transcript has it."""
    return [(Span("art", f"  {plain(row)}".rstrip()),) for row in painted(drawing, large=False)]


def _weather(canvas: TextCanvas, flakes: Sequence[tuple[str, str]], frame: int) -> None:
    for (row, column), (character, colour) in zip(_DROPS, cycle(flakes)):
        flake = Coloured(character)
        flake.colour = colour
        canvas.draw((row + frame) % (LARGE[0] - 1), column, flake)
