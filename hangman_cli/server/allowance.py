"""How much one address may add to the store in a day. Playing is never counted."""

from __future__ import annotations

import time

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.errors import NoSpace

MEGABYTES = 20  # Forty teachers add about 5 on their busiest day.
LEAST_BYTES = 2000  # What even the smallest thing costs, with its rows and indexes.
DAY_SECONDS = 24 * 3600
MOST_ADDRESSES = 50_000


class Allowance:
    def __init__(self, megabytes: float) -> None:
        self._most = megabytes * 2**20
        self._spent: dict[str, tuple[float, int]] = {}  # Since when, and how much. Oldest first.

    def check(self, address: str) -> None:
        if self._of(address)[1] >= self._most:
            raise NoSpace(
                Sentence(
                    "Your network has added as much as it may in a day. "
                    "Games go on, and you can add more tomorrow."
                )
            )

    def spend(self, address: str, size: int) -> None:
        since, spent = self._of(address)
        self._spent[address] = since, spent + max(size, LEAST_BYTES)
        if len(self._spent) > MOST_ADDRESSES:
            del self._spent[next(iter(self._spent))]

    def _of(self, address: str) -> tuple[float, int]:
        now = time.monotonic()
        if address in self._spent and now - self._spent[address][0] > DAY_SECONDS:
            del self._spent[address]
        return self._spent.get(address, (now, 0))
