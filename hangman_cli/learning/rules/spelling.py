"""Is a word spelled right? Case and a sentence's punctuation do not count. All else does."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from hangman_cli.game.alphabets import respelling
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.rules import articles
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import JOINERS, MAX_SECRET, clean
from hangman_cli.learning.rules import accents, romaji
from hangman_cli.lists import notation

MAX_TYPED = MAX_SECRET + 20  # With room for an article.

_OPTIONAL_VOWELS = "[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652\u0670]"  # Of Hebrew and Arabic.
_PART_OF_A_WORD = str.maketrans(dict.fromkeys("’ʼ‘´`′", "'") | dict.fromkeys("‐‑", "-"))


_STRESS_MARK = "(?<=[\u0400-\u04ff])[\u0300\u0301]"  # As a Russian textbook has it.


class Verdict(Enum):
    RIGHT = auto()
    ACCENT = auto()  # Wrong, but only in an accent.
    ARTICLE = auto()  # Wrong, but only in its article.
    WRONG = auto()


def read(text: str) -> str:
    """A stray Enter is no answer."""
    if typed := clean(text, MAX_TYPED):
        return typed
    raise Refused("Spell the whole word, and then press Enter.")


def judge(typed: str, entry: Entry, language: str) -> Verdict:
    """Marks an answer, in a sitting, a room and a test alike.

    >>> year = Entry("año", article="el")
    >>> [judge(it, year, "es").name for it in ("Un AÑO", "ano", "la año", "anyo")]
    ['RIGHT', 'ACCENT', 'ARTICLE', 'WRONG']
    """
    typed = accents.composed(typed, "".join(entry.answers)).translate(_PART_OF_A_WORD)
    verdict = _judge_one(typed, entry, language)
    copied = notation.read(Entry(typed))  # As a list has it: "grey / gray", "ranger [qch]".
    parts = [part.strip() for it in copied.answers for part in re.split("[/,;]", it)]
    are_all_right = all(_judge_one(it, entry, language) is Verdict.RIGHT for it in parts)
    return Verdict.RIGHT if parts and are_all_right and copied.note in ("", entry.note) else verdict


def earns_another_try(typed: str, entry: Entry, others: Iterable[Entry], language: str) -> bool:
    """Is this wrong only because it is another word of the list, which has the same clue?"""
    alike = (it for it in others if entry.clue and it.clue.lower() == entry.clue.lower())
    return judge(typed, entry, language) is not Verdict.RIGHT and any(
        judge(typed, it, language) is Verdict.RIGHT for it in alike
    )


def split_article(text: str, entry: Entry, language: str) -> tuple[str, str]:
    """The article that begins an answer, if one does, and the rest of it."""
    first, rest = articles.leading(text)
    is_its_own = plain(first, language) == plain(entry.article, language)
    is_an_article = not set(_languages(entry, language)).isdisjoint(articles.languages_with(first))
    return (first, rest) if first and (is_its_own or is_an_article) else ("", text)


def _judge_one(typed: str, entry: Entry, language: str) -> Verdict:
    verdicts = {_compare(typed, it, entry, language) for it in _right_answers(entry)}
    return min(verdicts, key=lambda it: it.value)


def _right_answers(entry: Entry) -> list[str]:
    return [*entry.answers, f"{entry.word} {entry.note}"] if entry.note else entry.answers


def _compare(typed: str, right: str, entry: Entry, language: str) -> Verdict:
    if _spells(typed, right, language):
        return Verdict.RIGHT
    given, noun = split_article(typed, entry, language)
    own, right_noun = split_article(right.translate(_PART_OF_A_WORD), entry, language)
    # Another word for the same thing may have another gender, which is not known.
    wanted = own or (entry.article if right == entry.word else "")
    if _spells(noun, right_noun, language):
        codes = _languages(entry, language) or [language]
        agrees = not (given and wanted) or any(articles.agree(given, wanted, it) for it in codes)
        return Verdict.RIGHT if agrees else Verdict.ARTICLE
    is_close = _unaccented(plain(noun, language)) == _unaccented(plain(right_noun, language))
    return Verdict.ACCENT if is_close else Verdict.WRONG


def _languages(entry: Entry, language: str) -> list[str]:
    """Whose articles this word takes. If its list names no language, its own article tells."""
    return articles.languages_with(entry.article) if language == UNNAMED else [language]


def _spells(typed: str, right: str, language: str) -> bool:
    answer, ways = plain(typed, language), respelling.variants(right, language)
    if language != "be":  # Russian print leaves the dots off ё, and Belarusian never does.
        ways.add(right.lower().replace("ё", "е"))
    in_romaji = romaji.is_kana(right) and romaji.spells(answer, right)
    return in_romaji or answer in {plain(each, language) for each in ways}


@lru_cache(maxsize=1024)  # Each keyboard asks about all its keys.
def plain(text: str, language: str) -> str:
    """The form in which spellings are compared. The two kana are one, as on the game's keys."""
    text = unicodedata.normalize("NFKC", text.translate(_PART_OF_A_WORD))
    kept = (
        character
        for character in re.sub(f"{_OPTIONAL_VOWELS}|{_STRESS_MARK}", "", text)
        if character in "'-" or not (character in JOINERS or _is_punctuation(character))
    )
    capitals = Alphabet.of(language, strict=True).capitals(" ".join("".join(kept).split()))
    return romaji.hiragana(str(capitals))


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character).startswith("P")


def _unaccented(text: str) -> str:
    # Й is a letter of its own, though Unicode builds it from И and an accent.
    decomposed = unicodedata.normalize("NFD", text.replace("Й", "J"))
    return re.sub("[\u0300-\u036f]", "", decomposed)
