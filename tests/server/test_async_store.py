"""The queue between the event loop and the store."""

import asyncio
import threading
import time
from unittest.mock import Mock

from hangman_cli.game.storage import outbox
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.requests import (
    Failed,
    FindPlayer,
    LoadDevice,
    LoadPlayer,
    SaveDevice,
    Stale,
)
from hangman_cli.server import async_store as module
from hangman_cli.server import batch_queue
from hangman_cli.server.async_store import DOWN, AsyncStore
from tests.helpers import FlakyStore, profile
from tests.server.hosting import asynchronous
from tests.storing import SAM, enrolling, finished, saving


class WatchedStore(FlakyStore):
    """Notes each batch, and holds it up until ``go`` is set."""

    def __init__(self):
        super().__init__()
        super().answer([enrolling(name) for name in ("Sam", *"ABCDE")])
        self.batches, self.go = [], threading.Event()
        self.go.set()

    def answer(self, requests):
        self.batches.append(requests)
        self.go.wait(5)
        return super().answer(requests)


async def answered(async_store, *requests):
    asking = asyncio.gather(*map(async_store.ask, requests))
    await asyncio.sleep(0)
    await async_store.flush()
    return await asyncio.wait_for(asking, 5)


@asynchronous
async def test_moves_travel_as_one_and_a_later_read_sees_them():
    async_store, late = AsyncStore(store := WatchedStore()), []
    for before, after in (("", "1"), ("1", "2"), ("2", "3")):
        assert async_store.post(saving("a", before, after), late.append) is None
    [read] = await answered(async_store, LoadPlayer(SAM))
    assert store.batches == [[saving("a", "", "3"), LoadPlayer(SAM)]]
    assert list(read.saved) == [("a", "3")]
    async_store.post(saving("a", "2", "4"), late.append)
    await async_store.finish(5)
    assert [type(answer) for answer in late] == [type(None), Stale]


@asynchronous
async def test_a_move_that_nobody_waits_for_is_written_by_itself():
    async_store, written = AsyncStore(store := WatchedStore()), asyncio.Event()
    running = asyncio.create_task(async_store.run())
    await asyncio.sleep(0)
    async_store.post(saving("a", "", "1"), lambda _: written.set())
    await asyncio.wait_for(written.wait(), 5)
    assert list(profile(store).saved) == [("a", "1")]
    running.cancel()


async def post_during_the_first_batch(async_store, store, delivering):
    async_store.post(saving("a", "", "1"), print)
    store.go.clear()
    delivery = asyncio.create_task(delivering)
    while not store.batches:
        await asyncio.sleep(0.001)
    async_store.post(saving("b", "", "1"), print)
    store.go.set()
    await asyncio.wait_for(delivery, 5)


@asynchronous
async def test_moves_made_during_a_transaction_do_not_bring_the_next_one_forward():
    async_store = AsyncStore(store := WatchedStore())
    await post_during_the_first_batch(async_store, store, async_store.flush())
    assert store.batches == [[saving("a", "", "1")]]


@asynchronous
async def test_a_server_that_stops_writes_the_moves_made_meanwhile():
    async_store = AsyncStore(store := WatchedStore())
    await post_during_the_first_batch(async_store, store, async_store.finish(5))
    assert dict(profile(store).saved) == {"a": "1", "b": "1"}


@asynchronous
async def test_whoever_waits_for_an_answer_ends_the_pause(monkeypatch):
    monkeypatch.setattr(batch_queue, "BATCH_SECONDS", 60)
    async_store = AsyncStore(WatchedStore())
    running = asyncio.create_task(async_store.run())
    for round_id in "ab":
        assert (await asyncio.wait_for(async_store.ask(finished(round_id)), 5)).name == "Sam"
    running.cancel()


@asynchronous
async def test_an_arrival_waits_only_for_a_save_of_its_own_device(monkeypatch):
    monkeypatch.setattr(batch_queue, "BATCH_SECONDS", 60)
    async_store = AsyncStore(store := WatchedStore())
    running = asyncio.create_task(async_store.run())
    await async_store.ask(LoadPlayer(SAM))
    async_store.post(save := SaveDevice("tablet", SAM, {"picture": "boat"}), print)
    assert await async_store.ask(LoadDevice("phone")) is None
    for _ in range(2):
        assert (await async_store.ask(LoadDevice("tablet"))).settings == {"picture": "boat"}
        async_store.post(saving("a", "", "1"), print)
    assert store.batches[1:] == [
        [LoadDevice("phone")],
        [save, LoadDevice("tablet")],
        [LoadDevice("tablet")],
    ]
    running.cancel()


