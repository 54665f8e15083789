"""Rooms in the store: opening and listing them, and their logs as several servers see them."""

import pytest

from hangman_cli.app.store import hosted
from hangman_cli.app.stores import open_store
from hangman_cli.classroom import desks
from hangman_cli.classroom.rooms.requests import Act, DeleteRoom, EnterRoom, ReadOutcomes
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.powers import ONLY_THE_HOST
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS, LIVE, Drawn, Setup
from hangman_cli.classroom.rooms.storage import room_setup, room_upgrade
from hangman_cli.classroom.rooms.storage import rooms as stored
from hangman_cli.classroom.rooms.storage.records import ReadEvents, Report, Submission
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.requests import Forget
from tests.storing import enrolling, job, opening, tables

WORDS = tuple(Entry(word, f"not {word[::-1]}") for word in ("año", "sol", "mar", "luz"))
LESSON = Setup(Challenge(WORDS))
SET_WORK = Setup(Challenge(WORDS, 4, True, "flower", language="es"), "Sí", HOMEWORK, 7)


class Server:
    """One server's store. Each player is at a device of the same name as their id."""

    def __init__(self, store):
        self.store = hosted.host(store)
        store.answer([enrolling(name, name.lower()) for name in ("Host", "Amy", "Bo")])

    def ask(self, request):
        return self.store.answer([request])[0]

    def open(self, setup=LESSON, host="host"):
        return self.ask(opening(setup, host))

    def rooms_of(self, host):
        return self.ask(job(lambda cursor: stored.of_a_desk(cursor, desks.of_device(cursor, host))))

    def propose(self, *what, **how):
        return self.ask(propose(*what, **how))

    def copy(self, room, race=None):
        race = race or Race(room.setup)
        for event in self.ask(ReadEvents(room.code, race.last_event)):
            race.apply(event)
        return race


def propose(room, player, kind, word=0, text="", at=0):
    name = player.title() if kind is EventKind.JOINED else text
    event = Event(kind, "" if player == "host" else player, word, name, server="one", at=at)
    return Submission(Act(room.code, event, player, player), 0)


@pytest.fixture
def server(store):
    return Server(store)


@pytest.fixture
def two_servers(database_url):
    with open_store(database_url) as one, open_store(database_url) as other:
        yield Server(one), Server(other)


def test_a_room_is_found_whole_by_its_code_or_its_key_until_it_expires(two_servers, monkeypatch):
    server, _ = two_servers
    full = SET_WORK._replace(sender="Al", drawn_from=Drawn("a", "b"), hints=2, pupils={"bo": WORDS})
    for setup in (full, SET_WORK._replace(challenge=Challenge(WORDS * 50)), LESSON):
        room = server.open(setup)
        by_code, by_key = (
            EnterRoom(room.code, device="host", player="host"),
            EnterRoom("", room.results_key, "amy"),
        )
        assert server.store.answer([by_code, by_key]) == [(room, True, False), (room, False, False)]
    assert server.ask(EnterRoom("", room.code)) is server.ask(EnterRoom(room.results_key)) is None
    monkeypatch.setattr(clock, "seconds", lambda: room.expires_at)
    assert server.ask(by_code) is None


def test_a_desks_limit_counts_rooms_in_use_and_all_homework(two_servers, monkeypatch):
    server, _ = two_servers
    for pace in (LIVE, HOMEWORK):
        monkeypatch.setitem(LIMITS, pace, LIMITS[pace]._replace(rooms=1))
    for setup in (LESSON, SET_WORK):
        room = server.open(setup)
        server.propose(room, "amy", EventKind.JOINED, at=clock.now())
        server.ask(Report(room.code, 0, "one", {"amy": clock.now()}, clock.now()))
        assert isinstance(server.open(setup), Refused)
        assert server.open(setup, "bo").setup == setup
        server.propose(room, "host", EventKind.CLOSED)
        assert isinstance(server.open(setup), Refused) is (setup is SET_WORK)


