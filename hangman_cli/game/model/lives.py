"""Lives are parts of a picture. This shares a picture's parts out among a round's lives."""

from functools import cache

from hangman_cli.game.model.body import BodyPart, BodyPartList
from hangman_cli.game.pictures import pictures
from hangman_cli.game.sentence import Refused

MAX_LIVES = 10  # One for each part of a picture.
FIGURE_PARTS = 6


def check_lives(lives: int) -> int:
    if not 1 <= lives <= MAX_LIVES:
        raise Refused("Lives must be from 1 to {most}.", most=MAX_LIVES)
    return lives


def deal(picture: str, lives: int) -> tuple[BodyPartList, BodyPartList]:
    """The (undrawn, drawn) lists for a new round, with one undrawn part for each life.

    With fewer than ten lives, a picture that grows starts with some of its first parts drawn.
    Where there are still more parts than lives, some are joined.
    """
    undrawn, drawn = _shares(picture, check_lives(lives))
    return BodyPartList(*undrawn), BodyPartList(*drawn)


@cache
def _shares(name: str, lives: int) -> tuple[list[BodyPart], list[BodyPart]]:
    picture = pictures.load(name)
    parts = [BodyPart(*shape) for shape in picture.parts]
    waiting = MAX_LIVES if picture.fades else max(lives, FIGURE_PARTS)
    begun, rest = parts[:-waiting], parts[-waiting:]
    shares = [rest[n * waiting // lives : (n + 1) * waiting // lives] for n in range(lives)]
    # What is painted last lies on top: the newest part, or the next one to go.
    return [_join(share[::-1] if picture.fades else share) for share in shares], begun[::-1]


def _join(parts: list[BodyPart]) -> BodyPart:
    first, *others = parts
    if not others:
        return first
    rest = _join(others)
    name = f"{first.name} and {rest.name}"
    return BodyPart(name, first.strokes + rest.strokes, first.large + rest.large)
