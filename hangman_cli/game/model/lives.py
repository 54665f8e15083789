"""Lives are parts of a picture. This shares a picture's parts out among a round's lives."""

from functools import cache

from hangman_cli.game.model.body import BodyPart, BodyPartList
from hangman_cli.game.pictures import large_pictures
from hangman_cli.game.pictures.pictures import PICTURES, check_picture
from hangman_cli.game.sentence import Refused

MAX_LIVES = 10  # One for each part of a picture.


FIGURE_PARTS = 6


def check_lives(lives: int) -> int:
    if not 1 <= lives <= MAX_LIVES:
        raise Refused("Lives must be from 1 to {most}.", most=MAX_LIVES)
    return lives


def deal(picture: str, lives: int) -> tuple[BodyPartList, BodyPartList]:
    """The (undrawn, drawn) lists for a new round, with one undrawn part for each life.

    With more than six lives some scenery waits too; with fewer, parts are joined.
    """
    undrawn, drawn = _shares(check_picture(picture), check_lives(lives))
    return BodyPartList(*undrawn), BodyPartList(*drawn)


def drawn_with(picture: str, lives: int, lives_left: int) -> BodyPartList:
    """How much of a picture shows at that point of a round."""
    undrawn, drawn = deal(picture, lives)
    while len(undrawn) > lives_left:
        drawn.push(undrawn.pop())
    return drawn


@cache
def _shares(picture: str, lives: int) -> tuple[list[BodyPart], list[BodyPart]]:
    sizes = zip(PICTURES[picture], large_pictures.strokes(picture), strict=True)
    parts = [BodyPart(*part, large) for part, large in sizes]
    waiting = max(lives, FIGURE_PARTS)
    scenery, figure = parts[:-waiting], parts[-waiting:]
    shares = (figure[n * waiting // lives : (n + 1) * waiting // lives] for n in range(lives))
    return list(map(_join, shares)), scenery[::-1]


def _join(parts: list[BodyPart]) -> BodyPart:
    first, *others = parts
    if not others:
        return first
    rest = _join(others)
    name = f"{first.name} and {rest.name}"
    return BodyPart(name, first.strokes + rest.strokes, first.large + rest.large)
