"""Rooms: opening, finding, listing and deleting them."""

import secrets
from collections.abc import Sequence

from hangman_cli.classroom import desks
from hangman_cli.classroom import rules as classes
from hangman_cli.classroom.rooms.requests import (
    DeleteRoom,
    EnterRoom,
    NoteSeen,
    OpenRoom,
    ReadOutcomes,
    StoredRoom,
)
from hangman_cli.classroom.rooms.rules.powers import ONLY_THE_HOST
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.referee import Referee
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS, MAX_TITLE, Setup
from hangman_cli.classroom.rooms.storage import room_log, room_setup
from hangman_cli.classroom.rooms.storage.records import Found, RoomSummary
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import Failed

# No two that look alike, and no vowels to spell a word with.
CODE_CHARACTERS = "BCDFHJKMNPQRTVWXY34679"
CODE_LENGTH = 6
IN_USE = 10_000  # A live room is in use for this many milliseconds after a server's report.
WITH_ITS_CLASS = 2**40  # The expiry of a class's room, which goes only when the class does.
RECENT = 14 * 24 * 3600 * 1000  # milliseconds


_COLUMNS = (
    "code, results_key, desk, host, pace, for_a_friend, title, setup, closed, opened_at, "
    "expires_at, class, due, activity"
)
# A guest in a class's live room is not one of that class.
_COUNTS = "(rooms.class = '' OR player IN (SELECT player FROM pupils WHERE class = rooms.class))"
_REMOVED = """SELECT player FROM room_events
    WHERE code = rooms.code AND kind IN ('removed', 'readmitted')
    GROUP BY player HAVING max(CASE kind WHEN 'removed' THEN number END) = max(number)"""
# How many have made a move or finished a word, with merged rows as one.
_BEGUN = f"""SELECT count(DISTINCT coalesce(same_as, player)) FROM seats
    LEFT JOIN merges USING (code, player)
    WHERE code = rooms.code AND {_COUNTS} AND player NOT IN ({_REMOVED}) AND player IN (
        SELECT player FROM outcomes WHERE room = rooms.code AND room <> '' UNION
        SELECT player FROM room_events WHERE code = rooms.code
            AND kind IN ({room_log.MOVE_KINDS}))"""


def create(cursor: Cursor, request: OpenRoom) -> StoredRoom:
    """Opens a room on the device's desk. One that follows a class's room is that class's too."""
    is_for_a_friend = bool(request.setup.sender)
    desk = (
        desks.of_a_player(request.player)
        if is_for_a_friend
        else desks.own_or_new(cursor, request.device)
    )
    query = "SELECT class FROM rooms WHERE code = ? AND desk = ?"
    [(class_id,)] = sql.select(cursor, query, request.follows, desk) or [("",)]
    room = add(cursor, request.setup, desk, request.player, class_id)
    for earlier in by_code(cursor, [request.follows]).values():
        referee = Referee(Race(room.setup))
        referee.carry_over(room_log.replay(cursor, earlier), clock.now())
        room_log.write(cursor, {room.code: referee})
    return room


def add(
    cursor: Cursor, setup: Setup, desk: str, host: str = "", class_id: str = "", due: str = ""
) -> StoredRoom:
    if class_id:
        _check_space_in_class(cursor, class_id)
        setup = setup._replace(title=_told_apart(cursor, class_id, setup.title))
        expires_at = WITH_ITS_CLASS
    else:
        _make_space(cursor, desk, setup.pace)
        expires_at = clock.seconds() + 3600 * LIMITS[setup.pace].hours
    room = StoredRoom(_unused_code(cursor), secrets.token_urlsafe(18), desk, setup, expires_at)
    kind = setup.pace, bool(setup.sender), setup.title, room_setup.dump(setup)
    row = room.code, room.results_key, desk, host, *kind, False, clock.now(), expires_at
    sql.insert(cursor, "rooms", _COLUMNS, [(*row, class_id, due, setup.activity)])
    if class_id:
        _reserve_seats(cursor, room, class_id)
    return room


