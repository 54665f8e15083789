"""A character model: how words tend to be spelled, for words that nobody listed.

To weigh a pattern it fills the blanks from one end, keeping only the likeliest
fillings as it goes; then it does the same from the other end.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import itemgetter
from typing import NamedTuple

from hangman_cli.computer.guesser.ngrams import (
    CONTEXT,
    CONTEXT_SPAN,
    Predictor,
    Run,
    Table,
    count_runs,
    tabulate,
)
from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.model.aword import Pattern

BEAM = 16
BEAM_STEPS = 160  # A long word gets a narrower beam, and so takes no longer.
NEGLIGIBLE = 1e-4
MAX_ALPHABET = 64
ALPHABET_SAMPLE = 100_000  # characters
RARE_TURN = 12  # Inventing skips a letter this many times rarer than the likeliest.

_EDGE = " "  # Stands before and after each word, and is symbol 1.
_RARE = 255  # The symbol of every letter that the alphabet has no room for.
_START: Run = int.from_bytes(b"\1" * CONTEXT, "big")

Filling = tuple[float, Run, str]  # Its weight, its last symbols, the letters put in blanks.


class Tables(NamedTuple):
    alphabet: str
    forwards: Table
    backwards: Table


def train(words: Iterable[str]) -> Tables:
    padding = _EDGE * CONTEXT
    text = padding + padding.join(sorted(words)) + padding
    sample = Counter(text[:: len(text) // ALPHABET_SAMPLE + 1].replace(_EDGE, ""))
    alphabet = _EDGE + "".join(sorted(letter for letter, _ in sample.most_common(MAX_ALPHABET)))
    symbols = defaultdict(lambda: _RARE, {ord(c): n for n, c in enumerate(alphabet, 1)})
    coded = text.translate(symbols).encode("latin-1")
    return Tables(alphabet, tabulate(count_runs(coded)), tabulate(count_runs(coded[::-1])))


class SpellingModel:
    def __init__(self, tables: Tables) -> None:
        self._alphabet = tables.alphabet
        self._numbers = {letter: number for number, letter in enumerate(tables.alphabet)}
        self._forwards = Predictor(tables.forwards, len(tables.alphabet))
        self._backwards = Predictor(tables.backwards, len(tables.alphabet))
        self._turns = lru_cache(4096)(self._likely_after)

    def chances(self, pattern: Pattern, tried: frozenset[Letter]) -> dict[Letter, float]:
        """For each untried letter, the chance that it fills a blank."""
        free = [(n, letter) for n, letter in enumerate(self._alphabet) if n and letter not in tried]
        chances: dict[Letter, float] = defaultdict(float)
        for predictor, cells in ((self._forwards, pattern), (self._backwards, pattern[::-1])):
            for weight, _, filled in self._fillings(predictor, cells, free):
                for letter in set(filled):
                    chances[letter] += weight / 2
        return dict(chances)

    def turns(self, begun: str) -> dict[Letter, float]:
        """The chance of each letter going on an invented word, and of a space ending it."""
        # Three letters of context keep it sayable; with all five it would copy real words.
        return self._turns(begun.rjust(CONTEXT) if len(begun) < 2 else begun.rjust(3)[-3:])

    def _likely_after(self, letters: str) -> dict[Letter, float]:
        odds = self._forwards.odds(reduce(_then, map(self._numbers.__getitem__, letters), 0))
        least = max(odds) / RARE_TURN
        likely = {
            a: chance for a, chance in zip(self._alphabet, odds, strict=True) if chance > least
        }
        total = sum(likely.values())
        return {letter: chance / total for letter, chance in likely.items()}

    def _fillings(
        self, predictor: Predictor, pattern: Pattern, free: Sequence[tuple[int, Letter]]
    ) -> list[Filling]:
        width = max(1, min(BEAM, BEAM_STEPS // len(pattern)))
        beam = [(1.0, _START, "")]
        for cell in (*pattern, _EDGE):
            if cell is None:
                beam = _branch(predictor, _likeliest(beam, width), free)
            elif (number := self._numbers.get(cell, -1)) >= 0:
                # A wider beam here lets the known letters after a blank have their say.
                beam = [
                    (weight * predictor.odds(context)[number], _then(context, number), filled)
                    for weight, context, filled in _likeliest(beam, 2 * width)
                ]
        return _likeliest(beam, 2 * width)


def _branch(
    predictor: Predictor, beam: list[Filling], free: Sequence[tuple[int, Letter]]
) -> list[Filling]:
    """Each filling with one more blank filled, in each way that is not negligible."""
    grown: list[Filling] = []
    for weight, context, filled in beam:
        odds, stem = predictor.odds(context), _then(context, 0)
        least = NEGLIGIBLE / weight if grown else 0
        grown += [
            (weight * odds[number], stem + number, filled + letter)
            for number, letter in free
            if odds[number] > least
        ]
    return grown


def _then(context: Run, number: int) -> Run:
    return (context * 256 + number + 1) % CONTEXT_SPAN


def _likeliest(fillings: list[Filling], count: int) -> list[Filling]:
    """The heaviest fillings, reweighed to add up to one."""
    kept = sorted(fillings, key=itemgetter(0), reverse=True)[:count]
    total = sum(map(itemgetter(0), kept))
    return [(weight / total, context, filled) for weight, context, filled in kept]