def test_rooms_that_were_abandoned_never_block_hosting(server):
    for _ in range(LIMITS[LIVE].rooms + 2):
        room = server.open()
        server.propose(room, "amy", EventKind.JOINED)
    assert len(server.rooms_of("host")) == LIMITS[LIVE].rooms


def listed(server):
    return [(it.code, it.title, it.pace, it.closed) for it in server.rooms_of("host")]


def test_rooms_are_listed_newest_first(server, monkeypatch):
    monkeypatch.setattr(clock, "now", iter(range(100)).__next__)
    titled, untitled = server.open(SET_WORK), server.open(SET_WORK._replace(title=""))
    secret = server.open(LESSON._replace(drawn_from=Drawn("easy")))
    server.open(host="bo")
    server.propose(titled, "host", EventKind.CLOSED)
    assert listed(server) == [
        (secret.code, "", LIVE, False),
        (untitled.code, "", HOMEWORK, False),
        (titled.code, "Sí", HOMEWORK, True),
    ]
    server.propose(titled, "host", EventKind.REOPENED)
    server.store.answer(
        [job(stored.delete, DeleteRoom(room.code, "host")) for room in (secret, untitled)]
    )
    assert listed(server) == [(titled.code, "Sí", HOMEWORK, False)]


def test_events_are_numbered_in_each_room_and_announced(store, monkeypatch):
    notices = []
    monkeypatch.setattr(store.database, "announce", lambda _, notice: notices.append(notice))
    server = Server(store)
    first, second = server.open(), server.open()
    store.answer([propose(first, player, EventKind.JOINED, at=10**12) for player in ("amy", "bo")])
    server.propose(first, "amy", EventKind.JOINED, at=10**12)
    server.propose(second, "bo", EventKind.JOINED)
    assert notices == [f"{first.code}:2", f"{second.code}:1"]
    joined = Event(EventKind.JOINED, "bo", 0, "Bo", "bo", "one", 10**12, 2)
    assert store.answer([ReadEvents(first.code, 1), ReadEvents("gone", 0)]) == [[joined], None]
    server.ask(job(stored.delete, DeleteRoom(first.code, "host")))
    assert (
        server.propose(first, "amy", EventKind.LEFT)
        is server.ask(ReadEvents(first.code, 0))
        is None
    )
    assert len(tables(store)["room_events"]) == 1


def test_a_room_from_a_newer_release_or_a_damaged_one_is_refused_alone(server):
    rooms = [server.open() for _ in range(3)]
    server.propose(rooms[0], "amy", EventKind.JOINED)
    with server.store.transaction(write=True) as cursor:
        cursor.execute("UPDATE room_events SET kind = 'danced'")
        damage = "UPDATE rooms SET setup = replace(setup, ':6,', ':60,') WHERE code = ?"
        cursor.execute(damage, [rooms[1].code])
    newer, damaged, sound = server.store.answer(
        [ReadEvents(rooms[0].code, 0), *(EnterRoom(room.code) for room in rooms[1:])]
    )
    assert "newer version" in newer.reason
    assert "a room is damaged" in str(damaged.reason)
    assert sound.room == rooms[2]


def test_the_store_itself_refuses_what_only_the_host_or_the_seats_player_may_do(server):
    room = server.open()
    server.open(host="amy")
    server.propose(room, "bo", EventKind.JOINED)
    before = tables(server.store)
    for kind in EventKind:
        answer = server.ask(Submission(Act(room.code, Event(kind, "bo", 1, "a"), "amy", "amy"), 0))
        assert str(answer) == str(ONLY_THE_HOST)
    assert str(server.ask(job(stored.delete, DeleteRoom(room.code, "amy")))) == str(ONLY_THE_HOST)
    assert tables(server.store) == before


def test_two_servers_that_take_one_pupils_moves_in_turn_mark_each_word_once(two_servers):
    one, other = two_servers
    room = one.open(SET_WORK)
    one.propose(room, "amy", EventKind.JOINED)
    for word, letters in ((1, "zaño"), (2, "sol"), (3, "m")):
        for letter in letters:
            for server in two_servers:
                server.propose(room, "amy", EventKind.GUESSED, word, letter)
    outcomes = sorted(other.ask(ReadOutcomes(room.code)))
    assert [(it.word, it.found, it.misses) for it in outcomes] == [
        ("año", True, 1),
        ("sol", True, 0),
    ]
    kinds = [event.kind for event in other.ask(ReadEvents(room.code, 0))]
    assert kinds == [EventKind.JOINED, EventKind.FINISHED, EventKind.GUESSED]


