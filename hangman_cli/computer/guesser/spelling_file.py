"""The dictionary's spelling tables, made when the lists are built: training takes a second.

The file is zlib-compressed: a line with the alphabet, a line with the length of the
forward table, then both tables as little-endian 64-bit integers.
"""

import sys
import zlib
from array import array

from hangman_cli.computer.guesser.spelling import Tables


def write(path: str, tables: Tables) -> None:
    entries = _little_endian(array("Q", [*tables.forwards, *tables.backwards]))
    head = f"{tables.alphabet}\n{len(tables.forwards)}\n".encode()
    with open(path, "wb") as file:
        file.write(zlib.compress(head + entries.tobytes(), 9))


def read(path: str) -> Tables:
    with open(path, "rb") as file:
        alphabet, length, body = zlib.decompress(file.read()).split(b"\n", 2)
    entries = _little_endian(array("Q", body))
    return Tables(alphabet.decode(), entries[: int(length)], entries[int(length) :])


def _little_endian(entries: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        entries.byteswap()
    return entries
