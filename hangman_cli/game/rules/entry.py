"""A word or phrase to be guessed, with what is shown and said beside it."""

from typing import NamedTuple

from hangman_cli.game.text import clean_clue, clean_secret


class Entry(NamedTuple):
    word: str
    clue: str = ""
    sentence: str = ""  # It holds the word, so it is spoken but not shown until the word is over.
    article: str = ""  # Shown before the word, and never guessed: "der", "l'" or a gender.
    written: str = ""  # Shown once the word is over: the kanji of a word played in kana.


def clean_entry(word: str, *notes: str) -> Entry:
    """An entry of checked text. ``notes`` are its other fields, in their order."""
    return Entry(clean_secret(word), *(clean_clue(note) if note else "" for note in notes))


class Word(NamedTuple):
    """An entry, with the language that it is in."""

    entry: Entry
    language: str