def _reserve_seats(cursor: Cursor, room: StoredRoom, class_id: str) -> None:
    """A seat with the number 0 has not been taken yet. Words to do put it on its pupil's menu."""
    if room.setup.pupils is None:
        pupils = sql.select(cursor, "SELECT player FROM pupils WHERE class = ?", class_id)
        to_do = {pupil: 0 for (pupil,) in pupils}
    else:
        to_do = {pupil: len(room.setup.entries_for(pupil)) for pupil in room.setup.pupils}
    seats = [(pupil, room.code, 0, words) for pupil, words in to_do.items()]
    sql.insert(cursor, "seats", "player, code, number, to_do", seats)


def find(cursor: Cursor, requests: Sequence[EnterRoom]) -> list[Found | Failed | None]:
    """Looks each room up once, however many ask for it."""
    desk_of = desks.of_devices(cursor, [it.device for it in requests if it.device])
    rooms = {
        wanted: _look_up(cursor, *wanted)
        for wanted in {(it.code, it.results_key) for it in requests}
    }

    def answer(request: EnterRoom) -> Found | Failed | None:
        found = rooms[request.code, request.results_key]
        if isinstance(found, Found):
            held = desk_of.get(request.device), desks.of_a_player(request.player)
            return found._replace(is_host=found.room.desk in held)
        return found

    return list(map(answer, requests))


def by_code(cursor: Cursor, codes: Sequence[str]) -> dict[str, StoredRoom]:
    found = {code: _look_up(cursor, code, "") for code in codes if code}
    return {code: it.room for code, it in found.items() if isinstance(it, Found)}


def of_a_desk(cursor: Cursor, desk: str) -> Sequence[RoomSummary]:
    """Its rooms, the newest first. Of a class's homework, only the recent."""
    condition = "rooms.desk = ? AND (class = '' OR opened_at > ?)"
    return listed(cursor, condition, desk, clock.now() - RECENT)


def listed(cursor: Cursor, condition: str, *values: object) -> Sequence[RoomSummary]:
    query = f"""
        SELECT rooms.code, setup, closed, opened_at, expires_at, due,
            class, classes.title, classes.code,
            (SELECT count(*) FROM seats WHERE code = rooms.code AND {_COUNTS}), ({_BEGUN})
        FROM rooms LEFT JOIN classes ON classes.id = class WHERE {condition} AND expires_at > ?
        ORDER BY opened_at DESC, rooms.code"""
    return [_listed(row) for row in sql.select(cursor, query, *values, clock.seconds())]


def _listed(row: sql.Row) -> RoomSummary:
    code, text, closed, opened_at, expires_at, due, *of_its_class, seats, begun = row
    class_id, class_title, class_code = of_its_class
    setup, _ = room_setup.load(text)
    return RoomSummary(
        code,
        setup.title or _first_words(setup),
        setup.pace,
        setup.activity,
        bool(closed),
        day=clock.day_of(opened_at),
        last_day="" if class_id else clock.day_of(1000 * expires_at),
        due=due,
        words=len(setup.challenge.entries),
        seats=seats,
        begun=begun,
        class_id=class_id,
        class_title=class_title or "",
        class_code=class_code or "",
    )


def read_outcomes(cursor: Cursor, request: ReadOutcomes) -> Sequence[Outcome]:
    if request.player:
        return outcomes.read(cursor, "player = ? AND room = ?", request.player, request.code)
    return outcomes.read(cursor, "room = ? AND room <> ''", request.code)


def note_seen(cursor: Cursor, request: NoteSeen) -> None:
    query = "UPDATE rooms SET results_seen = ? WHERE code = ?"
    cursor.execute(query, [request.results, request.code])


def delete(cursor: Cursor, request: DeleteRoom) -> None:
    query = "SELECT desk FROM rooms WHERE code = ?"
    for (desk,) in sql.select(cursor, query, request.code):
        if desk not in (desks.of_device(cursor, request.device), desks.of_a_player(request.player)):
            raise Refused(ONLY_THE_HOST)
        delete_with_results(cursor, "code = ?", request.code)


