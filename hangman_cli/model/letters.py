"""Letters in any alphabet.

A *cell* is one place on the board: a character with its combining marks.
A *letter* is what a guess and a cell are compared by: lower case and, unless
accents are strict, plain.
"""

import unicodedata
from functools import lru_cache

from hangman_cli.model.text import JOINERS, Refused, clean

Cell = str
Letter = str

MAX_SECRET = 120

_LIGATURES = {"æ": "a", "œ": "o"}


def cells(text: str) -> list[Cell]:
    """
    >>> cells("cafe\N{COMBINING ACUTE ACCENT}")
    ['c', 'a', 'f', 'é']
    """
    if text.isascii():
        return list(text)
    found: list[Cell] = []
    for character in unicodedata.normalize("NFC", text):
        if found and (character in JOINERS or unicodedata.category(character)[0] == "M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def is_letter(cell: Cell) -> bool:
    # Modifier letters, such as the ʻokina, are typed and read as punctuation.
    return unicodedata.category(cell[0]) in ("Ll", "Lu", "Lt", "Lo")


@lru_cache(maxsize=4096)
def letter_of(cell: Cell, strict_accents: bool = False) -> Letter:
    """
    >>> [letter_of(cell) for cell in "Éßİıø"]
    ['e', 's', 'i', 'i', 'o']
    >>> letter_of("É", strict_accents=True)
    'é'
    """
    cell = "".join(character for character in cell if character not in JOINERS)
    if not strict_accents:
        return _plain(cell[0])
    folded = cells(cell.casefold())
    return folded[0] if len(folded) == 1 else cell.lower()


def _plain(character: str) -> Letter:
    if script(character) == "HANGUL":  # A syllable decomposes into letters, not into accents.
        return character
    parts = unicodedata.normalize("NFKD", character).casefold()
    base = next(filter(is_letter, parts), character)
    # Strokes and hooks do not decompose, but Unicode names them: "O WITH STROKE".
    name = unicodedata.name(base, "").partition(" WITH ")[0]
    try:
        base = unicodedata.lookup(name.replace("DOTLESS ", "").replace("FINAL ", "")).casefold()
    except KeyError:
        return base
    if base == character or not is_letter(base):
        return _LIGATURES.get(character, character)
    return _plain(base[0])


@lru_cache(maxsize=4096)
def script(letter: Letter) -> str:
    """
    >>> script("я")
    'CYRILLIC'
    """
    return unicodedata.name(unicodedata.normalize("NFKD", letter)[0], "").partition(" ")[0]


@lru_cache(maxsize=4096)
def capital(cell: Cell) -> Cell:
    """The cell in upper case, unless that would respell it, as it would ß or ı."""
    upper = unicodedata.normalize("NFC", cell.upper())
    return upper if letter_of(upper, True) == letter_of(cell, True) else cell


def capitals(text: str) -> str:
    return "".join(capital(cell) if is_letter(cell) else cell for cell in cells(text))


def letters_in(text: str, strict_accents: bool = False) -> list[Letter]:
    return [letter_of(cell, strict_accents) for cell in cells(text) if is_letter(cell)]


def clean_secret(text: str) -> str:
    secret = clean(text, "A word or phrase", MAX_SECRET)
    if not any(map(is_letter, secret)):
        raise Refused("A word or phrase needs at least one letter.")
    return secret
