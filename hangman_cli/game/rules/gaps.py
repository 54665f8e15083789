"""Sentences with a gap where the word belongs, which make clues that give nothing away."""

import re
import unicodedata
from itertools import takewhile

GAP = "___"
FIRST_UNSPACED = "\u0e00"  # From Thai onwards, words may stand without spaces.

_A_GAP = re.compile(r"(?<!\w)_{3,}(?!\w)")
_A_HINT = re.compile(r" \([^()]*\)$")


_ENDINGS = ("", "s", "es", "d", "ed", "ing")
_END_OF_LATIN = "\u0250"


def is_example(text: str, word: str) -> bool:
    """Is this a whole sentence that uses the word?"""
    return text.endswith((".", "!", "?", "。")) and " " in text and gapped(text, word) != text


def gapped(sentence: str, word: str) -> str:
    """The sentence with a gap wherever it holds the word.

    >>> gapped("Otters swim, but a potter does not.", "otter")
    '___s swim, but a potter does not.'
    """
    # "Dragon" gives "dragón" away, but "el" is another word than "él".
    folded, wanted = (_folded(it, drops_accents=len(word) > 3) for it in (sentence, word))
    pieces, done = [], 0
    place = folded.find(wanted) if wanted else -1
    while place >= 0:
        end = place + len(wanted)
        if _gives_away(wanted, folded[place - 1 : place], folded[end:]):
            pieces += [sentence[done:place], GAP]
            done = end
        place = folded.find(wanted, end)
    return "".join(pieces) + sentence[done:]


def completed(clue: str, word: str) -> str:
    """The sentence that a clue with a gap stands for; or nothing.

    >>> completed("An ___ swims (animal)", "otter"), completed("It swims", "otter")
    ('An otter swims', '')
    """
    pieces = _A_GAP.split(_A_HINT.sub("", clue))
    return word.join(pieces) if len(pieces) == 2 and "".join(pieces).strip() else ""


def _folded(text: str, drops_accents: bool) -> str:
    """Small letters and plain apostrophes. Each character keeps its place, even beside İ."""
    small = [each.lower()[0] for each in text.replace("’", "'")]
    if drops_accents:
        small = [unicodedata.normalize("NFD", it)[0] if it < _END_OF_LATIN else it for it in small]
    return "".join(small)


def _gives_away(word: str, before: str, after: str) -> bool:
    """Does the word show, between these? "Cats" gives "cat" away, and "cattle" does not."""
    if word[0] >= FIRST_UNSPACED:
        return True
    if before.isalpha():
        return len(word) > 5
    ending = "".join(takewhile(str.isalpha, after))
    return len(word) > 4 or ending in (_ENDINGS if len(word) > 2 else ("",))
