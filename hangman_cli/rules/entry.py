"""A word or phrase to be guessed, with its clue."""

from typing import NamedTuple

from hangman_cli.model.text import clean_clue, clean_secret


class Entry(NamedTuple):
    word: str
    clue: str = ""


def clean_entry(word: str, clue: str = "") -> Entry:
    return Entry(clean_secret(word), clean_clue(clue) if clue else "")
