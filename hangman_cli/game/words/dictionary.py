"""Tells English words from slips of the finger, in American and in British spelling."""

import re
from functools import cache

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.words import files

_WORD = r"[^\W_]+(?:'[^\W_]+)*"


def holds(text: str) -> bool:
    """Is every word of it there? Capitals, accents and numbers do not matter.

    >>> [holds(text) for text in ("Colour", "the dog’s 2nd café", "recieve")]
    [True, True, False]
    """
    words = re.findall(_WORD, text.lower().replace("’", "'"))
    return all(_holds_word(word.removesuffix("'s")) for word in words)


def _holds_word(word: str) -> bool:
    if any(map(str.isdigit, word)):
        return True
    plain = Alphabet.of(UNNAMED)
    return "'".join("".join(plain.letters_in(part)) for part in word.split("'")) in _spellings()


@cache
def _spellings() -> frozenset[str]:
    return frozenset(files.lines("dictionary.txt") + files.lines("other-spellings.txt"))
