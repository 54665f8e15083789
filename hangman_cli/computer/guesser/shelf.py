"""The known words of one length, indexed so that a set of them is one big integer."""

from collections.abc import Iterable, Iterator, Sequence

from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.model.aword import Pattern

WordSet = int  # Bit n stands for word n.
Spelling = Sequence[Letter]


class Shelf:
    def __init__(self, words: Sequence[Spelling]) -> None:
        self.words = words
        self.everything: WordSet = (1 << len(words)) - 1
        self._at: dict[Letter, dict[int, WordSet]] = {}
        for place, column in enumerate(zip(*words, strict=True)):
            for letter, members in _index(column).items():
                self._at.setdefault(letter, {})[place] = members
        # The places of a letter overlap in words that have it twice.
        self.having = {letter: _union(self._at[letter].values()) for letter in sorted(self._at)}

    def fitting(self, pattern: Pattern, tried: Iterable[Letter]) -> WordSet:
        """The words that have each tried letter exactly where the pattern shows it."""
        fits = self.everything
        for place, letter in enumerate(pattern):
            if letter:
                fits &= self._at.get(letter, {}).get(place, 0)
        for letter in tried:
            for place, members in self._at.get(letter, {}).items():
                if pattern[place] is None:
                    fits &= ~members
        return fits

    def families(self, words: WordSet, letter: Letter) -> list[WordSet]:
        """The words that have ``letter``, grouped by where they have it."""
        hits = words & self.having.get(letter, 0)
        if not hits:
            return []
        groups = [hits]
        for members in self._at[letter].values():
            if hits & members:
                groups = [
                    part for group in groups for part in (group & members, group & ~members) if part
                ]
        return groups

    def counts(self, words: WordSet, tried: frozenset[Letter]) -> dict[Letter, int]:
        """How many of the words have each untried letter."""
        return {
            letter: count
            for letter, members in self.having.items()
            if letter not in tried and (count := (words & members).bit_count())
        }

    def members(self, words: WordSet) -> Iterator[Spelling]:
        while words:
            lowest = words & -words
            yield self.words[lowest.bit_length() - 1]
            words ^= lowest


def _index(column: Sequence[Letter]) -> dict[Letter, WordSet]:
    bitmaps = {letter: bytearray(len(column) // 8 + 1) for letter in set(column)}
    for number, letter in enumerate(column):
        bitmaps[letter][number >> 3] |= 1 << (number & 7)
    return {letter: int.from_bytes(bitmap, "little") for letter, bitmap in bitmaps.items()}


def _union(sets: Iterable[WordSet]) -> WordSet:
    union = 0
    for words in sets:
        union |= words
    return union
