"""Reads the files in words/."""

import os

# words/ lies inside the package once installed, and beside it in a checkout.
_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
_INSTALLED = os.path.join(_PACKAGE, "words")
FOLDER = _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(_PACKAGE, os.pardir, "words")


def path(name: str) -> str:
    return os.path.join(FOLDER, name)


def exists(name: str) -> bool:
    return os.path.exists(path(name))


def names_in(folder: str) -> list[str]:
    """Its tables, without their ending."""
    names = os.listdir(path(folder))
    return sorted(name.removesuffix(".tsv") for name in names if name.endswith(".tsv"))


def lines(name: str) -> list[str]:
    with open(path(name), encoding="utf-8") as file:
        return file.read().splitlines()


def pairs(name: str) -> dict[str, str]:
    """A table of two columns and no header."""
    return dict(line.split("\t") for line in lines(name))


def rows(name: str) -> list[dict[str, str]]:
    """A table whose first line names its columns."""
    header, *body = (line.split("\t") for line in lines(name))
    return [dict(zip(header, cells, strict=True)) for cells in body]


def columns(name: str) -> dict[str, list[str]]:
    """The same kind of table, by its columns, which is quicker for a long one."""
    split = (line.split("\t") for line in lines(name))
    return {heading: cells for heading, *cells in zip(*split, strict=True)}
