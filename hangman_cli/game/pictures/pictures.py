"""The pictures: each is four parts of scenery, then six parts of a figure."""

from hangman_cli.game.pictures.large_pictures import Strokes
from hangman_cli.game.sentence import Refused

GALLOWS = "gallows"  # The one picture that some players would rather not see.


def _part(name: str, *strokes: tuple[int, int, str]) -> tuple[str, Strokes]:
    return name, strokes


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
