"""Rates a word by how familiar it is and how often casual players miss on it."""

import random
from collections import Counter
from collections.abc import Mapping
from statistics import mean

PLAYERS = 40
# Misses added for a word's SCOWL size: 10 holds the commonest words.
UNFAMILIARITY = {10: 0.0, 20: 1.0, 35: 4.0}


def casual_misses(word: str, weights: Mapping[str, float], rng: random.Random) -> int:
    """A casual player favours common letters, and spots the word with one letter to go."""
    order = sorted(weights, key=lambda letter: rng.expovariate(weights[letter]))
    hidden, misses = set(word), 0
    for letter in order:
        if len(hidden) == 1 and sum(map(word.count, hidden)) * 4 <= len(word):
            break
        misses += letter not in hidden
        hidden.discard(letter)
    return misses


def bands(sizes: Mapping[str, int]) -> dict[str, list[str]]:
    """Splits words, given with their SCOWL sizes, into the easiest quarter, half, quarter."""
    counts = Counter(letter for word in sorted(sizes) for letter in sorted(set(word)))
    weights = {letter: (count / len(sizes)) ** 2 for letter, count in counts.items()}

    def rating(word: str) -> tuple[float, str]:
        rng = random.Random(word)
        misses = mean(casual_misses(word, weights, rng) for _ in range(PLAYERS))
        return misses + UNFAMILIARITY[sizes[word]], word

    ranked = sorted(sizes, key=rating)
    quarter = len(ranked) // 4
    return {"easy": ranked[:quarter], "normal": ranked[quarter:-quarter], "hard": ranked[-quarter:]}
