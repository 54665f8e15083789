"""The store, seen from the event loop: off-loop, batched, and patient with outages.

Requests share one queue, and whatever arrives during a transaction shares the next. Batches keep
their order. Within one, ``Store.answer`` regroups the requests by kind. Only the question of who
has arrived goes ahead, in a queue of its own, so that a first screen waits for nobody's writes.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from hangman_cli.game.request import Answer, Request
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.outbox import PendingRequest
from hangman_cli.game.storage.requests import DeferrableWrite, Failed, LoadDevice
from hangman_cli.game.storage.store import Store, one_by_one
from hangman_cli.server import ceiling
from hangman_cli.server.batch_queue import BatchQueue
from hangman_cli.server.reports import ReportReader

T = TypeVar("T")
P = ParamSpec("P")

BATCH_SIZE = 512
RETRY_SECONDS = 0.5
ANSWER_SECONDS = 3.0  # A database that takes longer counts as down.
# The true reason is for the log, not for visitors.
DOWN = Sentence("the database cannot be reached")

log = logging.getLogger(__name__)


class ReadJob(NamedTuple):
    """A plain function, for the store to call with a cursor."""

    function: Callable[[Cursor], Any]

    def ask(self) -> Answer[Any]:
        return (yield self)


class WriteJob(ReadJob):
    """The same, in a transaction that may write."""


HANDLERS = (
    one_by_one(WriteJob, lambda cursor, job: job.function(cursor), writes=True),
    one_by_one(ReadJob, lambda cursor, job: job.function(cursor)),
)


class _WatchedCursor(NamedTuple):
    cursor: Cursor
    on_answer: Callable[[], None]

    def execute(self, sql: str, values: Sequence[Any] = (), /) -> None:
        self.cursor.execute(sql, values)
        self.on_answer()

    def fetchall(self) -> list[Any]:
        return self.cursor.fetchall()


def _ignore(_: object) -> None:
    """Drops a late answer that nobody needs."""


class AsyncStore:
    def __init__(self, store: Store, most_megabytes: int = ceiling.MEGABYTES) -> None:
        self.working = True
        self.last_worked = time.time()
        self._store = store
        self.ceiling = ceiling.Ceiling(store.database, most_megabytes)
        # A page must not wait behind a download.
        self.reports = ReportReader(store.database, "reports")
        self.downloads = ReportReader(store.database, "downloads")
        self._answered_at = 0.0  # When a plain function's statement last returned.
        self._main, self._arrivals = BatchQueue(), BatchQueue()
        self._thread = ThreadPoolExecutor(1, "database")
        self._turn = asyncio.Lock()

    async def ask(
        self, request: Request[T], on_late_answer: Callable[[object], None] = _ignore
    ) -> T | Failed:
        """The answer, once it is durable; or Failed, and then a write may be answered late."""
        if not self.working:
            return self._main.keep(PendingRequest(request, None, on_late_answer), DOWN)
        answered: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        goes_ahead = isinstance(request, LoadDevice) and not self._main.will_save(request.device)
        queue = self._arrivals if goes_ahead else self._main
        queue.add(PendingRequest(request, partial(_settle, answered), on_late_answer))
        return await answered

    async def read(
        self, function: Callable[Concatenate[Cursor, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T | Failed:
        """Returns ``function(cursor, ...)``, which only reads. Its refusal is raised here."""
        return await self._run(
            ReadJob(lambda cursor: function(self._watched(cursor), *args, **kwargs))
        )

    async def write(
        self, function: Callable[Concatenate[Cursor, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T | Failed:
        """Like ``read``, for a function that may write. It returns once that is durable."""
        return await self._run(
            WriteJob(lambda cursor: function(self._watched(cursor), *args, **kwargs))
        )

    async def check_space(self, may_use_the_reserve: bool) -> None:
        """Refuses if the store is too full for anything new to be set up."""
        await self.read(self.ceiling.check, may_use_the_reserve)

    def post(
        self, write: DeferrableWrite, on_late_answer: Callable[[object], None]
    ) -> Failed | None:
        """Writes in a moment, without making the visitor wait."""
        if not self.working:
            return self._main.keep(PendingRequest(write, None, on_late_answer), DOWN)
        self._main.add(PendingRequest(write, None, on_late_answer))
        return None

    async def run(self) -> None:
        await asyncio.gather(self._serve(self._main), self._serve(self._arrivals))

    async def flush(self) -> None:
        """Delivers whatever is waiting now."""
        await self._deliver(self._main)
        await self._deliver(self._arrivals)

    async def finish(self, seconds: float) -> None:
        async def empty_the_queue() -> None:
            await self.flush()
            while self._main and self.working:
                await self.flush()

        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(empty_the_queue(), seconds)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.reports.close()
        self.downloads.close()

    async def _run(self, job: Request[T]) -> T | Failed:
        if isinstance(answer := await self.ask(job), Refused):
            raise answer
        return answer

    async def _serve(self, queue: BatchQueue) -> None:
        while True:
            await self._deliver(queue)
            await (queue.gather() if self.working else asyncio.sleep(RETRY_SECONDS))

    async def _deliver(self, queue: BatchQueue) -> None:
        """Sends a queue's requests in batches. An outage ends once its writes are through."""
        async with self._turn:
            if not self.working and queue is not self._main:
                return
            batch: list[object] = []
            try:
                if not self.working:
                    await self._call(self._probe)
                waiting = len(queue)
                while waiting > 0 and (batch := queue.take(BATCH_SIZE)):
                    queue.delivered(await self._call(partial(self._store.answer, batch)))
                    waiting -= len(batch)
                if not self.working:
                    log.warning("The database is back: saving again.")
                self.working = True
            except StoreError as error:
                self._went_down(str(error))
            except Exception:  # Our own bug. It must be seen, and must not stop the next batch.
                log.exception("A batch of requests could not be answered.")
                queue.delivered([Failed(DOWN)] * len(batch))

    def _probe(self) -> None:
        with self._store.transaction(write=True):
            pass

    async def _call(self, job: Callable[[], T]) -> T:
        """Runs a job on the database's thread. It never gives up, so nothing is written twice."""
        loop = asyncio.get_running_loop()
        slow: asyncio.TimerHandle

        def check_on_it() -> None:
            nonlocal slow
            silent_for = time.monotonic() - self._answered_at
            if silent_for < ANSWER_SECONDS:  # A long job whose statements return is no outage.
                slow = loop.call_later(ANSWER_SECONDS - silent_for, check_on_it)
            else:
                self._went_down("the database does not answer")

        slow = loop.call_later(ANSWER_SECONDS, check_on_it)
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
        self._main.undelivered(DOWN)
        self._arrivals.undelivered(DOWN)

    def _watched(self, cursor: Cursor) -> Cursor:
        def note_an_answer() -> None:
            self._answered_at = time.monotonic()

        return _WatchedCursor(cursor, note_an_answer)


def _settle(answered: asyncio.Future[Any], answer: object) -> None:
    if not answered.done():
        answered.set_result(answer)
