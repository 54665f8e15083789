"""A queue for the store, and how long it gathers requests before it sends them as one batch."""

import asyncio
import time

from hangman_cli.game.storage.outbox import Outbox, PendingRequest
from hangman_cli.game.storage.requests import Commit

BATCH_SECONDS = 0.2  # The longest that a move waits to be written.
# A pause between transactions makes them fewer, and so cheaper. When somebody is waiting, it lasts
# a moment for each request that shared the last one, up to a limit. A round's result can wait
# longer than a first screen or a move in a race.
GATHER_SECONDS_EACH, GATHER_SECONDS, RESULT_GATHER_SECONDS = 0.001, 0.005, 0.025
TIMER_SECONDS = 0.001  # The event loop cannot time a shorter pause.


class BatchQueue(Outbox):
    def __init__(self) -> None:
        super().__init__()
        self._patience: float | None = None  # The least of those who wait for the next batch.
        self._shared_by = 0  # How many requests the last batch held.
        self._alarm = asyncio.Event()

    def add(self, pending: PendingRequest) -> None:
        super().add(pending)
        patience = RESULT_GATHER_SECONDS if isinstance(pending.request, Commit) else GATHER_SECONDS
        if pending.on_answer and (self._patience is None or patience < self._patience):
            self._patience = patience
            self._alarm.set()

    def take(self, most: int) -> list[object]:
        batch = super().take(most)
        self._shared_by = len(batch)
        return batch

    async def gather(self) -> None:
        """Returns when the next batch is due."""
        loop, began = asyncio.get_running_loop(), time.monotonic()
        while (left := began + self._pause_seconds - time.monotonic()) > TIMER_SECONDS:
            self._alarm.clear()
            timer = loop.call_later(left, self._alarm.set)
            await self._alarm.wait()
            timer.cancel()
        self._patience = None

    @property
    def _pause_seconds(self) -> float:
        if self._patience is None:
            return BATCH_SECONDS
        return min(self._patience, GATHER_SECONDS_EACH * self._shared_by)
