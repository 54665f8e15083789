"""The words that come with the game. Each file is read when first needed, and once."""

from __future__ import annotations

import os
from functools import cache
from typing import TYPE_CHECKING

from hangman_cli.model.entry import Entry
from hangman_cli.model.letters import letters_in
from hangman_cli.model.scoring import LIVES
from hangman_cli.model.text import Refused

if TYPE_CHECKING:
    from hangman_cli.guesser.engine import Engine

# words/ lies inside the package once installed, and beside it in a checkout.
_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_INSTALLED = os.path.join(_PACKAGE, "words")
FOLDER = _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(_PACKAGE, os.pardir, "words")
SPELLING = os.path.join(FOLDER, "spelling.bin")


def _read(name: str) -> list[str]:
    with open(os.path.join(FOLDER, f"{name}.txt"), encoding="utf-8") as file:
        return file.read().split()


@cache
def general(difficulty: str | None = None) -> list[str]:
    """The family-safe English words of one difficulty, or of all."""
    if difficulty:
        return _read(difficulty)
    return sorted(word for level in LIVES for word in general(level))


@cache
def _category_files() -> dict[str, str]:
    folder = os.path.join(FOLDER, "categories")
    names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    return {os.path.splitext(name)[0].lower(): os.path.join(folder, name) for name in names}


def categories() -> list[str]:
    return list(_category_files())


@cache
def category(name: str) -> list[Entry]:
    from hangman_cli.storage import wordlist

    if name not in _category_files():
        raise Refused(f"No such category. The choices are {', '.join(categories())}.")
    return wordlist.read(_category_files()[name]).entries


@cache
def _blocked() -> frozenset[str]:
    return frozenset(_read("blocked"))


def is_offensive(word: str) -> bool:
    return "".join(letters_in(word)) in _blocked()


def hides_offence(word: str) -> bool:
    """Is an offensive word anywhere inside this one? Too strict for real words."""
    ends = range(len(word) + 1)
    return any(word[start:end] in _blocked() for end in ends for start in range(end - 2))


def engine(words: str = "dictionary", strict_accents: bool = False) -> Engine:
    """The computer player, knowing the "dictionary" or only the "general" words."""
    return _engine(words, strict_accents)  # One cache key, however this was called.


@cache
def _engine(words: str, strict_accents: bool) -> Engine:
    from hangman_cli.guesser.engine import Engine
    from hangman_cli.storage import spelling_file

    known = general() if words == "general" else _read(words)
    return Engine(known, strict_accents, lambda: spelling_file.read(SPELLING))
