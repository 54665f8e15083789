"""Sentences with a gap where the word belongs, which make clues that give nothing away."""

import re

GAP = "___"

_A_GAP = re.compile(r"(?<!\w)_{3,}(?!\w)")
_A_HINT = re.compile(r" \([^()]*\)$")


def is_example(text: str, word: str) -> bool:
    """Is this a whole sentence that uses the word?"""
    return text.endswith((".", "!", "?", "。")) and " " in text and gapped(text, word) != text


def gapped(sentence: str, word: str) -> str:
    """
    >>> gapped("Otters swim, but a potter does not.", "otter")
    '___s swim, but a potter does not.'
    """
    # Folding each character alone keeps every place the same, even beside İ.
    folded, wanted = ("".join(each.lower()[0] for each in text) for text in (sentence, word))
    is_unspaced = wanted[:1] >= "\u0e00"  # From Thai onwards, words may stand without spaces.
    pieces, done = [], 0
    place = folded.find(wanted) if wanted else -1
    while place >= 0:
        end = place + len(wanted)
        is_inside = folded[place - 1 : place].isalpha()
        # "Otters" gives "otter" away, but "and" does not give away "a".
        runs_on = len(wanted) < 3 and folded[end : end + 1].isalpha()
        if is_unspaced or not (is_inside or runs_on):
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
