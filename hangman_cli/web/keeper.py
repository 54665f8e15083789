"""The store, seen from the event loop: off-loop, batched, and patient with outages."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from hangman_cli.controller.dialogue import Finish
from hangman_cli.model.scoring import Record
from hangman_cli.storage.database import StoreError, Unreadable
from hangman_cli.storage.store import Saved, Store

T = TypeVar("T")

BATCH_SECONDS = 0.1
RETRY_SECONDS = 1.0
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
        # Calls queue here and not in the executor, so that only a call's own time counts.
        self._free = asyncio.Semaphore(store.database.connections)
        self._flushing = asyncio.Lock()
        self._moves: dict[tuple[tuple[str, str], str], tuple[Hold, Saved]] = {}
        self._results: deque[Finish] = deque(maxlen=MAX_WAITING)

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

    async def finish(self, request: Finish) -> Record | None:
        record = await self.consult(partial(_finish, request))
        if record is None:
            self._results.append(request)
        return record

    async def run(self) -> None:
        """Writes the moves in batches, and after an outage whatever it held up."""
        while True:
            await self.flush()
            await asyncio.sleep(BATCH_SECONDS if self.working else RETRY_SECONDS)

    async def flush(self) -> None:
        async with self._flushing:
            try:
                await self._catch_up()
                await self._write_moves()
            except StoreError as error:
                self._went_down(error)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _catch_up(self) -> None:
        if not self.working:
            await self._call(lambda store: store.claim("", ""))  # Can it be written to?
        while self._results:
            with suppress(Unreadable):
                await self._call(partial(_finish, self._results[0]))
            self._results.popleft()
        if not self.working:
            log.warning("The database is back: saving again.")
        self.working = True

    async def _write_moves(self) -> None:
        batch = dict(self._moves)
        if not batch:
            return
        lost = await self._call(lambda store: _save_held(store, list(batch.values())))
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


def _finish(request: Finish, store: Store) -> Record:
    return store.finish(*request)


def _save_held(store: Store, moves: list[tuple[Hold, Saved]]) -> set[Hold]:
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