@asynchronous
async def test_an_arrival_is_told_of_an_outage_which_lasts_until_the_writes_are_in(monkeypatch):
    async_store = AsyncStore(store := WatchedStore())
    store.down = True
    assert await answered(async_store, LoadDevice("phone")) == [Failed(DOWN)]
    async_store.post(saving("a", "", "1"), print)
    store.down = False
    monkeypatch.setattr(store, "answer", Mock(side_effect=StoreError("only reads work")))
    await async_store.flush()
    assert async_store.working is False


@asynchronous
async def test_a_move_is_never_merged_across_a_result():
    async_store = AsyncStore(store := WatchedStore())
    result = finished("a", replaces="1")
    result = result._replace(save=result.save._replace(state="2"))
    async_store.post(saving("a", "", "1"), print)
    counting = asyncio.create_task(async_store.ask(result))
    await asyncio.sleep(0)
    async_store.post(saving("a", "2", "3"), print)
    await async_store.flush()
    assert (await counting).points == 10
    assert list(profile(store).saved) == [("a", "3")]


@asynchronous
async def test_a_crowd_is_served_in_batches(monkeypatch):
    monkeypatch.setattr(module, "BATCH_SIZE", 2)
    async_store = AsyncStore(store := WatchedStore())
    records = await answered(async_store, *(finished("a", player) for player in "abcde"))
    assert [record.name for record in records] == list("ABCDE")
    assert list(map(len, store.batches)) == [2, 2, 1]


@asynchronous
async def test_writes_wait_out_an_outage_and_reads_do_not(caplog):
    async_store, late = AsyncStore(store := WatchedStore()), []
    store.down = True
    failures = await answered(async_store, finished("a"), LoadPlayer(SAM))
    assert failures == [Failed(DOWN, waiting=True), Failed(DOWN, waiting=False)]
    assert await async_store.ask(finished("b"), late.append) == Failed(DOWN, waiting=True)
    assert await async_store.ask(LoadPlayer(SAM)) == Failed(DOWN, waiting=False)
    assert async_store.post(saving("c", "", "1"), late.append) == Failed(DOWN, waiting=True)
    await async_store.flush()
    assert async_store.working is False
    store.down, store.batches = False, []
    await async_store.flush()
    assert async_store.working is True
    assert LoadPlayer not in {type(request) for batch in store.batches for request in batch}
    assert late == [profile(store).record, None]
    assert (profile(store).record.points, list(profile(store).saved)) == (20, [("c", "1")])
    assert caplog.messages == [
        "Playing on without saving: the test says so",
        "The database is back: saving again.",
    ]


@asynchronous
async def test_a_result_whose_answer_was_lost_counts_once(monkeypatch):
    async_store, late = AsyncStore(store := WatchedStore()), []

    def committed_and_then_cut_off(requests):
        monkeypatch.undo()
        store.answer(requests)
        raise StoreError("cut off")

    monkeypatch.setattr(store, "answer", committed_and_then_cut_off)
    counting = asyncio.create_task(async_store.ask(finished("a"), late.append))
    await asyncio.sleep(0)
    await async_store.flush()
    assert (await counting).waiting
    await async_store.flush()
    assert [record.played for record in late] == [1]


@asynchronous
async def test_a_slow_database_counts_as_down_and_is_not_written_twice(monkeypatch, caplog):
    monkeypatch.setattr(module, "ANSWER_SECONDS", 0.05)
    async_store = AsyncStore(store := WatchedStore())
    store.go.clear()
    last_worked, running = async_store.last_worked, asyncio.create_task(async_store.run())
    assert await asyncio.wait_for(async_store.ask(finished("a")), 2) == Failed(DOWN, waiting=True)
    assert caplog.messages == ["Playing on without saving: the database does not answer"]
    assert async_store.last_worked == last_worked <= time.time()
    monkeypatch.undo()
    store.go.set()
    await async_store.flush()
    assert (await asyncio.wait_for(async_store.ask(LoadPlayer(SAM)), 2)).record.played == 1
    assert (len(store.batches), async_store.last_worked > last_worked) == (2, True)
    running.cancel()


@asynchronous
async def test_only_so_many_writes_wait(monkeypatch):
    monkeypatch.setattr(outbox, "MAX_WAITING", 2)
    async_store = AsyncStore(store := WatchedStore())
    store.down = True
    failures = [
        *await answered(async_store, finished("a")),
        *[await async_store.ask(finished(n)) for n in "bc"],
    ]
    assert [failure.waiting for failure in failures] == [True, True, False]
    store.down = False
    await async_store.flush()
    assert profile(store).record.played == 2


@asynchronous
async def test_our_own_bug_is_logged_and_does_not_stop_the_next_batch(caplog):
    async_store = AsyncStore(WatchedStore())
    assert await answered(async_store, FindPlayer("", None)) == [Failed(DOWN)]
    assert "Traceback" in caplog.text
    assert (await answered(async_store, finished("a")))[0].points == 10