def delete_with_results(cursor: Cursor, condition: str, *values: object) -> None:
    codes = f"SELECT code FROM rooms WHERE {condition}"
    cursor.execute(f"DELETE FROM outcomes WHERE room <> '' AND room IN ({codes})", values)
    _delete(cursor, condition, *values)


def expire(cursor: Cursor, condition: str, *values: object) -> None:
    """What a player did there stays theirs, so that their words still come back to them."""
    codes = f"SELECT code FROM rooms WHERE {condition}"
    cursor.execute(f"UPDATE outcomes SET room = '' WHERE room <> '' AND room IN ({codes})", values)
    _delete(cursor, condition, *values)


def _delete(cursor: Cursor, condition: str, *values: object) -> None:
    for table in ("room_events", "seats", "reports", "merges"):
        cursor.execute(
            f"DELETE FROM {table} WHERE code IN (SELECT code FROM rooms WHERE {condition})", values
        )
    cursor.execute(f"DELETE FROM rooms WHERE {condition}", values)


def _look_up(cursor: Cursor, code: str, results_key: str) -> Found | Failed | None:
    query = f"""SELECT code, results_key, desk, setup, expires_at FROM rooms
                WHERE {"code" if code else "results_key"} = ? AND expires_at > ?"""
    found = sql.select(cursor, query, code or results_key, clock.seconds())
    if not found:
        return None
    [(code, results_key, desk, text, expires_at)] = found
    try:
        setup, version = room_setup.load(text)
    except Unreadable as error:
        return Failed(str(error))
    room = StoredRoom(code, results_key, desk, setup, expires_at)
    return Found(room, is_host=False, needs_upgrading=version == room_setup.UNJUDGED)


def _check_space_in_class(cursor: Cursor, class_id: str) -> None:
    [(count,)] = sql.select(cursor, "SELECT count(*) FROM rooms WHERE class = ?", class_id)
    if count >= classes.MAX_HOMEWORK:
        raise Refused(classes.TOO_MUCH_HOMEWORK)


def _told_apart(cursor: Cursor, class_id: str, title: str) -> str:
    """The title, numbered if it is taken. A class's CSV knows work only by its title."""
    found = sql.select(cursor, "SELECT title FROM rooms WHERE class = ?", class_id)
    taken, numbered, number = {each for (each,) in found}, title, 1
    while numbered in taken:
        number += 1
        ending = f" ({number})"
        numbered = title[: MAX_TITLE - len(ending)] + ending
    return numbered


def _make_space(cursor: Cursor, desk: str, pace: str) -> None:
    """Frees a place on a full desk by dropping a live room that nobody is in, or refuses."""
    most = LIMITS[pace].rooms
    query = """SELECT count(*) FROM rooms
               WHERE desk = ? AND pace = ? AND expires_at > ? AND class = ''"""
    [(count,)] = sql.select(cursor, query, desk, pace, clock.seconds())
    if count < most:
        return
    if pace == HOMEWORK:
        raise Refused("You have set {most} pieces of homework. Delete one first.", most=most)
    query = """SELECT code FROM rooms WHERE desk = ? AND pace = ? AND expires_at > ? AND (
                   closed = 1
                   OR NOT EXISTS (SELECT 1 FROM seats WHERE code = rooms.code)
                   OR NOT EXISTS (SELECT 1 FROM reports WHERE code = rooms.code AND at > ?))
               ORDER BY EXISTS (SELECT 1 FROM seats WHERE code = rooms.code), opened_at LIMIT 1"""
    spare = sql.select(cursor, query, desk, pace, clock.seconds(), clock.now() - IN_USE)
    if not spare:
        raise Refused("You have {most} rooms open. End one first.", most=most)
    expire(cursor, "code = ?", spare[0][0])


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(length))


def _unused_code(cursor: Cursor) -> str:
    while True:
        code = new_code(CODE_LENGTH)
        if not sql.select(cursor, "SELECT 1 FROM rooms WHERE code = ?", code):
            return code


def _first_words(setup: Setup) -> str:
    """What names a room that has no title, unless its host may be guessing at them."""
    if setup.drawn_from and setup.pace != HOMEWORK:
        return ""
    return ", ".join(entry.word for entry in setup.challenge.entries[:3])[:40]
