"""The words of a language other than English: its course, if it has one, and then its pack."""

from hangman_cli.game.alphabets import languages
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import basics, packs
from hangman_cli.game.words.requests import Gloss


def check_list(language: str) -> None:
    if not packs.exists(language):
        raise Refused(
            "The game has no word list in {language}. You can still play your own words in it.",
            language=languages.find(language).own_name,
        )


def words(language: str, difficulty: str = "", category: str = "") -> list[str]:
    check_list(language)
    if difficulty and not category:
        return _third(basics.words(language) or packs.easiest_first(language), difficulty)
    return list(dict.fromkeys(basics.words(language, category) + packs.words(language, category)))


def categories(language: str) -> list[str]:
    """A topic and a kind of picture that have the same name are one category."""
    if topics := basics.topics(language):
        return list(dict.fromkeys([basics.CATEGORY, *topics, *packs.CATEGORIES]))
    return list(packs.CATEGORIES)


def gloss(word: str, language: str, locale: str, category: str) -> Gloss:
    """A word's meaning, in the sense that the category has in mind."""
    found = basics.gloss(word, language, locale, category)
    if not found and category in packs.CATEGORIES:
        found = packs.gloss(word, language, locale)
    return (
        found
        or basics.gloss(word, language, locale)
        or packs.gloss(word, language, locale)
        or Gloss(language=language)
    )


def _third(easiest_first: list[str], difficulty: str) -> list[str]:
    third, count = list(LIVES).index(difficulty), len(easiest_first)
    return easiest_first[third * count // 3 : (third + 1) * count // 3]
