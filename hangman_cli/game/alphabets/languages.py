"""Finds a language in the table of alphabets, by its code, its name or its script."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Set
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from hangman_cli.game.alphabets import language_names
from hangman_cli.game.alphabets.alphabet_table import TABLE
from hangman_cli.game.alphabets.scripts import script
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import is_letter, printable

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

    def name_in(self, locale: str) -> str:
        """
        >>> find("sv").name_in("es")
        'sueco'
        """
        if locale == ENGLISH:
            return self.name
        return _translated().get(locale, {}).get(self.code, self.own_name)


@cache
def every() -> list[Language]:
    return [Language(*row.split("|")) for row in TABLE.strip().split("\n")]


def named() -> list[Language]:
    return [language for language in every() if language.named]


def in_order(found: Iterable[Language], locale: str) -> list[Language]:
    """Sorted by their names in ``locale``, with no regard to case or accents."""
    return sorted(found, key=lambda language: _bare(language.name_in(locale)))


def lookup(text: str) -> Language | None:
    """By its code, its own name, or its name in any language that the game speaks.

    >>> [lookup(text).code for text in ("es", "pt_BR", "Spanish", "espanol", "Spanisch")]
    ['es', 'pt', 'es', 'es', 'es']
    """
    wanted = text.strip().replace("_", "-").lower()
    by_code = {language.code.lower(): language for language in every()}
    for code in (wanted, wanted.partition("-")[0]):
        if found := by_code.get(_ALIASES.get(code, code)):
            return found
    if found := by_name(text):
        return found
    return next(filter(None, (by_name(text, locale) for locale in _translated())), None)


def by_name(text: str, locale: str = ENGLISH) -> Language | None:
    return _by_name(locale).get(_bare(text))


@lru_cache(maxsize=256)
def find(text: str, locale: str = ENGLISH) -> Language:
    """Like ``lookup``. A refusal names the nearest languages as ``locale`` does."""
    if language := lookup(text):
        return language
    names = (f"{each.name_in(locale)} ({each.code})" for each in nearest(text, locale))
    raise Refused(
        "No language is called {name}. The nearest are: {nearest}.",
        name=printable(text[:40]),
        nearest=", ".join(names),
    )


def matching(text: str, locale: str = ENGLISH) -> list[Language]:
    """Those with ``text`` in a name: at its start if there are any, else anywhere."""
    if exact := lookup(text):
        return [exact] if exact.named else []
    part, names = _bare(text), _by_name(locale).items()
    starting = {language for name, language in names if name.startswith(part)}
    return in_order(starting or {each for name, each in names if part in name}, locale)


def nearest(text: str, locale: str = ENGLISH) -> list[Language]:
    names = _by_name(locale)
    close = [names[name] for name in get_close_matches(_bare(text[:40]), names, n=6, cutoff=0)]
    return list(dict.fromkeys([*matching(text, locale), *close]))[:3]


@lru_cache(maxsize=256)
def likeliest(text: str, *codes: str) -> str:
    """The first of these languages that has the main script of ``text``; else a guess by script.

    >>> likeliest("1 кот", "en", "uk"), likeliest("DNA של חתול", "en")
    ('uk', 'he')
    """
    used = Counter(map(script, filter(is_letter, text)))
    main = max(used, key=used.__getitem__, default="")
    fitting = (code for code in codes if script(find(code).keys[0]) == main)
    return next(fitting, of_scripts({main}))


def of_scripts(used: Set[str]) -> str:
    """The code of the rules for a word in these scripts. Latin settles nothing."""
    return next((code for script, code in _BY_SCRIPT.items() if script in used), UNNAMED)


@cache
def _by_name(locale: str) -> dict[str, Language]:
    return {
        _bare(name): each
        for each in named()
        for name in (each.name, each.own_name, each.name_in(locale))
    }


@cache
def _translated() -> dict[str, dict[str, str]]:
    """For each locale, the name of each code."""
    (_, *locales), *rows = (row.split("|") for row in language_names.TABLE.strip().split("\n"))
    return {
        locale: {row[0]: row[column] for row in rows} for column, locale in enumerate(locales, 1)
    }


def _bare(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(character for character in decomposed if not unicodedata.combining(character))
