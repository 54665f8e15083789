"""Players and their settings, in SQL that both databases share."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from hangman_cli.model.text import name_key
from hangman_cli.rules.scoring import Record
from hangman_cli.storage import games, rows, sql
from hangman_cli.storage.database import Cursor
from hangman_cli.storage.errors import Unreadable
from hangman_cli.storage.requests import (
    Failed,
    LoadDailies,
    LoadPlayer,
    LoadSettings,
    LoadStandings,
    Player,
    Profile,
    Rename,
    SaveSettings,
    Standing,
)

RECENT_WORDS = 200
_PLAYER = "who = ? AND scope = ?"
_TABLES = ("players", "results", "saved")


def readable(read: Callable[[], object]) -> object:
    """A damaged row fails its own request, and no other in the batch."""
    try:
        return read()
    except Unreadable as error:
        return Failed(str(error))


def load_settings(cursor: Cursor, requests: Sequence[LoadSettings]) -> list[object]:
    query = f"SELECT scope, {rows.SETTINGS} FROM preferences"
    found = {scope: row for scope, *row in sql.matching(cursor, query, "scope", requests)}
    return [
        readable(partial(rows.to_settings, found[scope])) if scope in found else None
        for (scope,) in requests
    ]


def save_settings(cursor: Cursor, requests: Sequence[SaveSettings]) -> list[object]:
    latest = [
        (scope, name_key(settings.name), time.time_ns(), *rows.from_settings(settings))
        for scope, settings in dict(requests).items()
    ]
    sql.upsert(cursor, "preferences", "scope", f"who, saved_at, {rows.SETTINGS}", latest)
    return [None] * len(requests)


def load_players(cursor: Cursor, requests: Sequence[LoadPlayer]) -> list[object]:
    players = [request.player for request in requests]
    records, saved = games.record_rows(cursor, players), defaultdict(list)
    query = "SELECT saved_at, who, scope, slot, state FROM saved"
    found = sql.matching(cursor, query, "who, scope", (player.key for player in players))
    for _, who, scope, key, state in sorted(found):
        saved[who, scope].append((key, state))

    def profile(player: Player) -> Profile:
        if player.key not in records:
            return Profile(Record(player.name), (), saved[player.key])
        query = f"SELECT word FROM results WHERE {_PLAYER} ORDER BY number DESC LIMIT ?"
        recent = [word for (word,) in sql.select(cursor, query, *player.key, RECENT_WORDS)]
        return Profile(rows.to_record(records[player.key]), recent, saved[player.key])

    return [readable(partial(profile, player)) for player in players]


def load_standings(cursor: Cursor, request: LoadStandings) -> list[Standing]:
    query = f"""SELECT who, scope, {rows.RECORD} FROM players
                ORDER BY points DESC, won DESC, who, scope LIMIT ?"""
    key = request.player.key
    standings = [
        Standing(place, rows.to_record(row), (who, scope) == key)
        for place, (who, scope, *row) in enumerate(sql.select(cursor, query, request.leaders), 1)
    ]
    row = games.record_rows(cursor, [request.player]).get(key)
    if row and not any(standing.own for standing in standings):
        own = rows.to_record(row)
        query = """SELECT count(*) FROM players WHERE (points, won) > (?, ?)
                   OR (points = ? AND won = ? AND (who, scope) < (?, ?))"""
        [(ahead,)] = sql.select(cursor, query, *(own.points, own.won) * 2, *key)
        standings.append(Standing(ahead + 1, own, own=True))
    return standings


def load_dailies(cursor: Cursor, request: LoadDailies) -> object:
    query = f"SELECT {rows.RESULT} FROM results WHERE {_PLAYER} AND substr(round_id, 1, 6) = ?"
    return list(map(rows.to_result, sql.select(cursor, query, *request.player.key, "daily-")))


def rename(cursor: Cursor, request: Rename) -> bool:
    old, new = request.player, request.player._replace(name=request.name)
    if new.key != old.key and _holds(cursor, _PLAYER, *new.key):
        return False
    for table in (*_TABLES, "rooms"):
        cursor.execute(f"UPDATE {table} SET who = ? WHERE {_PLAYER}", [new.key[0], *old.key])
    cursor.execute(f"UPDATE players SET name = ? WHERE {_PLAYER}", [new.name, *new.key])
    change = f"UPDATE preferences SET who = ?, name = ? WHERE {_PLAYER}"
    cursor.execute(change, [new.key[0], new.name, *old.key])
    return True


def forget_name(cursor: Cursor, name: str) -> bool:
    """Removes everything kept under a name; False if there was nothing."""
    who = name_key(name)
    remembered = sql.select(cursor, "SELECT 1 FROM preferences WHERE who = ? LIMIT 1", who)
    found = bool(remembered) or _holds(cursor, "who = ?", who)
    for table in _TABLES:
        cursor.execute(f"DELETE FROM {table} WHERE who = ?", [who])
    cursor.execute("UPDATE preferences SET who = '', name = '' WHERE who = ?", [who])
    return found


def _holds(cursor: Cursor, condition: str, *values: str) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE {condition} LIMIT 1" for table in _TABLES)
    return any(sql.select(cursor, query, *values) for query in queries)
