"""Answers the requests about words, for any front end."""

from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import (
    Complete,
    DailyWord,
    Enquiry,
    IsOffensive,
    ListCategories,
    ListCourse,
    ListWords,
    LookUp,
    NotInDictionary,
    ReadList,
    Thought,
)


def answer(request: Enquiry | Thought) -> object:
    """A refusal is an answer too: the driver raises it in the dialogue."""
    try:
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
                return library.is_offensive(text, as_a_name)
            # Most rounds need none of the modules below, so each loads on first use.
            case ReadList(text, columns):
                from hangman_cli.lists.reader import parse
                from hangman_cli.lists.reading.document import ReadOptions

                return parse(text.encode(errors="replace"), ReadOptions(columns=columns))
            case Complete(entries, language, locale):
                from hangman_cli.game.words.completing import complete

                return complete(entries, language, locale)
            case NotInDictionary(words):
                from hangman_cli.game.words.dictionary import holds

                return [word for word in words if not holds(word)]
            case _:
                from hangman_cli.computer.thinking import think

                return think(request)
    except Refused as refusal:
        return refusal
