"""Tells offensive words from others."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.words import files

_SPACED_OUT = r"(?<!\S)(?:\S[.,_-]? +(?:[.,_-] +)?){2,}\S(?!\w)"
_STRETCHED = r"(?i)(\w)\1{2,}"
_LOOKALIKES = str.maketrans("0134578@$!", "oieastbasi")


def is_offensive(text: str, as_a_name: bool = False) -> bool:
    """Is any whole word of it blocked? Punctuation may part words, or hide one."""
    found = _blocked_among({*text.split(), *re.split(r"[\W\d_]+", text)})
    if as_a_name:
        return bool(found - _names() or _blocked_among(_undisguised(text)))
    return bool(found)


def _blocked_among(pieces: Iterable[str]) -> frozenset[str]:
    plain = Alphabet.of(UNNAMED)
    return _blocked().intersection("".join(plain.letters_in(piece)) for piece in pieces)


def _undisguised(name: str) -> Iterator[str]:
    """What a name spells by spacing letters out, by figures for letters, or by stretching one.

    Words are never run together, or Ana L would be refused.

    >>> sorted(set(_undisguised("c a t d0g77 Ana L")))
    ['cat', 'dog', 'dogt', 'dogtt']
    """
    name = unicodedata.normalize("NFKC", name)
    spaced = [re.sub(r"\s", "", run) for run in re.findall(_SPACED_OUT, name)]
    yield from spaced
    for word in (*spaced, *re.split(r"[\s_.-]+", name)):
        if re.search(_STRETCHED, word):
            yield from (re.sub(_STRETCHED, times, word) for times in (r"\1", r"\1\1"))
        # A number may follow the word, so each shorter form is tried too.
        for end in range(len(word.rstrip("0123456789!")), len(word) + 1):
            part = word[:end]
            if any(map(str.isalpha, part)) and part != (read := part.translate(_LOOKALIKES)):
                yield read
                yield re.sub(r"1(?=.)", "l", part).translate(_LOOKALIKES)


def hides_offence(word: str) -> bool:
    """Is an offensive word anywhere inside this one? Too strict for real words."""
    ends = range(len(word) + 1)
    return any(word[start:end] in _blocked() for end in ends for start in range(end - 2))


@cache
def _names() -> frozenset[str]:
    return frozenset(files.lines("names.txt"))


@cache
def _blocked() -> frozenset[str]:
    return frozenset(files.lines("blocked.txt"))
