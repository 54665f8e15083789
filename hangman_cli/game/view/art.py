"""The canvas that a picture paints itself on, and what is added to it when a round ends."""

from functools import lru_cache

from hangman_cli.game.model.body import BodyPart, BodyPartList
from hangman_cli.game.pictures.large_pictures import COLUMNS, DRAWINGS, ROWS, Drawing
from hangman_cli.game.view.styled import Line, Span, rows

Parts = tuple[BodyPart, ...]  # What a BodyPartList held at one moment.

SMALL_ROWS = 6

WIN = r"""
__   __                   _      _
\ \ / /__ _  _  __ __ __ (_)_ _ | |
 \ V / _ \ || | \ V  V / | | ' \|_|
  |_|\___/\_,_|  \_/\_/  |_|_||_(_)"""[1:]

LOSS = r"""
  ___  _                _
 / _ \| |_    _ _  ___ | |
| (_) | ' \  | ' \/ _ \|_|
 \___/|_||_| |_||_\___/(_)"""[1:]

_BANNER_ROW = 3


class TextCanvas:
    def __init__(self, height: int) -> None:
        self.rows = [""] * height

    def draw(self, row: int, column: int, text: str) -> None:
        old = self.rows[row]
        self.rows[row] = old[:column].ljust(column) + text + old[column + len(text) :]


@lru_cache
def banner(won: bool) -> list[Line]:
    return rows(WIN, "win-banner") if won else rows(LOSS, "loss-banner")


@lru_cache(maxsize=256)  # Thousands of hosted boards share the same few pictures.
def small(drawn: Parts) -> list[Line]:
    return _painted(BodyPartList(*drawn), SMALL_ROWS)


@lru_cache(maxsize=256)
def large(drawn: Parts) -> list[Line]:
    return _painted(BodyPartList(*drawn).map(BodyPart.enlarged), ROWS)


@lru_cache(maxsize=256)
def ending(drawn: Parts, picture: str, won: bool, frame: int | None) -> list[Line]:
    """The large picture under falling confetti or rain."""
    canvas, parts = TextCanvas(ROWS), BodyPartList(*drawn).map(BodyPart.enlarged)
    if won or frame is not None:
        _weather("*o+" if won else "'", frame or 0).paint(canvas)
    (_rejoicing(parts, DRAWINGS[picture]) if won else parts).paint(canvas)
    return _lines(canvas)


def _rejoicing(parts: BodyPartList, drawing: Drawing) -> BodyPartList:
    figure = [part for part in parts if any(each[:2] == drawing.face for each in part.strokes)]
    if drawing.freed:
        return BodyPartList(
            BodyPart("freed", drawing.freed), *(p for p in parts if p not in figure)
        )
    return BodyPartList(BodyPart("smile", ((*drawing.face, "^_^"),)), *parts) if figure else parts


def beside(picture: list[Line], won: bool) -> list[Line]:
    """The large picture with the banner to its right."""
    joined = list(picture)
    for row, (words,) in enumerate(banner(won), _BANNER_ROW):
        joined[row] = (Span("art", picture[row][0].text.ljust(COLUMNS + 6)), words)
    return joined


def _weather(flakes: str, frame: int) -> BodyPart:
    strokes = (((7 * n + frame) % (ROWS - 1), 3 * n, flakes[n % len(flakes)]) for n in range(9))
    return BodyPart("weather", tuple(strokes))


def _painted(drawn: BodyPartList, height: int) -> list[Line]:
    canvas = TextCanvas(height)
    drawn.paint(canvas)
    return _lines(canvas)


def _lines(canvas: TextCanvas) -> list[Line]:
    return [(Span("art", f"  {row}".rstrip()),) for row in canvas.rows]
