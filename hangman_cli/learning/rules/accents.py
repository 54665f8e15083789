"""Accented letters, typed on a keyboard that lacks them: the plain letter, and then a sign."""

from __future__ import annotations

import unicodedata

_SIGNS = {
    "\u0301": "'",
    "\u0300": "`",
    "\u0302": "^",
    "\u0303": "~",
    "\u0308": ":",
    "\u0327": ",",
    "\u0328": ",",
    "\u030a": "*",
    "\u0307": "*",
    "\u030c": "<",
    "\u0306": "<",
}
_WHOLE_LETTERS = {"ß": "s:", "ø": "o/", "ł": "l/", "œ": "o+e", "æ": "a+e"}


def typed_as(letter: str) -> str:
    """The keys that make this small letter; or nothing, if it needs none or has none.

    >>> [typed_as(letter) for letter in "ñüéa"]
    ['n~', 'u:', "e'", '']
    """
    parted = unicodedata.normalize("NFD", letter)
    base, sign = parted[0], _SIGNS.get(parted[1:], "")
    return base + sign if sign and base.isascii() else _WHOLE_LETTERS.get(letter, "")


def composed(text: str, letters: str) -> str:
    """The text, with each of these letters put in place of its keys.

    >>> composed("jusqu'a`", "jusqu'à")
    "jusqu'à"
    """
    for letter in set(letters.lower()):
        if keys := typed_as(letter):
            text = text.replace(keys, letter).replace(keys.upper(), letter.upper())
    return text
