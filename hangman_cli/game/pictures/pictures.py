"""Reads the pictures from the text files beside this one. docs/architecture.md has the format."""

import os
import re
from functools import cache
from typing import NamedTuple

from hangman_cli.game.sentence import Refused

FOLDER = os.path.dirname(__file__)
NAMES = sorted(name.removesuffix(".txt") for name in os.listdir(FOLDER) if name.endswith(".txt"))
GALLOWS, GENTLE = "gallows", "flower"  # The usual picture, and the one for children's work.
LIFE_KEYS = "0123456789"
FACE_KEY = "@"
COLUMNS = 28  # Between the brackets of a drawing.


class Coloured(str):
    """A stroke's text. It is a string to any canvas, and one that can show colour finds it here."""

    colour = "text"
    is_a_face = False


Strokes = tuple[tuple[int, int, str], ...]  # row, column, text


class Shape(NamedTuple):
    """Something that is drawn, in both sizes."""

    name: str
    small: Strokes
    large: Strokes


class Picture(NamedTuple):
    fades: bool  # It starts whole and loses a part for each miss. Else it gains one.
    backdrop: Shape
    parts: tuple[Shape, ...]  # One for each life, in the order of the misses.
    won: Shape | None  # What is shown at a win, if not the whole picture.


class _Key(NamedTuple):
    colour: str
    face: str
    name: str


def check_picture(name: str) -> str:
    if name not in NAMES:
        raise Refused("The pictures are {names}.", names=", ".join(NAMES))
    return name


@cache
def load(name: str) -> Picture:
    with open(os.path.join(FOLDER, f"{check_picture(name)}.txt"), encoding="utf-8") as file:
        return parse(file.read())


def parse(text: str) -> Picture:
    """Reads a picture's file. ValueError names a part that it lacks in either size."""
    head, *rest = re.split(r"(?m)^== (.+)\n", text)
    sections = dict(zip(rest[::2], rest[1::2], strict=True))
    rows = re.findall(r"(?m)^(\w) +(\w+) +(\S+) +(.+)$", head)
    keys = {key: _Key(*fields) for key, *fields in rows}

    def shape(name: str, wanted: str, variant: str = "") -> Shape:
        drawings = (sections.get(size + variant, "") for size in ("small", "large"))
        small, large = (_strokes(drawing, keys, wanted) for drawing in drawings)
        if not (small and large):
            raise ValueError(f"the picture does not draw its {name} in both sizes")
        return Shape(name, small, large)

    if missing := [key for key in LIFE_KEYS if key not in keys]:
        raise ValueError(f"the picture has no part {missing[0]}")
    scenery = "".join(key for key in keys if key not in LIFE_KEYS)
    return Picture(
        fades="fades" in head.splitlines(),
        backdrop=shape("backdrop", scenery),
        parts=tuple(shape(keys[key].name, key) for key in LIFE_KEYS),
        won=shape("win", "".join(keys), " won") if "large won" in sections else None,
    )


def _strokes(section: str, keys: dict[str, _Key], wanted: str) -> Strokes:
    """Each run of characters whose key is wanted, and then the face that goes with that key."""
    strokes, faces = [], []
    for layer in section.strip().split("\n\n"):
        for row, text in enumerate(layer.split("\n")):
            drawing, its_keys = text[1 : COLUMNS + 1], text[COLUMNS + 3 :]
            for run in re.finditer(r"(\S)\1*", its_keys):
                if run[1] == FACE_KEY:
                    faces.append((row, run.start()))
                elif run[1] in wanted:
                    piece = Coloured(drawing[run.start() : run.end()])
                    piece.colour = keys[run[1]].colour
                    strokes.append((row, run.start(), piece))
    if strokes and len(wanted) == 1 and keys[wanted].face != "-":
        face = Coloured(keys[wanted].face)
        face.is_a_face = True
        strokes += [(row, column, face) for row, column in faces]
    return tuple(strokes)
