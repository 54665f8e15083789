"""What symbol comes next: a 6-gram model with Kneser-Ney smoothing.

A symbol is a byte from 1 up, and a run of symbols is those bytes read as one integer,
oldest first. Integers are counted twice as fast as strings, and counting is what the
first hint on an unknown word waits for.
"""

import struct
from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

Run = int

CONTEXT = 5
DISCOUNT = 0.9
CACHED_CONTEXTS = 12_000

_CHUNK = 1 << 15
_SPAN = [1 << 8 * length for length in range(CONTEXT + 2)]
CONTEXT_SPAN = _SPAN[CONTEXT]  # A run modulo this is its last CONTEXT symbols.


def count_runs(text: bytes) -> Counter[Run]:
    """How often each run of CONTEXT + 1 symbols occurs."""
    counts: Counter[Run] = Counter()
    total = len(text) - CONTEXT
    for start in range(0, total, _CHUNK):
        size = min(_CHUNK, total - start)
        packed = bytearray(8 * size)
        for place in range(CONTEXT + 1):
            packed[7 - CONTEXT + place :: 8] = text[start + place : start + place + size]
        counts.update(struct.unpack(f">{size}Q", packed))
    return counts


def reverse_runs(counts: Mapping[Run, int]) -> dict[Run, int]:
    """The counts that the same text would give if read backwards."""
    mirrored = struct.unpack(f"<{len(counts)}Q", struct.pack(f">{len(counts)}Q", *counts))
    unused_bits = 8 * (7 - CONTEXT)
    return dict(zip([run >> unused_bits for run in mirrored], counts.values(), strict=True))


class Predictor:
    def __init__(self, counts: Mapping[Run, int], symbols: int) -> None:
        self._symbols = symbols
        # A shorter run counts the different symbols that lead into it, not its occurrences.
        self._counts = [counts]
        for span in _SPAN[CONTEXT:0:-1]:
            self._counts.insert(0, Counter([run % span for run in self._counts[0]]))
        self.odds = lru_cache(CACHED_CONTEXTS)(self._estimate)

    def _estimate(self, context: Run) -> Sequence[float]:
        """The chance of symbol n + 1 after ``context``, for each n."""
        length = (context.bit_length() + 7) // 8
        evenly = (1 / self._symbols,) * self._symbols
        fallback = self.odds(context % _SPAN[length - 1]) if length else evenly
        first = context * 256 + 1
        counts = list(map(self._counts[length].get, range(first, first + self._symbols)))
        seen = list(filter(None, counts))
        if not seen:
            return fallback
        total = sum(seen)
        spare = DISCOUNT * len(seen) / total
        return array(
            "d",
            [
                spare * lower + (count - DISCOUNT) / total if count else spare * lower
                for count, lower in zip(counts, fallback, strict=True)
            ],
        )
