"""Tells English words from slips of the finger, in American and in British spelling."""

import re
from functools import cache
from string import ascii_lowercase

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


def one_slip_from(word: str) -> list[str]:
    """The words that are one swapped, dropped, added or changed letter away; likeliest first.

    >>> one_slip_from("freind")[:1], one_slip_from("zorblat")
    (['friend'], [])
    """
    halves = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    swapped = [start + rest[1] + rest[0] + rest[2:] for start, rest in halves if rest[1:]]
    shorter = [start + rest[1:] for start, rest in halves if rest]
    others = [
        start + letter + rest[skipped:]
        for skipped in (0, 1)
        for start, rest in halves
        for letter in ascii_lowercase
    ]
    return [it for it in dict.fromkeys([*swapped, *shorter, *others]) if it in _spellings()]


def _holds_word(word: str) -> bool:
    if any(map(str.isdigit, word)):
        return True
    plain = Alphabet.of(UNNAMED)
    return "'".join("".join(plain.letters_in(part)) for part in word.split("'")) in _spellings()


@cache
def _spellings() -> frozenset[str]:
    return frozenset(files.lines("dictionary.txt") + files.lines("other-spellings.txt"))
