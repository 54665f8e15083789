"""Rooms: opening, finding, listing and deleting them."""

import secrets
from collections.abc import Iterable, Sequence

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
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIMITS, LIVE, Setup
from hangman_cli.classroom.rooms.storage import room_log, room_setup
from hangman_cli.classroom.rooms.storage.records import Found, RoomSummary
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import Failed
from hangman_cli.lists.kept import numbered
from hangman_cli.lists.storage import of_a_player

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
_COUNTS = "(rooms.class = '' OR {} IN (SELECT player FROM pupils WHERE class = rooms.class))"
_REMOVED = """SELECT player FROM room_events
    WHERE code = rooms.code AND kind IN ('removed', 'readmitted')
    GROUP BY player HAVING max(CASE kind WHEN 'removed' THEN number END) = max(number)"""
# How many have made a move or finished a word, with merged rows as one.
_BEGUN = f"""SELECT count(DISTINCT coalesce(same_as, player)) FROM seats
    LEFT JOIN merges USING (code, player)
    WHERE code = rooms.code AND {_COUNTS.format("coalesce(same_as, player)")}
    AND player NOT IN ({_REMOVED}) AND player IN (
        SELECT player FROM outcomes WHERE room = rooms.code AND room <> '' UNION
        SELECT player FROM room_events WHERE code = rooms.code
            AND kind IN ({room_log.MOVE_KINDS}))"""


def create(cursor: Cursor, request: OpenRoom) -> StoredRoom:
    """Opens a room on the device's desk. One that follows a class's room is that class's too."""
    is_for_a_friend = bool(request.setup.sender)
    desk = (
        of_a_player(request.player) if is_for_a_friend else desks.own_or_new(cursor, request.device)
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
    desks.check_size(cursor, desk)
    if class_id:
        titles = [
            it for (it,) in sql.select(cursor, "SELECT title FROM rooms WHERE class = ?", class_id)
        ]
        if len(titles) >= classes.MAX_HOMEWORK:
            raise Refused(classes.TOO_MUCH_HOMEWORK)
        # A class's CSV knows work only by its title.
        setup = setup._replace(title=numbered(setup.title, titles))
        if setup.pace == LIVE:
            pupils = sql.select(cursor, "SELECT player FROM pupils WHERE class = ?", class_id)
            setup = setup._replace(pupils={pupil: () for (pupil,) in pupils})
        expires_at = WITH_ITS_CLASS
    else:
        _make_space(cursor, desk, setup.pace)
        expires_at = clock.seconds() + 3600 * LIMITS[setup.pace].hours
    room = StoredRoom(_unused_code(cursor), secrets.token_urlsafe(18), desk, setup, expires_at)
    kind = setup.pace, bool(setup.sender), "", ""
    row = room.code, room.results_key, desk, host, *kind, False, clock.now(), expires_at
    sql.insert(cursor, "rooms", _COLUMNS, [(*row, class_id, due, setup.activity)])
    room_setup.store(cursor, room.code, setup)
    reserve_seats(cursor, room.code, setup, setup.pupils or ())
    return room


def reserve_seats(cursor: Cursor, code: str, setup: Setup, pupils: Iterable[str]) -> None:
    """A seat with the number 0 has not been taken yet. Words to do put it on its pupil's menu."""
    is_homework = setup.pace == HOMEWORK
    seats = [(it, code, 0, len(setup.entries_for(it)) if is_homework else 0) for it in pupils]
    sql.insert(cursor, "seats", "player, code, number, to_do", seats, "ON CONFLICT DO NOTHING")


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
            held = desk_of.get(request.device), of_a_player(request.player)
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
        SELECT setup, closed, rooms.code, rooms.title, pace, activity, opened_at, expires_at, due,
            (SELECT count(*) FROM seats WHERE code = rooms.code AND {_COUNTS.format("player")}),
            ({_BEGUN}),
            class, coalesce(classes.title, ''), coalesce(classes.code, '')
        FROM rooms LEFT JOIN classes ON classes.id = class WHERE {condition} AND expires_at > ?
        ORDER BY opened_at DESC, rooms.code"""
    return [
        RoomSummary(room_setup.size_of(text), bool(closed), *rest)
        for text, closed, *rest in sql.select(cursor, query, *values, clock.seconds())
    ]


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
        if desk not in (desks.of_device(cursor, request.device), of_a_player(request.player)):
            raise Refused(ONLY_THE_HOST)
        delete_with_results(cursor, "code = ?", request.code)


def delete_with_results(cursor: Cursor, condition: str, *values: object) -> None:
    """Deletes a room at a time, so that no one statement takes long."""
    for (code,) in sql.select(cursor, f"SELECT code FROM rooms WHERE {condition}", *values):
        cursor.execute("DELETE FROM outcomes WHERE room <> '' AND room = ?", [code])
    _delete(cursor, condition, *values)


def expire(cursor: Cursor, condition: str, *values: object) -> None:
    """What a player did there stays theirs, so that their words still come back to them."""
    codes = f"SELECT code FROM rooms WHERE {condition}"
    cursor.execute(f"UPDATE outcomes SET room = '' WHERE room <> '' AND room IN ({codes})", values)
    _delete(cursor, condition, *values)


def drop_unused_versions(cursor: Cursor, desk: str) -> None:
    in_use = "SELECT list_version FROM rooms WHERE desk = ?"
    cursor.execute(
        f"DELETE FROM list_versions WHERE owner = ? AND digest NOT IN ({in_use})", [desk, desk]
    )


def _delete(cursor: Cursor, condition: str, *values: object) -> None:
    if not (
        owners := sql.select(cursor, f"SELECT DISTINCT desk FROM rooms WHERE {condition}", *values)
    ):
        return
    for table in ("room_events", "seats", "reports", "merges"):
        cursor.execute(
            f"DELETE FROM {table} WHERE code IN (SELECT code FROM rooms WHERE {condition})", values
        )
    cursor.execute(f"DELETE FROM rooms WHERE {condition}", values)
    for (desk,) in owners:
        drop_unused_versions(cursor, desk)


def _look_up(cursor: Cursor, code: str, results_key: str) -> Found | Failed | None:
    query = f"""SELECT code, results_key, desk, setup, words, expires_at,
                    (SELECT code FROM classes WHERE id = class)
                FROM {room_setup.WITH_WORDS}
                WHERE {"code" if code else "results_key"} = ? AND expires_at > ?"""
    found = sql.select(cursor, query, code or results_key, clock.seconds())
    if not found:
        return None
    [(code, results_key, desk, text, words, expires_at, door)] = found
    try:
        setup, version = room_setup.load(text, words)
    except Unreadable as error:
        return Failed(str(error))
    room = StoredRoom(code, results_key, desk, setup, expires_at, door or "")
    return Found(room, is_host=False, needs_upgrading=version == room_setup.UNJUDGED)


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
    query = """SELECT code FROM rooms WHERE desk = ? AND pace = ? AND expires_at > ?
               AND class = '' AND (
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
