"""Rooms and their events. A room's setup is JSON, at version 1; its events are rows."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence

from hangman_cli.model.sentence import Refused
from hangman_cli.rules.challenge import Challenge, check
from hangman_cli.rules.entry import clean_entry
from hangman_cli.rules.race import MAX_HOMEWORK_WORDS, Event, Kind, Setup
from hangman_cli.storage import sql
from hangman_cli.storage.database import Cursor
from hangman_cli.storage.errors import Unreadable
from hangman_cli.storage.fields import Fields, to_json
from hangman_cli.storage.requests import Failed
from hangman_cli.storage.room_requests import (
    AppendEvent,
    CreateRoom,
    DeleteRoom,
    FindRoom,
    Listed,
    ListHomework,
    ReadEvents,
    StoredRoom,
)

VERSION = 1
EVENTS_AT_ONCE = 2000

_KINDS = {
    "joined": Kind.JOINED,
    "left": Kind.LEFT,
    "started": Kind.STARTED,
    "guessed": Kind.GUESSED,
    "answered": Kind.ANSWERED,
    "hinted": Kind.HINTED,
    "gave up": Kind.GAVE_UP,
    "ended": Kind.ENDED,
    "kicked": Kind.KICKED,
    "paused": Kind.PAUSED,
    "closed": Kind.CLOSED,
    "reopened": Kind.REOPENED,
    "continued": Kind.CONTINUED,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_EVENT = "code, number, kind, player, word, text, connection, at"


def create(cursor: Cursor, request: CreateRoom) -> bool | None:
    code, results_key, host, setup, expires_at = request.room
    if sql.select(cursor, "SELECT 1 FROM rooms WHERE code = ?", code):
        return None
    # Closed homework still takes room; a live room that has ended does not.
    query = "SELECT count(*) FROM rooms WHERE scope = ? AND homework = ? AND closed <= homework"
    [(count,)] = sql.select(
        cursor, f"{query} AND expires_at > ?", host[1], int(setup.homework), int(time.time())
    )
    if count >= request.most:
        return False
    columns = "code, results_key, who, scope, homework, title, setup, closed, expires_at"
    title = setup.title or ", ".join(entry.word for entry in setup.challenge.entries[:3])[:40]
    row = code, results_key, *host, setup.homework, title, _dump(setup), False, expires_at
    sql.insert(cursor, "rooms", columns, [row])
    return True


def find(cursor: Cursor, request: FindRoom) -> StoredRoom | None:
    query = f"""SELECT code, results_key, who, scope, setup, expires_at FROM rooms
                WHERE {"code" if request.code else "results_key"} = ? AND expires_at > ?"""
    found = sql.select(cursor, query, request.code or request.results_key, int(time.time()))
    for code, results_key, who, scope, setup, expires_at in found:
        return StoredRoom(code, results_key, (who, scope), _load(setup), expires_at)
    return None


def list_homework(cursor: Cursor, request: ListHomework) -> list[Listed]:
    query = """SELECT code, title, closed FROM rooms WHERE who = ? AND scope = ? AND homework = 1
               AND expires_at > ? ORDER BY expires_at DESC, code"""
    found = sql.select(cursor, query, *request.host, int(time.time()))
    return [Listed(code, title, bool(closed)) for code, title, closed in found]


def delete(cursor: Cursor, request: DeleteRoom) -> None:
    delete_where(cursor, "code = ?", request.code)


def delete_where(cursor: Cursor, condition: str, value: object) -> None:
    cursor.execute(
        f"DELETE FROM room_events WHERE code IN (SELECT code FROM rooms WHERE {condition})", [value]
    )
    cursor.execute(f"DELETE FROM rooms WHERE {condition}", [value])


def exchange(
    announce: Callable[[Cursor, str], None],
    cursor: Cursor,
    requests: Sequence[AppendEvent | ReadEvents],
) -> list[object]:
    """Appends and reads for any number of rooms, with a few statements in all."""
    query = """SELECT code, (SELECT max(number) FROM room_events AS e WHERE e.code = r.code)
               FROM rooms AS r"""
    stored = sql.matching(cursor, query, "code", [(each.code,) for each in requests])
    last = {code: number or 0 for code, number in stored}
    after: dict[str, int] = {}
    for each in requests:
        after[each.code] = min(each.after, after.get(each.code, each.after))
    events = _read(cursor, {code: after[code] for code in last if after[code] < last[code]})
    rows = []
    for each in requests:
        if isinstance(each, AppendEvent) and each.code in last:
            last[each.code] += 1
            kind, player, word, text, connection, at = each.event
            rows.append(
                (each.code, last[each.code], _NAMES[kind], player, word, text, connection, at)
            )
            if kind in (Kind.CLOSED, Kind.REOPENED):
                cursor.execute(
                    "UPDATE rooms SET closed = ? WHERE code = ?",
                    [int(kind is Kind.CLOSED), each.code],
                )
    sql.insert(cursor, "room_events", _EVENT, rows)
    for row in rows:
        events[row[0]].append(row)
    appended = sorted({row[0] for row in rows})
    for start in range(0, len(appended), 200):  # A notice holds under 8,000 bytes.
        announce(cursor, " ".join(f"{code}:{last[code]}" for code in appended[start : start + 200]))
    answers = {code: _events(events[code]) for code in last}
    return [answers.get(each.code) for each in requests]


def _read(cursor: Cursor, after: dict[str, int]) -> dict[str, list[sql.Row]]:
    found: dict[str, list[sql.Row]] = defaultdict(list)
    rooms = list(after.items())
    for start in range(0, len(rooms), sql.ROWS_A_STATEMENT):
        some = rooms[start : start + sql.ROWS_A_STATEMENT]
        ranges = " OR ".join(["(code = ? AND number > ? AND number <= ?)"] * len(some))
        values = (value for code, n in some for value in (code, n, n + EVENTS_AT_ONCE))
        for row in sorted(
            sql.select(cursor, f"SELECT {_EVENT} FROM room_events WHERE {ranges}", *values)
        ):
            found[row[0]].append(row)
    return found


def _events(rows: list[sql.Row]) -> list[tuple[int, Event]] | Failed:
    if any(row[2] not in _KINDS for row in rows):
        return Failed("a room was played in by a newer version of Hangman")
    return [
        (number, Event(_KINDS[kind], player, word, text, connection, at))
        for _, number, kind, player, word, text, connection, at in rows
    ]


def _dump(setup: Setup) -> str:
    challenge = setup.challenge
    return to_json(
        {
            "version": VERSION,
            "entries": [[entry.word, entry.clue] for entry in challenge.entries],
            "lives": challenge.lives,
            "strict_accents": challenge.strict_accents,
            "picture": challenge.picture,
            "language": challenge.language,
            "title": setup.title,
            "homework": setup.homework,
            "seconds": setup.seconds,
            "sender": setup.sender,
            "drawn_from": setup.drawn_from
            and {"difficulty": setup.drawn_from[0], "category": setup.drawn_from[1]},
        }
    )


def _load(text: str) -> Setup:
    state, _ = Fields.from_json(text, VERSION)
    try:
        challenge = Challenge(
            entries=tuple(clean_entry(*entry) for entry in state.rows("entries", str, str)),
            lives=state.get("lives", int),
            strict_accents=state.get("strict_accents", bool),
            picture=state.get("picture", str),
            language=state.get("language", str),
        )
        check(challenge, MAX_HOMEWORK_WORDS)
    except Refused as refusal:
        raise Unreadable(f"a room is damaged ({refusal})") from None
    source = state.group("drawn_from") if state.has("drawn_from") else None
    return Setup(
        challenge,
        title=state.get("title", str),
        homework=state.get("homework", bool),
        seconds=state.get("seconds", int),
        sender=state.get("sender", str),
        drawn_from=(source.get("difficulty", str), source.get("category", str)) if source else None,
    )
