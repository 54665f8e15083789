"""Gives a user's list what the game knows of its words: their language, and the missing clues."""

from collections.abc import Sequence

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import ENGLISH, UNNAMED
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.words import dictionary, library
from hangman_cli.game.words.requests import LANGUAGE_SAMPLE, Completed, Source

MOSTLY = 2 / 3


def complete(entries: Sequence[Entry], language: str, locale: str) -> Completed:
    if language in ("", UNNAMED):
        language = _language_of([entry.word for entry in entries[:LANGUAGE_SAMPLE]])
    if not library.has_list(language):
        return Completed(tuple(entries), language)
    return Completed(tuple(_with_a_clue(entry, language, locale) for entry in entries), language)


def _language_of(words: Sequence[str]) -> str:
    """English, if the dictionary has most of them; else their script's, which may name none."""
    english = [word for word in words if word.isascii() and dictionary.holds(word)]
    if len(english) >= MOSTLY * len(words):
        return ENGLISH
    return Alphabet.for_word(" ".join(words)).code


def _with_a_clue(entry: Entry, language: str, locale: str) -> Entry:
    if entry.clue:
        return entry
    for word in dict.fromkeys([entry.word, entry.word.lower()]):
        known = library.gloss(word, Source(language), locale).entry(entry.word)
        if known.clue:
            return Entry(*(own or games for own, games in zip(entry, known, strict=True)))
    return entry
