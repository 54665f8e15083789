"""The pictures at a larger size, for a screen with room.

Each row of a drawing has its key beside it, whose digits say which of the ten parts draws
each character. A part of the figure also repaints the face, a little more worried than before:
the newest part lies on top.
"""

import re
from typing import NamedTuple

ROWS, COLUMNS = 10, 26


Strokes = tuple[tuple[int, int, str], ...]


class Drawing(NamedTuple):
    rows: str
    face: tuple[int, int]  # Its row and column.
    has_face_from: int  # The part that first draws it.
    moods: str  # From calm to the last.
    freed: Strokes = ()  # At a win this stands in the figure's place.


DRAWINGS = {
    "gallows": Drawing(
        r"""
    .===========.             1222222222222
    || /        |             11 2        3
    ||/       .-'-.           112       44444
    ||       (     )          11       4     4
    ||        '-.-'           11        44444
    ||         /|\            11         657
    ||        / | \           11        6 5 7
    ||         / \            11         8 9
    ||       _/   \_          11       88   99
 ===''==================   00011000000000000000000
""",
        (3, 15),
        4,
        "o_o o.o O_O O~O >_< x_x",
        (
            (3, 19, ".---."),
            (4, 18, "( ^_^ )"),
            (5, 17, "\\ '-.-' /"),
            (6, 18, "'--|--'"),
            (7, 21, "|"),
            (8, 19, "_/ \\_"),
        ),
    ),
    "snowman": Drawing(
        r"""
  *       ___       *       2       888       3
        _|___|_    ^              8888888    1
     *  (     )   /^\  *       3  6     6   111  2
  \/     )---(    /^\       77     66666    111
   \___ (  :  )__//^\\       7777 5  5  57711111
 *      (  :  )  //^\\     3      5  5  5  11111
       (   :   )   |   *         4   4   4   1   3
   *  (         )  |         2  4         4  1
       (_______)   |             444444444   1
 ~~~~~~~~~~~~~~~~~~~~~~~~  000000000000000000000000
""",
        (2, 10),
        6,
        "^v^ ovo OvO >v<",
    ),
    "flower": Drawing(
        r"""
  .--.     _      \ | /     2222     9      1 1 1
 (____)  _(_)_  -(     )-  222222  99999  11     11
       (_)(@)(_)  / | \          888777888  1 1 1
         (_|_)                     88488
           |  __                     4  66
       __  | /_/                 55  4 666
       \_\ |/                    555 46
          \|      _@"               54      333
           |                         4
 ,,,,,,,,,,,,,,,,,,,,,,,,  000000000000000000000000
""",
        (1, 19),
        1,
        "^_^ ^_^ ^_^ ^_^ o_o o.o O_O O~O >_<",
    ),
    "sailboat": Drawing(
        r"""
  -v-     |>      \ | /     222     59      1 1 1
         /|\    -(     )-          657    11     11
        / | \     / | \           6 5 7     1 1 1
       /  |  \                   6  5  7
      /   |   \                 6   5   7
     /____|____\               66666577777
   _______|________          4444444544444444
   \  o   o   o   /          4  8   8   8   4
 ~~~\____________/~~~~~~~  000444444444444440000000
   ~~   ~~~   ~~   ><>       00   000   00   333
""",
        (1, 19),
        1,
        "^_^ ^_^ ^_^ ^_^ o_o o.o O_O O~O >_<",
    ),
}


def strokes(picture: str) -> list[Strokes]:
    """The strokes of each of the ten parts."""
    rows, face, has_face_from, moods, _ = DRAWINGS[picture]
    parts: list[list[tuple[int, int, str]]] = [[] for _ in range(10)]
    for number, row in enumerate(rows.strip("\n").split("\n")):
        for run in re.finditer(r"(\d)\1*", row[COLUMNS:]):
            parts[int(run[1])].append((number, run.start(), row[run.start() : run.end()]))
    for part, mood in zip(parts[has_face_from:], moods.split(), strict=True):
        part.append((*face, mood))
    return [tuple(part) for part in parts]
