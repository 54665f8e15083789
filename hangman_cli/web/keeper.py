"""The store, seen from the event loop: off-loop, batched, and patient with outages."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from hangman_cli.model.game import SLOTS
from hangman_cli.model.scoring import Record
from hangman_cli.storage.database import StoreError, Unreadable
from hangman_cli.storage.store import Store
from hangman_cli.storage.values import Finished, Saved

T = TypeVar("T")

BATCH_SECONDS = 0.2
RESULTS_A_COMMIT = 256
RETRY_SECONDS = 1.0
CALLS_AT_ONCE = 16
ANSWER_SECONDS = 3.0  # A database that takes longer counts as down.
MAX_WAITING = 50_000  # Results, and saved rounds, kept through an outage.

log = logging.getLogger(__name__)


class Hold:
    """One process's hold on a visitor's seat. Only the latest hold, anywhere, may save."""

    def __init__(self, seat: str, holder: str, on_loss: Callable[[], None]) -> None:
        self.seat = seat
        self.holder = holder
        self.on_loss = on_loss
        self.claimed = False


class Keeper:
    def __init__(self, store: Store) -> None:
        self.working = True
        self._store = store
        self._threads = ThreadPoolExecutor(store.database.connections, "database")
        # A crowd queues here, where waiting is not mistaken for a slow database.
        self._free = asyncio.Semaphore(CALLS_AT_ONCE)
        self._saving = asyncio.Lock()
        self._counting = asyncio.Lock()
        self._result_waiting = asyncio.Event()
        self._moves: dict[tuple[tuple[str, str], str], tuple[Hold, Saved]] = {}
        self._results: list[tuple[Finished, asyncio.Future[Record | None]]] = []

    async def consult(self, job: Callable[[Store], T]) -> T | None:
        """None while the database is down."""
        async with self._free:
            try:
                return await self._call(job) if self.working else None
            except Unreadable:
                raise
            except StoreError as error:
                self._went_down(error)
                return None

    async def claim(self, hold: Hold) -> bool:
        """Takes the seat. True if another process has held it since this hold did."""
        before = await self.consult(lambda store: store.claim(hold.seat, hold.holder))
        taken_meanwhile = hold.claimed and before not in (None, hold.holder)
        hold.claimed |= before is not None
        if taken_meanwhile:
            self._moves = {key: move for key, move in self._moves.items() if move[0] is not hold}
        return taken_meanwhile

    def save(self, hold: Hold, saved: Saved) -> None:
        key = saved.player.key, saved.slot
        self._moves.pop(key, None)
        if len(self._moves) < MAX_WAITING:
            self._moves[key] = hold, saved

    async def finish(self, finished: Finished) -> Record | None:
        """Returns once the result is durable; or with None, and the result waits for later."""
        durable: asyncio.Future[Record | None] = asyncio.get_running_loop().create_future()
        if len(self._results) >= MAX_WAITING:
            return None
        for slot in SLOTS:  # A move still waiting would bring the saved round back.
            key = finished.saved_by.key, slot
            if key in self._moves and self._moves[key][1].round_id == finished.result.round_id:
                del self._moves[key]
        self._results.append((finished, durable))
        self._result_waiting.set()
        return await durable if self.working else None

    async def run(self) -> None:
        await asyncio.gather(self._keep_flushing(), self._keep_counting())

    async def flush(self) -> None:
        """Writes whatever is waiting. That is also how an outage is found to be over."""
        try:
            if not self.working:
                await self._call(lambda store: store.claim("", ""))  # Can it be written to?
            await self._write_results()
            if not self.working:
                log.warning("The database is back: saving again.")
            self.working = True
            await self._write_moves()
        except StoreError as error:
            self._went_down(error)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _keep_flushing(self) -> None:
        while True:
            await self.flush()
            await asyncio.sleep(BATCH_SECONDS if self.working else RETRY_SECONDS)

    async def _keep_counting(self) -> None:
        """Results do not wait for a batch, but those that come during a commit share the next."""
        while True:
            await self._result_waiting.wait()
            self._result_waiting.clear()
            try:
                if self.working:
                    await self._write_results()
            except StoreError as error:
                self._went_down(error)

    async def _write_results(self) -> None:
        async with self._counting:
            while batch := self._results[:RESULTS_A_COMMIT]:
                records = await self._call(partial(_count, [finished for finished, _ in batch]))
                del self._results[: len(batch)]
                for (_, durable), record in zip(batch, records, strict=True):
                    _settle(durable, record)

    async def _write_moves(self) -> None:
        async with self._saving:
            batch = dict(self._moves)
            lost = await self._call(partial(_save_held, list(batch.values()))) if batch else ()
            for key, move in batch.items():
                if self._moves.get(key) is move:
                    del self._moves[key]
        for hold in lost:
            hold.on_loss()

    async def _call(self, job: Callable[[Store], T]) -> T:
        call = asyncio.get_running_loop().run_in_executor(self._threads, job, self._store)
        try:
            return await asyncio.wait_for(call, ANSWER_SECONDS)
        except asyncio.TimeoutError:
            raise StoreError("the database does not answer") from None

    def _went_down(self, error: StoreError) -> None:
        if self.working:
            log.warning("Playing on without saving: %s", error)
        self.working = False
        for _, durable in self._results:
            _settle(durable, None)


def _settle(durable: asyncio.Future[Record | None], record: Record | None) -> None:
    if not durable.done():
        durable.set_result(record)


def _count(finished: list[Finished], store: Store) -> Sequence[Record | None]:
    try:
        return store.finish(finished)
    except Unreadable:  # One player's damaged record must not cost the others their results.
        if len(finished) == 1:
            return [None]
        return [record for each in finished for record in _count([each], store)]


def _save_held(moves: list[tuple[Hold, Saved]], store: Store) -> set[Hold]:
    """Saves the moves of those who still hold their seats, and returns the others."""
    holds = {hold for hold, _ in moves}
    for hold in holds:
        if not hold.claimed:  # It arrived during an outage.
            store.claim(hold.seat, hold.holder)
            hold.claimed = True
    holders = store.holders([hold.seat for hold in holds])
    lost = {hold for hold in holds if holders.get(hold.seat, hold.holder) != hold.holder}
    store.save([saved for hold, saved in moves if hold not in lost])
    return lost
