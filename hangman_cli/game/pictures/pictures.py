"""The pictures: each is four parts of scenery, then six parts of a figure."""

from functools import cache

from hangman_cli.game.model.body import BodyPart, BodyPartList
from hangman_cli.game.model.lives import check_lives
from hangman_cli.game.pictures import large_pictures
from hangman_cli.game.sentence import Refused

GALLOWS = "gallows"  # The one picture that some players would rather not see.
FIGURE_PARTS = 6


def _part(name: str, *strokes: tuple[int, int, str]) -> BodyPart:
    return BodyPart(name, strokes)


PICTURES = {
    "gallows": (
        _part("ground", (5, 0, "==+=======")),
        _part("post", (0, 2, "+"), (1, 2, "|"), (2, 2, "|"), (3, 2, "|"), (4, 2, "|")),
        _part("beam", (0, 3, "----+")),
        _part("rope", (1, 7, "|")),
        _part("head", (2, 7, "O")),
        _part("body", (3, 7, "|")),
        _part("left arm", (3, 6, "/")),
        _part("right arm", (3, 8, "\\")),
        _part("left leg", (4, 6, "/")),
        _part("right leg", (4, 8, "\\")),
    ),
    "snowman": (
        _part("snow", (5, 0, "~~~~~~~~~~~~~~~~~~")),
        _part("tree", (2, 15, "^"), (3, 14, "/^\\"), (4, 14, "/|\\")),
        _part("snowflakes", (0, 1, "*"), (3, 0, "*")),
        _part("more snowflakes", (1, 12, "*"), (0, 16, "*")),
        _part("base", (4, 3, "(__:__)")),
        _part("middle", (3, 4, "( : )")),
        _part("head", (2, 4, "(   )")),
        _part("arms", (2, 2, "\\"), (3, 3, "\\"), (3, 9, "/"), (2, 10, "/")),
        _part("hat", (0, 5, "___"), (1, 4, "_|_|_")),
        _part("face", (2, 5, "^v^")),
    ),
    "flower": (
        _part("grass", (5, 0, ",,,,,,,,,,,,,,,,,,")),
        _part("sun", (0, 14, "\\|/"), (1, 14, "-O-"), (2, 14, "/|\\")),
        _part("cloud", (0, 0, ".--."), (1, 0, "(__)")),
        _part("snail", (4, 13, '_@"')),
        _part("stem", (3, 8, "|"), (4, 8, "|")),
        _part("left leaf", (4, 6, "<\\")),
        _part("right leaf", (3, 9, "/>")),
        _part("bud", (1, 8, "@")),
        _part("lower petals", (1, 5, "(_)"), (1, 9, "(_)"), (2, 7, "(_)")),
        _part("top petal", (0, 6, "_(_)_")),
    ),
    "sailboat": (
        _part("sea", (5, 0, "~~~~~~~~~~~~~~~~~~")),
        _part("sun", (0, 15, "O")),
        _part("gull", (1, 0, "-v-")),
        _part("fish", (5, 13, "><>")),
        _part("hull", (4, 2, "\\________/")),
        _part("mast", (0, 7, "|"), (1, 7, "|"), (2, 7, "|"), (3, 7, "|")),
        _part("mainsail", (1, 6, "/"), (2, 5, "/"), (3, 4, "/__")),
        _part("jib", (2, 8, "\\"), (3, 8, "_\\")),
        _part("portholes", (4, 4, "o"), (4, 9, "o")),
        _part("flag", (0, 8, ">")),
    ),
}


def check_picture(picture: str) -> str:
    if picture not in PICTURES:
        raise Refused("The pictures are {names}.", names=", ".join(PICTURES))
    return picture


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
    parts = [part._replace(large=large) for part, large in sizes]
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
