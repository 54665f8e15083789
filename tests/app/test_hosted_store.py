"""What only a server asks about a player's whole record: moving, deleting and tidying it."""

import sqlite3
import time
from contextlib import closing

import pytest

from hangman_cli.app.store import erasure, hosted, moving
from hangman_cli.app.store.handlers import store_on
from hangman_cli.app.stores import open_store
from hangman_cli.classroom.rooms.requests import Act, EnterRoom, ReadOutcomes
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, Setup
from hangman_cli.classroom.rooms.storage.records import Submission
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.requests import Forget, LoadDevice, MoveHere, OfferMove, SaveDevice
from hangman_cli.game.storage.sqlite import SQLite
from tests.helpers import ROOT, profile
from tests.storing import columns, enrolling, finished, opening, saving, tables, tidying_at

DAY = 24 * 3600
LESSON = Setup(Challenge((Entry("sol"), Entry("mar"))))
SET_WORK = LESSON._replace(pace=HOMEWORK)


@pytest.fixture
def store(database_url):
    with open_store(database_url) as store:
        yield hosted.host(store)


@pytest.fixture
def ask(store):
    return lambda request: store.answer([request])[0]


def settle(store, device, name="Sam"):
    """The player's id is the same as the device's."""
    store.answer([enrolling(name, device, device), SaveDevice(device, device, {"picture": device})])
    store.answer([finished("a", device), saving("b", "", device, device)])


def take_part(store, room, player, name="Sam"):
    events = [
        Event(EventKind.JOINED, player, text=name),
        Event(EventKind.ANSWERED, player, 1, "sol"),
    ]
    events.append(Event(EventKind.GUESSED, player, 2, "z"))
    store.answer([Submission(Act(room.code, event, player, player), 0) for event in events])


def test_a_ticket_adds_a_browser_once(store, ask):
    settle(store, "old")
    settle(store, "new", "Bo")
    for device in ("old", "new"):
        store.answer([enrolling("", device, f"{device}-"), saving("c", "", device, f"{device}-")])
    room = ask(opening(SET_WORK, "old"))
    for ticket in ("first", "latest"):
        ask(OfferMove("old", "old", ticket))
    assert "latest" not in str(tables(store))
    assert ask(MoveHere("new", "first")) is None
    assert ask(MoveHere("old", "latest")) == ask(MoveHere("new", "latest")) == (("old", "Sam"), "")
    assert ask(MoveHere("newer", "latest")) is None
    moved = profile(store, "Sam", "new")
    assert (moved.record.points, moved.recent_words, moved.saved) == (10, ["cat"], [("b", "old")])
    assert moved == profile(store, "Sam", "old")
    assert profile(store, "", "new").saved == [("c", "new")]
    assert profile(store, "Bo", "new").record.points == 10
    assert ask(LoadDevice("new")) == (("old", "Sam"), {"picture": "old"})
    assert ask(EnterRoom(room.code, device="new")).is_host


def test_a_move_loses_nothing_that_the_new_browser_had_and_may_come_too_late(
    store, ask, monkeypatch
):
    for device in ("old", "new"):
        settle(store, device)
    rooms = {device: ask(opening(SET_WORK, device)) for device in ("old", "new")}
    ask(OfferMove("old", "old", "ticket"))
    assert ask(MoveHere("new", "ticket")).namesake == "Sam 2"
    assert profile(store, "Sam", "new").saved == [("b", "old")]
    assert profile(store, "Sam 2", "new").saved == [("b", "new")]
    for device, room in rooms.items():
        assert ask(EnterRoom(room.code, device=device)).is_host
    monkeypatch.setattr(moving, "TICKET_SECONDS", -1)
    ask(OfferMove("old", "old", "late"))
    assert ask(MoveHere("newer", "late")) is None


def test_forgetting_a_player_leaves_nothing_of_theirs_and_all_of_anothers(store, ask):
    settle(store, "kept", "Bo")
    settle(store, "pupil", "Cy")
    room = ask(opening(SET_WORK, "kept"))
    take_part(store, room, "pupil", "Cy")
    ask(OfferMove("kept", "kept", "kept"))
    before = tables(store)
    settle(store, "gone", "Gone")
    take_part(store, room, "gone", "Gone")
    ask(opening(SET_WORK._replace(sender="Gone"), "gone"))
    ask(opening(LESSON, "gone"))
    ask(OfferMove("gone", "gone", "ticket"))
    ask(Forget("gone", "gone"))
    # Another tab may not have heard yet.
    store.answer(
        [SaveDevice("gone", "gone", {}), saving("c", "", "x", "gone"), finished("d", "gone")]
    )
    ask(OfferMove("gone", "gone", "late"))
    after = tables(store)
    assert "gone" not in str(after).lower()
    assert all(set(rows) <= set(after[table]) for table, rows in before.items())


def test_a_teachers_erasure_leaves_the_pupils_what_they_did(store, ask):
    for device in ("teacher", "pupil"):
        settle(store, device)
    room = ask(opening(SET_WORK, "teacher"))
    take_part(store, room, "pupil")
    ask(Forget("teacher", "teacher"))
    assert ask(EnterRoom(room.code)) is None
    assert [row[:2] for row in tables(store)["outcomes"]] == [("pupil", "sol")]


def test_tidying_takes_only_what_has_expired_or_holds_nothing(store, ask):
    devices = ["", "host", "idle", "pupil", "saver", "scorer"]
    for device in devices:
        store.answer([enrolling("Sam", device, device), SaveDevice(device, device or "sam", {})])
    store.answer([finished("a", "scorer"), saving("a", "", "x", "saver")])
    lesson, work = (ask(opening(setup, "host")) for setup in (LESSON, SET_WORK))
    for room in (lesson, work):
        take_part(store, room, "pupil")
    ask(OfferMove("scorer", "scorer", "ticket"))
    ask(tidying_at(int(time.time()) + 29 * DAY))
    left = tables(store)
    assert lesson.code not in str(left) and "moves" not in left
    assert (len(left["rooms"]), len(left["devices"])) == (1, 6)
    ask(tidying_at(int(time.time()) + 31 * DAY))
    assert [device for device in devices if not ask(LoadDevice(device))] == ["idle"]
    assert len(ask(ReadOutcomes(work.code))) == 1


def test_erasure_names_every_table(store):
    named = [*erasure.BY_A_FUNCTION, *erasure.BLANKED, *erasure.DELETED, *erasure.WITHOUT_PLAYERS]
    layout = columns(store)
    assert sorted(named) == sorted(layout)
    for table in erasure.WITHOUT_PLAYERS:
        assert not {"player", "host", "heir"} & {name for name, *_ in layout[table]}, table


@pytest.mark.parametrize("sample", ["store-v1.sql", "store-v2.sql", "store-v3.sql"])
def test_a_new_store_has_the_same_tables_and_indexes_as_a_migrated_one(sample, tmp_path):
    old, new = (SQLite(str(tmp_path / name)) for name in ("old.db", "new.db"))
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((ROOT / "tests/formats" / sample).read_text(encoding="utf-8"))

    def indexes(store):
        with store.transaction(write=False) as cursor:
            query = "SELECT tbl_name, sql FROM sqlite_master WHERE type = 'index' ORDER BY 1, 2"
            return sql.select(cursor, query)

    with closing(old), closing(new):
        for described in (columns, indexes):
            assert described(store_on(old)) == described(store_on(new))
