"""Is a word spelled right? Case and a sentence's punctuation do not count. All else does."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from hangman_cli.game.alphabets import respelling
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import JOINERS, MAX_SECRET, clean
from hangman_cli.learning.rules import romaji

MAX_TYPED = MAX_SECRET + 20  # With room for an article.

_OPTIONAL_VOWELS = "[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652\u0670]"  # Of Hebrew and Arabic.
_PART_OF_A_WORD = str.maketrans({"’": "'", "ʼ": "'", "‘": "'", "‐": "-", "‑": "-"})


class Verdict(Enum):
    RIGHT = auto()
    ACCENT = auto()  # Wrong, but only in an accent.
    WRONG = auto()


def read(text: str) -> str:
    """A stray Enter is no answer."""
    if typed := clean(text, MAX_TYPED):
        return typed
    raise Refused("Spell the whole word, and then press Enter.")


def judge(typed: str, entry: Entry, language: str) -> Verdict:
    """
    >>> [judge(it, Entry("año", article="el"), "es").name for it in ("El AÑO", "ano", "anyo")]
    ['RIGHT', 'ACCENT', 'WRONG']
    """
    answer = plain(without_article(typed, entry), language)
    accepted = {plain(each, language) for each in respelling.variants(entry.word, language)}
    if entry.written:
        accepted.add(plain(entry.written, language))
    if answer in accepted or (romaji.is_kana(entry.word) and romaji.spells(answer, entry.word)):
        return Verdict.RIGHT
    is_close = _unaccented(answer) in map(_unaccented, accepted)
    return Verdict.ACCENT if is_close else Verdict.WRONG


def without_article(typed: str, entry: Entry) -> str:
    article = entry.article.translate(_PART_OF_A_WORD)
    joint = " ?" if article.endswith("'") else " "
    found = re.match(f"(?i){re.escape(article)}{joint}", typed.translate(_PART_OF_A_WORD))
    return typed[found.end() :] if article and found else typed


@lru_cache(maxsize=1024)  # Each keyboard asks about all its keys.
def plain(text: str, language: str) -> str:
    """The form in which spellings are compared. The two kana are one, as on the game's keys."""
    text = re.sub(_OPTIONAL_VOWELS, "", unicodedata.normalize("NFKC", text))
    kept = (
        character
        for character in text.translate(_PART_OF_A_WORD)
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
