"""What symbol comes next: a 6-gram model with Kneser-Ney smoothing.

A symbol is a byte from 1 up, and a run of symbols is those bytes read as one integer,
oldest first. A table is a sorted array of 64-bit entries, each a run and its count.
So the runs that continue a context lie side by side, and a table read from a file is
ready at once.
"""

import struct
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

Run = int
Table = Sequence[int]

CONTEXT = 5
DISCOUNT = 0.9
CACHED_CONTEXTS = 12_000

_COUNT_BITS = 16
_MAX_COUNT = (1 << _COUNT_BITS) - 1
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


def tabulate(counts: Mapping[Run, int]) -> Table:
    """The runs and their endings. An ending counts the different symbols that lead into it."""
    entries: list[int] = []
    for span in _SPAN[CONTEXT::-1]:
        entries += [run << _COUNT_BITS | min(n, _MAX_COUNT) for run, n in counts.items()]
        counts = Counter([run % span for run in counts])
    return array("Q", sorted(entries))


class Predictor:
    def __init__(self, table: Table, symbols: int) -> None:
        self._table = table
        self._evenly = [1 / symbols] * symbols
        self.odds = lru_cache(CACHED_CONTEXTS)(self._estimate)

    def _estimate(self, context: Run) -> Sequence[float]:
        """The chance of symbol n + 1 after ``context``, for each n."""
        length = (context.bit_length() + 7) // 8
        fallback = self.odds(context % _SPAN[length - 1]) if length else self._evenly
        first = context * 256 + 1
        start = bisect_left(self._table, first << _COUNT_BITS)
        end = bisect_left(self._table, (first + len(fallback)) << _COUNT_BITS, start)
        seen = {(e >> _COUNT_BITS) - first: e & _MAX_COUNT for e in self._table[start:end]}
        if not seen:
            return fallback
        total = sum(seen.values())
        spare = DISCOUNT * len(seen) / total
        odds = array("d", [spare * lower for lower in fallback])
        for number, count in seen.items():
            odds[number] += (count - DISCOUNT) / total
        return odds
