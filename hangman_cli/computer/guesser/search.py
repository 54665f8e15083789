"""Chooses a letter when the word is one of a known set."""

from math import log2

from hangman_cli.computer.guesser.shelf import Shelf, WordSet
from hangman_cli.game.alphabets.alphabet import Letter

SEARCH_BELOW = 300  # words
BREADTH = 3  # letters weighed at each step
BUDGET = 2500  # positions a move; a count and not a time, so that answers repeat
INFORMATION_WEIGHT = 0.15


def best_letter(shelf: Shelf, words: WordSet, tried: frozenset[Letter], lives: int) -> Letter:
    counts = shelf.counts(words, tried)
    ranked = sorted(counts, key=lambda letter: -counts[letter])
    total = words.bit_count()
    if counts[ranked[0]] == total:
        return ranked[0]
    if total > SEARCH_BELOW:
        return max(ranked[:6], key=lambda letter: _promise(shelf, words, letter))
    # Renumbering the few words that are left makes every set a small integer.
    few = Shelf(list(shelf.members(words)))
    return _Search(few, tried).best(few.everything, ranked[: BREADTH + 1], max(lives, 1))[1]


def _promise(shelf: Shelf, words: WordSet, letter: Letter) -> float:
    """The chance of a hit, plus a little for what the answer would tell."""
    total = words.bit_count()
    shares = [family.bit_count() / total for family in shelf.families(words, letter)]
    chance = sum(shares)
    information = -sum(share * log2(share) for share in (*shares, 1 - chance) if share > 1e-9)
    return chance + INFORMATION_WEIGHT * information


class _Search:
    """Looks ahead for the letter that loses the fewest words."""

    def __init__(self, shelf: Shelf, tried: frozenset[Letter]) -> None:
        self._shelf = shelf
        self._untried = [item for item in shelf.having.items() if item[0] not in tried]
        self._known: dict[tuple[WordSet, int], int] = {}

    def best(self, words: WordSet, letters: list[Letter], lives: int) -> tuple[int, Letter]:
        fewest, choice = words.bit_count() + 1, letters[0]
        for letter in letters:
            lost = self._lost(words & ~self._shelf.having[letter], lives - 1)
            if lost < fewest:
                lost += sum(self._lost(part, lives) for part in self._shelf.families(words, letter))
            if lost < fewest:
                fewest, choice = lost, letter
            if not fewest or len(self._known) > BUDGET:
                break
        return fewest, choice

    def _lost(self, words: WordSet, lives: int) -> int:
        count = words.bit_count()
        if not lives:
            return count
        if count <= lives:  # Each miss rules out at least one word.
            return 0
        if (words, lives) not in self._known:
            self._known[words, lives] = self._explore(words, lives)
        return self._known[words, lives]

    def _explore(self, words: WordSet, lives: int) -> int:
        ranked = []
        for letter, members in self._untried:
            hits = words & members
            if hits == words:  # A sure hit is free, and worth making if it tells words apart.
                if len(families := self._shelf.families(words, letter)) > 1:
                    return sum(self._lost(family, lives) for family in families)
            elif hits:
                ranked.append((-hits.bit_count(), letter))
        ranked.sort()
        return self.best(words, [letter for _, letter in ranked[:BREADTH]], lives)[0]