def test_a_move_that_was_rolled_back_can_be_made_again(server, monkeypatch):
    def cut_off(*_):
        raise StoreError("cut off")

    room = server.open(SET_WORK)
    server.propose(room, "amy", EventKind.JOINED)
    with monkeypatch.context() as outage, pytest.raises(StoreError):
        outage.setattr("hangman_cli.game.storage.outcomes.write", cut_off)
        server.propose(room, "amy", EventKind.GAVE_UP, 1)
    server.propose(room, "amy", EventKind.ANSWERED, 1, "año")
    assert [it.found for it in server.ask(ReadOutcomes(room.code))] == [True]


def test_a_poll_in_the_same_batch_does_not_hide_the_move_that_ends_a_word(server):
    room = server.open(SET_WORK)
    server.propose(room, "amy", EventKind.JOINED)
    race = server.copy(room)
    batch = [ReadEvents(room.code, 1), propose(room, "amy", EventKind.ANSWERED, 1, "año")]
    for events in server.store.answer(batch):
        for event in events:
            if event.number > race.last_event:
                race.apply(event)
    assert race.work("amy", 1).right


def test_the_clock_pauses_while_the_only_server_is_down(server):
    room = server.open()
    server.propose(room, "amy", EventKind.JOINED, at=1000)
    server.propose(room, "host", EventKind.STARTED, 1, at=1000)
    server.ask(Report(room.code, 0, "one", {"amy": 2000}, 2000))
    server.store.on_rollback()  # A new process has no races in memory.
    server.ask(Report(room.code, 0, "new", {}, 602_000))
    pace = server.copy(room).pace
    assert (pace.phase, pace.deadline) == (Phase.PLAYING, 602_000 + 89_000)
    assert server.ask(ReadOutcomes(room.code)) == []


@pytest.mark.parametrize("is_in_a_word", [True, False])
def test_an_outage_drops_nobody_on_the_server_that_is_second_to_report(two_servers, is_in_a_word):
    one, other = two_servers
    room = one.open()
    one.propose(room, "amy", EventKind.JOINED, at=1000)
    if is_in_a_word:
        one.propose(room, "host", EventKind.STARTED, 1, at=1000)
    one.ask(Report(room.code, 0, "one", {"amy": 2000}, 2000))
    for at, here in ((12_000, ["amy"]), (14_000, ["amy"]), (16_000, ["amy"]), (16_100, [])):
        other.ask(Report(room.code, 0, "other", {}, at))
        assert [seat.player for seat in other.copy(room).roster.here()] == here, at


def test_an_erased_player_leaves_even_a_copy_that_is_far_behind(server):
    room = server.open()
    server.propose(room, "amy", EventKind.JOINED)
    behind = server.copy(room)
    for kind in (EventKind.LEFT, EventKind.JOINED):
        server.propose(room, "amy", kind)
    server.ask(Forget("amy", "amy"))
    assert server.copy(room, behind).roster.seats == {}
    assert "no longer on this device" in str(server.propose(room, "amy", EventKind.JOINED))


def test_a_later_version_of_the_setup_leaves_finished_homework_finished(server, monkeypatch):
    room = server.open(SET_WORK)
    server.propose(room, "amy", EventKind.JOINED)
    server.propose(room, "amy", EventKind.ANSWERED, 1, "año")
    before = tables(server.store)
    monkeypatch.setattr(room_setup, "VERSION", room_setup.VERSION + 1)
    assert not server.ask(EnterRoom(room.code)).needs_upgrading
    server.ask(job(room_upgrade.upgrade, room.code))
    assert tables(server.store) == before
    assert server.copy(room).word_for("amy") == 2
