"""Answers the requests about words, for any front end."""

from hangman_cli.model.sentence import Refused
from hangman_cli.wordlists import library
from hangman_cli.wordlists.requests import (
    Enquiry,
    IsOffensive,
    ListCategories,
    ListWords,
    LookUp,
    Schedule,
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
            case Schedule(language):
                return library.schedule(language)
            case LookUp(word, source, locale):
                return library.gloss(word, source, locale)
            case IsOffensive(text):
                return library.is_offensive(text)
        from hangman_cli.wordlists.computer import think  # Most rounds never need it.

        return think(request)
    except Refused as refusal:
        return refusal
