"""Finds a language in the table of alphabets, by its code, its name or its script."""

import unicodedata
from collections.abc import Set
from functools import cache, lru_cache
from typing import NamedTuple

from hangman_cli.model.alphabet_table import TABLE
from hangman_cli.model.sentence import Refused
from hangman_cli.model.text import printable

UNNAMED = "und"  # BCP 47's "undetermined": any letter reveals all of its accented forms.
ENGLISH = "en"

_ALIASES = {"nb": "no", "nn": "no", "iw": "he", "in": "id", "farsi": "fa", "bengali": "bn"}
# The rules for a word of which only the script is known.
_BY_SCRIPT = {
    "ARABIC": "und-Arab", "ARMENIAN": "hy", "BENGALI": "und-Beng", "CYRILLIC": "und-Cyrl",
    "DEVANAGARI": "und-Deva", "GEORGIAN": "ka", "GREEK": "el", "GUJARATI": "gu", "GURMUKHI": "pa",
    "HANGUL": "ko", "HEBREW": "he", "HIRAGANA": "ja", "KANNADA": "kn", "KHMER": "km", "LAO": "lo",
    "MALAYALAM": "ml", "MYANMAR": "my", "ORIYA": "or", "SINHALA": "si", "TAMIL": "ta",
    "TELUGU": "te", "THAI": "th",
}  # fmt: skip


class Language(NamedTuple):
    code: str
    name: str  # In English.
    own_name: str
    keys: str  # Its letters, in its dictionaries' order.
    accented: str  # Forms that a plain letter reveals, unless accents are strict.
    rules: str
    frequency: str  # Its letters, the commonest first.

    @property
    def named(self) -> bool:
        return not self.code.startswith(UNNAMED)


@cache
def every() -> list[Language]:
    return [Language(*row.split("|")) for row in TABLE.strip().split("\n")]


def named() -> list[Language]:
    return [language for language in every() if language.named]


def lookup(text: str) -> Language | None:
    """
    >>> [lookup(text).code for text in ("es", "pt_BR", "Spanish", "espanol")]
    ['es', 'pt', 'es', 'es']
    """
    wanted = text.strip().replace("_", "-").lower()
    by_code = {language.code.lower(): language for language in every()}
    for code in (wanted, wanted.partition("-")[0]):
        if found := by_code.get(_ALIASES.get(code, code)):
            return found
    return by_name(text)


def by_name(text: str) -> Language | None:
    return _by_name().get(_bare(text))


@lru_cache(maxsize=256)
def find(text: str) -> Language:
    if language := lookup(text):
        return language
    raise Refused(
        "No language is called {name}. The nearest are: {nearest}.",
        name=printable(text[:40]),
        nearest=", ".join(f"{each.name} ({each.code})" for each in nearest(text)),
    )


def matching(text: str) -> list[Language]:
    """Those with ``text`` in a name: at its start if there are any, else anywhere."""
    if exact := lookup(text):
        return [exact] * exact.named
    part, names = _bare(text), _by_name().items()
    starting = [language for name, language in names if name.startswith(part)]
    return list(dict.fromkeys(starting or [each for name, each in names if part in name]))


def nearest(text: str) -> list[Language]:
    from difflib import get_close_matches  # Slow to import, and only a typo needs it.

    close = get_close_matches(_bare(text[:40]), _by_name(), n=6, cutoff=0)
    return list(dict.fromkeys([*matching(text), *map(_by_name().__getitem__, close)]))[:3]


def of_scripts(used: Set[str]) -> str:
    """The code of the rules for a word in these scripts. Latin settles nothing."""
    return next((code for script, code in _BY_SCRIPT.items() if script in used), UNNAMED)


@cache
def _by_name() -> dict[str, Language]:
    return {_bare(name): each for each in named() for name in (each.name, each.own_name)}


def _bare(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(character for character in decomposed if not unicodedata.combining(character))
