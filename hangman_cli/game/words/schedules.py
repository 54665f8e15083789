"""The lists that the daily word comes from. A date is a place in one, so none may change size."""

from functools import cache

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.rules import daily
from hangman_cli.game.words import basics, files, packs


def word_of(day: str, language: str) -> str:
    if day < daily.SHUFFLED_FROM:
        return daily.by_stride(day, first(language))
    return daily.by_shuffle(day, current(language))


@cache
def first(language: str) -> list[str]:
    """The list for the days before the shuffle."""
    return files.lines("daily.txt") if language == ENGLISH else list(packs.emoji_of(language))


@cache
def current(language: str) -> list[str]:
    if language in basics.LANGUAGES:
        return files.lines(f"daily/{language}.tsv")
    return packs.words(language)
