"""The words that come with the game. Each file is read when first needed, and once."""

from collections.abc import Sequence
from functools import lru_cache

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.rules.entry import BETWEEN_ANSWERS
from hangman_cli.game.sentence import Refused
from hangman_cli.game.words import basics, english, foreign, packs, schedules
from hangman_cli.game.words.offence import is_offensive as is_offensive
from hangman_cli.game.words.requests import SCHOOL_LISTS, Gloss, Source


@lru_cache(maxsize=256)
def words(source: Source) -> Sequence[str]:
    """The words of a source. One that has none is Refused."""
    language, difficulty, category, min_length = source
    if min_length > 1:
        alphabet = Alphabet.of(language_of(source))
        return long_enough(words(source._replace(min_length=0)), min_length, alphabet)
    if _is_a_file(source):
        return list(english.category(category))
    if category and category not in (*categories(language), *basics.topics(language)):
        choices = ", ".join(categories(language))
        raise Refused("No such category. The choices are {choices}.", choices=choices)
    if category == basics.CATEGORY:
        return course(language)
    if language == ENGLISH:
        return basics.words(ENGLISH, category) if category else english.words(difficulty)
    return foreign.words(language, difficulty, category)


def long_enough(some: Sequence[str], min_length: int, alphabet: Alphabet) -> list[str]:
    def length(word: str) -> int:
        return len(word) if word.isascii() and word.isalpha() else len(alphabet.letters_in(word))

    if kept := [word for word in some if length(word) >= min_length]:
        return kept
    raise Refused("No word here has {least} letters or more.", least=min_length)


def has_list(language: str) -> bool:
    """A language without one still has its alphabet, for a player's own words."""
    return language == ENGLISH or packs.exists(language)


def course(language: str) -> Sequence[str]:
    """The beginners' words in the order of their use; or none."""
    return basics.words(language)


def categories(language: str = ENGLISH) -> Sequence[str]:
    """Those to offer. English has too many for one screen to hold the course's topics as well."""
    if language == ENGLISH:
        return [*english.categories(), basics.CATEGORY]
    foreign.check_list(language)
    return foreign.categories(language)


def language_of(source: Source) -> str:
    """The language that the words are in. A category that a language lacks is played in English."""
    if _is_a_file(source):
        return ENGLISH
    return source.language


def daily_word(day: str, language: str) -> str:
    """The word for a day such as 2027-01-31."""
    if language != ENGLISH:
        foreign.check_list(language)
    return schedules.word_of(day, language)


def gloss(word: str, source: Source, locale: str = ENGLISH) -> Gloss:
    """A word's meaning. It is empty for a word that its list no longer has."""
    language = language_of(source)
    if language != ENGLISH:
        return foreign.gloss(word, language, locale, source.category)
    found = _english_gloss(word, source, locale)
    if source.category in SCHOOL_LISTS:  # They are England's, and test its spelling.
        return found
    others = (found.also, english.across_the_atlantic(word))
    return found._replace(also=BETWEEN_ANSWERS.join(filter(None, others)))


def _is_a_file(source: Source) -> bool:
    """Is its category one of words/categories? A language's own of that name comes first."""
    language, category = source.language, source.category
    if not category or category not in english.categories():
        return False
    return language == ENGLISH or category not in foreign.categories(language)


def warm_up() -> None:
    words(Source())
    gloss("cat", Source())


def _english_gloss(word: str, source: Source, locale: str) -> Gloss:
    category = source.category
    if _is_a_file(source):
        return english.category(category).get(word) or english.gloss(word)
    topic = "" if category == basics.CATEGORY else category
    in_the_course = basics.gloss(word, ENGLISH, locale, topic) if category else None
    return in_the_course or english.gloss(word)
