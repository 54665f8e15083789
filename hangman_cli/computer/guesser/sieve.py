"""A Bloom filter: a set of words in about four bits each, which can only be asked about a word.

It never misses a word that was put in, but claims about one in seven of the others too.
"""

from collections.abc import Collection
from hashlib import blake2b
from typing import NamedTuple

PROBES = 3  # How many bits stand for each word.


class Sieve(NamedTuple):
    bits: bytes

    @staticmethod
    def of(words: Collection[str]) -> "Sieve":
        bits = bytearray(len(words) // 2 + 1)
        for word in words:
            for byte, bit in _places(word, len(bits)):
                bits[byte] |= 1 << bit
        return Sieve(bytes(bits))

    def may_hold(self, word: str) -> bool:
        return all(self.bits[byte] & (1 << bit) for byte, bit in _places(word, len(self.bits)))


def _places(word: str, size: int) -> list[tuple[int, int]]:
    """The word's bits, each as a byte and a place in it."""
    digest = blake2b(word.encode(), digest_size=4 * PROBES).digest()
    numbers = (int.from_bytes(digest[at : at + 4], "big") for at in range(0, len(digest), 4))
    return [divmod(number % (size * 8), 8) for number in numbers]
