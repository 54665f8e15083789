"""The words that come with the game. Each file is read when first needed, and once."""

import os
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from hangman_cli.model.alphabet import Alphabet
from hangman_cli.model.languages import ENGLISH, UNNAMED
from hangman_cli.model.sentence import Refused
from hangman_cli.rules.scoring import LIVES
from hangman_cli.wordlists.requests import Gloss, Source

# words/ lies inside the package once installed, and beside it in a checkout.
_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_INSTALLED = os.path.join(_PACKAGE, "words")
FOLDER = _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(_PACKAGE, os.pardir, "words")
SPELLING = os.path.join(FOLDER, "spelling.bin")

PACK_CATEGORIES = ("animals", "food", "travel", "things", "sport")
VOCABULARIES = {"spanish": "es", "french": "fr", "german": "de"}  # Categories not in English.


def lines(name: str) -> list[str]:
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read().splitlines()


@lru_cache(maxsize=256)
def words(source: Source) -> Sequence[str]:
    language, difficulty, category, min_length = source
    if min_length > 1:
        alphabet = Alphabet.of(language_of(source))
        return long_enough(words(source._replace(min_length=0)), min_length, alphabet)
    if category:
        return _category_words(language, category)
    if language != ENGLISH:
        return _band(language, difficulty) if difficulty else list(_pack(language))
    if difficulty:
        return lines(f"{difficulty}.txt")
    return sorted(word for level in LIVES for word in words(Source(ENGLISH, level)))


def long_enough(some: Sequence[str], min_length: int, alphabet: Alphabet) -> list[str]:
    def length(word: str) -> int:
        return len(word) if word.isascii() and word.isalpha() else len(alphabet.letters_in(word))

    if kept := [word for word in some if length(word) >= min_length]:
        return kept
    raise Refused("No word here has {least} letters or more.", least=min_length)


def categories(language: str = ENGLISH) -> Sequence[str]:
    return _english_categories() if language == ENGLISH else PACK_CATEGORIES


def language_of(source: Source) -> str:
    """A category that the language lacks brings its own."""
    if not source.category or _in_pack(source.language, source.category):
        return source.language
    return VOCABULARIES.get(source.category, ENGLISH)


@cache
def schedule(language: str) -> Sequence[str]:
    return lines("daily.txt") if language == ENGLISH else words(Source(language))


def gloss(word: str, source: Source, locale: str = ENGLISH) -> Gloss:
    language = language_of(source)
    if source.category and not _in_pack(source.language, source.category):
        return Gloss(_category(source.category)[word], language=language)
    if language == ENGLISH:
        return Gloss(_meanings().get(word.lower(), ""))
    if not (emoji := _pack(language).get(word, "")):
        return Gloss(language=language)
    return Gloss("" if locale == language else _emoji()[emoji][locale], emoji, language)


def is_offensive(text: str, as_a_name: bool = False) -> bool:
    """Is any whole word of it blocked? Punctuation may part words, or hide one."""
    plain = Alphabet.of(UNNAMED)
    pieces = {*text.split(), *re.split(r"[\W\d_]+", text)}
    found = _blocked().intersection("".join(plain.letters_in(piece)) for piece in pieces)
    return bool(found and found - (_names() if as_a_name else frozenset()))


def hides_offence(word: str) -> bool:
    """Is an offensive word anywhere inside this one? Too strict for real words."""
    ends = range(len(word) + 1)
    return any(word[start:end] in _blocked() for end in ends for start in range(end - 2))


def _in_pack(language: str, category: str) -> bool:
    return language != ENGLISH and category in PACK_CATEGORIES


def _category_words(language: str, name: str) -> list[str]:
    if _in_pack(language, name):
        return [w for w, emoji in _pack(language).items() if _emoji()[emoji]["category"] == name]
    if name not in _english_categories():
        choices = ", ".join(categories(language))
        raise Refused("No such category. The choices are {choices}.", choices=choices)
    return list(_category(name))


def _band(language: str, difficulty: str) -> list[str]:
    """Thirds of a pack: the easy one has the single words, the shortest first."""
    ranked = sorted(_pack(language), key=lambda word: (" " in word, len(word)))
    third = list(LIVES).index(difficulty)
    return ranked[third * len(ranked) // 3 : (third + 1) * len(ranked) // 3]


def _pairs(name: str) -> list[tuple[str, str]]:
    return [line.partition("\t")[::2] for line in lines(name)]


@cache
def _english_categories() -> list[str]:
    files = os.listdir(os.path.join(FOLDER, "categories"))
    return sorted(name.removesuffix(".tsv") for name in files if name.endswith(".tsv"))


@cache
def _category(name: str) -> dict[str, str]:
    return dict(_pairs(f"categories/{name}.tsv")[1:])


@cache
def _pack(language: str) -> dict[str, str]:
    """Each word's emoji."""
    return {word: emoji for emoji, word in _pairs(f"{language}/words.tsv")}


@cache
def _emoji() -> dict[str, dict[str, str]]:
    """Each emoji's category, and its name in each language that the game speaks."""
    header, *rows = (line.split("\t") for line in lines("emoji.tsv"))
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


@cache
def _meanings() -> dict[str, str]:
    return dict(_pairs("meanings.tsv"))


@cache
def _names() -> frozenset[str]:
    return frozenset(lines("names.txt"))


@cache
def _blocked() -> frozenset[str]:
    return frozenset(lines("blocked.txt"))
