"""Answers the requests about words, for any front end."""

from hangman_cli.game.words import library, offence
from hangman_cli.game.words.completing import complete, likely_slips
from hangman_cli.game.words.requests import (
    Complete,
    DailyWord,
    FindSlips,
    IsOffensive,
    ListCategories,
    ListCourse,
    ListWords,
    LookUp,
)


def answer(request: object) -> object:
    match request:
        case ListWords(source):
            return library.words(source)
        case ListCategories(language):
            return library.categories(language)
        case ListCourse(language):
            return library.course(language)
        case DailyWord(day, language):
            return library.daily_word(day, language)
        case LookUp(word, source, locale):
            return library.gloss(word, source, locale)
        case IsOffensive(text, as_a_name):
            return offence.is_offensive(text, as_a_name)
        case Complete(entries, language, locale):
            return complete(entries, language, locale)
        case FindSlips(words, language):
            return likely_slips(words, language)
    raise TypeError(request)
