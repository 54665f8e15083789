"""The store, seen from the event loop: off-loop, batched, and patient with outages.

All requests share one queue, and whatever arrives during a transaction shares the next. Batches
keep their order. Within one, ``Store.answer`` regroups the requests by kind.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from hangman_cli.model.request import Request
from hangman_cli.storage import ceiling
from hangman_cli.storage.errors import StoreError
from hangman_cli.storage.hosted import host
from hangman_cli.storage.outbox import Outbox, Parcel
from hangman_cli.storage.requests import Commit, Failed, Kept
from hangman_cli.storage.store import Store
from hangman_cli.view.sentences import general

T = TypeVar("T")

BATCH_SECONDS = 0.2  # The longest that a move waits to be written.
BATCH_SIZE = 512
# A pause between transactions makes them fewer, and so cheaper. When somebody is waiting, it lasts
# a moment for each request that shared the last one, up to a limit. A round's result can wait
# longer than a first screen or a move in a race.
GATHER_SECONDS_EACH, GATHER_SECONDS, RESULT_GATHER_SECONDS = 0.001, 0.005, 0.025
TIMER_SECONDS = 0.001  # The event loop cannot time a shorter pause.
RETRY_SECONDS = 0.5
ANSWER_SECONDS = 3.0  # A database that takes longer counts as down.
DOWN = general.UNREACHABLE  # The true reason is for the log, not for visitors.

log = logging.getLogger(__name__)


def _ignore(_: object) -> None:
    """For a write whose late answer nobody needs."""


class Keeper:
    def __init__(self, store: Store, most_megabytes: int = ceiling.MEGABYTES) -> None:
        self.working = True
        self.last_worked = time.time()
        self._store = host(store, most_megabytes)
        self._outbox = Outbox()
        self._thread = ThreadPoolExecutor(1, "database")
        self._patience: float | None = None  # The least of those who wait for the next batch.
        self._shared_by = 0  # How many requests the last transaction held.
        self._alarm = asyncio.Event()
        self._turn = asyncio.Lock()

    async def ask(
        self, request: Request[T], on_late_answer: Callable[[object], None] = _ignore
    ) -> T | Failed:
        """The answer, once it is durable; or Failed, and then a write may be answered late."""
        if not self.working:
            return self._outbox.keep(Parcel(request, None, on_late_answer), DOWN)
        answered: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._outbox.add(Parcel(request, partial(_settle, answered), on_late_answer))
        patience = RESULT_GATHER_SECONDS if isinstance(request, Commit) else GATHER_SECONDS
        if self._patience is None or patience < self._patience:
            self._patience = patience
            self._alarm.set()
        return await answered

    def post(self, write: Kept, on_late_answer: Callable[[object], None]) -> Failed | None:
        """Writes in a moment, without making the visitor wait."""
        if not self.working:
            return self._outbox.keep(Parcel(write, None, on_late_answer), DOWN)
        self._outbox.add(Parcel(write, None, on_late_answer))
        return None

    async def run(self) -> None:
        while True:
            self._patience = None
            await self.flush()
            await self._pause()

    async def flush(self) -> None:
        """Delivers whatever is waiting now. That is also how an outage is found to be over."""
        async with self._turn:
            batch: list[object] = []
            try:
                if not self.working:
                    await self._call(self._probe)
                waiting = len(self._outbox)
                while waiting > 0 and (batch := self._outbox.take(BATCH_SIZE)):
                    self._outbox.delivered(await self._call(partial(self._store.answer, batch)))
                    waiting, self._shared_by = waiting - len(batch), len(batch)
                if not self.working:
                    log.warning("The database is back: saving again.")
                self.working = True
            except StoreError as error:
                self._went_down(str(error))
            except Exception:  # Our own bug. It must be seen, and must not stop the next batch.
                log.exception("A batch of requests could not be answered.")
                self._outbox.delivered([Failed(DOWN)] * len(batch))

    async def finish(self, seconds: float) -> None:
        async def empty_the_queue() -> None:
            await self.flush()
            while self._outbox and self.working:
                await self.flush()

        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(empty_the_queue(), seconds)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _pause(self) -> None:
        loop, began = asyncio.get_running_loop(), time.monotonic()
        while (left := began + self._pause_seconds - time.monotonic()) > TIMER_SECONDS:
            self._alarm.clear()
            timer = loop.call_later(left, self._alarm.set)
            await self._alarm.wait()
            timer.cancel()

    @property
    def _pause_seconds(self) -> float:
        if not self.working:
            return RETRY_SECONDS
        if self._patience is None:
            return BATCH_SECONDS
        return min(self._patience, GATHER_SECONDS_EACH * self._shared_by)

    def _probe(self) -> None:
        with self._store.transaction(write=True):
            pass

    async def _call(self, job: Callable[[], T]) -> T:
        """Waits for the true outcome, however late, so that nothing is ever written twice."""
        loop = asyncio.get_running_loop()
        slow = loop.call_later(ANSWER_SECONDS, self._went_down, "the database does not answer")
        try:
            outcome = await loop.run_in_executor(self._thread, job)
        finally:
            slow.cancel()
        if self.working:
            self.last_worked = time.time()
        return outcome

    def _went_down(self, reason: str) -> None:
        if self.working:
            log.warning("Playing on without saving: %s", reason)
        self.working = False
        self._outbox.undelivered(DOWN)


def _settle(answered: asyncio.Future[Any], answer: object) -> None:
    if not answered.done():
        answered.set_result(answer)
