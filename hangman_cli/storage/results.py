"""Counting finished rounds. Many are counted with as few statements as one."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from hangman_cli.model.scoring import Record, Result
from hangman_cli.storage import sql
from hangman_cli.storage.database import Cursor
from hangman_cli.storage.values import Finished, Player

RECORD_COLUMNS = ", ".join(Record._fields)
RESULT_COLUMNS = ", ".join(Result._fields)

_PLAYER = ("who", "scope")
_ROUND = (*_PLAYER, "round_id")


def count(cursor: Cursor, finished: Sequence[Finished]) -> list[Record]:
    """Counts each round once, however often it is told, and retires its saved copy."""
    records = _lock_records(cursor, [each.player for each in finished])
    rounds = [(*player.key, result.round_id) for player, result, _ in finished]
    counted = sql.matching(
        cursor, "SELECT who, scope, round_id, abandoned FROM results", _ROUND, rounds
    )
    abandoned = {(who, scope, round_id): flag for who, scope, round_id, flag in counted}
    rows: list[Sequence[object]] = []
    for (player, result, _), key in zip(finished, rounds, strict=True):
        if key not in abandoned:
            record = records[player.key] = records[player.key].after(result)
            rows.append((*player.key, *result, record.played))
            abandoned[key] = result.abandoned
        elif abandoned[key] and not result.abandoned:
            _insert(cursor, rows)
            rows = []
            records[player.key] = _overrule(cursor, player, result, records[player.key].name)
            abandoned[key] = False
    _insert(cursor, rows)
    totals = [(*key, *_record_row(record)) for key, record in records.items()]
    sql.upsert(cursor, "players", (*_PLAYER, *Record._fields), 2, totals)
    # A player's own result hides their saved copy, until the next round replaces it.
    saved = [
        (*saved_by.key, result.round_id)
        for player, result, saved_by in finished
        if result.abandoned or saved_by.key != player.key
    ]
    sql.delete(cursor, "saved", _ROUND, saved)
    return [records[each.player.key] for each in finished]


def of(cursor: Cursor, player: Player, clause: str, *values: object) -> list[Result]:
    query = f"SELECT {RESULT_COLUMNS} FROM results WHERE who = ? AND scope = ? {clause}"
    return [Result(*row) for row in sql.select(cursor, query, *player.key, *values)]


def records_of(cursor: Cursor, players: Sequence[Player]) -> dict[tuple[str, str], Record]:
    query = f"SELECT who, scope, {RECORD_COLUMNS} FROM players"
    rows = sql.matching(cursor, query, _PLAYER, [player.key for player in players])
    return {(who, scope): read_record(row) for who, scope, *row in rows}


def read_record(row: Sequence[Any]) -> Record:
    name, played, won, points, streak, best, wins = row
    totals = int(played), int(won), int(points), int(streak), int(best)
    return Record(name, *totals, tuple(map(int, wins.split())))


def _record_row(record: Record) -> tuple[object, ...]:
    return (*record[:-1], " ".join(map(str, record.wins_by_misses)))


def _lock_records(cursor: Cursor, players: Sequence[Player]) -> dict[tuple[str, str], Record]:
    """Creates each player's row or else locks it, so that results add up one at a time."""
    names = {player.key: player.name for player in reversed(players)}
    blanks = [(*key, *_record_row(Record(name))) for key, name in names.items()]
    sql.upsert(cursor, "players", (*_PLAYER, *Record._fields), 2, blanks, "name = players.name")
    return records_of(cursor, players)


def _insert(cursor: Cursor, rows: Sequence[Sequence[object]]) -> None:
    sql.upsert(cursor, "results", (*_PLAYER, *Result._fields, "number"), 3, rows)


def _overrule(cursor: Cursor, player: Player, result: Result, name: str) -> Record:
    """One window wrote the round off while another was still playing it: the real end stands."""
    assignments = ", ".join(f"{column} = ?" for column in Result._fields)
    cursor.execute(
        f"UPDATE results SET {assignments} WHERE who = ? AND scope = ? AND round_id = ?",
        sql.plain((*result, *player.key, result.round_id)),
    )
    return reduce(Record.after, of(cursor, player, "ORDER BY number"), Record(name))
