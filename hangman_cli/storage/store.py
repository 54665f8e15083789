"""Scores, saved rounds and preferences, in SQL that both databases share."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any, NamedTuple

from hangman_cli.model.pictures import PICTURES
from hangman_cli.model.scoring import LIVES, Record, Result
from hangman_cli.model.text import name_key
from hangman_cli.storage import sql
from hangman_cli.storage.database import Cursor, Database, Unreadable, migrate

RECENT_WORDS = 200

_PLAYER = "who = ? AND scope = ?"
_RECORD = "name, played, won, points, streak, best_streak, wins_by_misses"
_RESULT = "round_id, day, word, won, marks, ranked, points, abandoned"


class Player(NamedTuple):
    name: str
    scope: str = ""  # Whose names these are: empty in the shell, a visitor's key on the page.

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), self.scope


class Preferences(NamedTuple):
    name: str = ""
    difficulty: str = "normal"
    picture: str = "gallows"
    strict_accents: bool = False
    screen_reader: bool = False


class Saved(NamedTuple):
    player: Player
    slot: str
    round_id: str
    state: str


class Profile(NamedTuple):
    record: Record
    recent_words: Sequence[str] = ()
    saved: Sequence[str] = ()  # The states of unfinished rounds, oldest first.


class Standing(NamedTuple):
    player: Player
    record: Record


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._migrated = False

    def preferences(self, scope: str) -> Preferences:
        with self._transaction() as cursor:
            columns = ", ".join(Preferences._fields)
            rows = sql.select(cursor, f"SELECT {columns} FROM preferences WHERE scope = ?", scope)
            for name, difficulty, picture, strict, spoken in rows:
                if difficulty not in LIVES or picture not in PICTURES:
                    raise ValueError("unknown settings")
                return Preferences(name, difficulty, picture, bool(strict), bool(spoken))
            return Preferences()

    def remember(self, scope: str, preferences: Preferences) -> None:
        with self._transaction(write=True) as cursor:
            columns = ("scope", "who", *Preferences._fields)
            row = (scope, name_key(preferences.name), *preferences)
            sql.upsert(cursor, "preferences", columns, 1, [row])

    def profile(self, player: Player) -> Profile:
        with self._transaction() as cursor:
            recent = sql.select(
                cursor,
                f"SELECT word FROM results WHERE {_PLAYER} ORDER BY number DESC LIMIT ?",
                *player.key,
                RECENT_WORDS,
            )
            # A second window can save a round that the first has already finished.
            saved = sql.select(
                cursor,
                f"""SELECT state FROM saved AS s WHERE {_PLAYER} AND NOT EXISTS (
                    SELECT 1 FROM results AS r WHERE r.who = s.who AND r.scope = s.scope
                    AND r.round_id = s.round_id AND r.abandoned = 0) ORDER BY saved_at""",
                *player.key,
            )
            return Profile(
                _record(cursor, player),
                [word for (word,) in reversed(recent)],
                [state for (state,) in saved],
            )

    def save(self, rounds: Sequence[Saved]) -> None:
        """Saves rounds, at most one for each player's slot."""
        now = time.time_ns()
        rows = [(*player.key, *rest, now + n) for n, (player, *rest) in enumerate(rounds)]
        with self._transaction(write=True) as cursor:
            columns = ("who", "scope", "slot", "round_id", "state", "saved_at")
            # In a fixed order, so that two servers cannot deadlock.
            sql.upsert(cursor, "saved", columns, 3, sorted(rows))

    def finish(self, player: Player, result: Result, saved_by: Player | None = None) -> Record:
        """Counts a round, once however often it is told, and drops its saved copy."""
        with self._transaction(write=True) as cursor:
            # Creates the player's row or else locks it, so that results add up one at a time.
            cursor.execute(
                f"""INSERT INTO players (who, scope, {_RECORD}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (who, scope) DO UPDATE SET name = players.name""",
                (*player.key, *_record_row(Record(player.name))),
            )
            record = _count(cursor, player, result)
            assignments = ", ".join(f"{column} = ?" for column in Record._fields)
            cursor.execute(
                f"UPDATE players SET {assignments} WHERE {_PLAYER}",
                (*_record_row(record), *player.key),
            )
            cursor.execute(
                f"DELETE FROM saved WHERE {_PLAYER} AND round_id = ?",
                (*(saved_by or player).key, result.round_id),
            )
            return record

    def result(self, player: Player, round_id: str) -> Result | None:
        with self._transaction() as cursor:
            return next(iter(_results(cursor, player, "AND round_id = ?", round_id)), None)

    def record(self, player: Player) -> Record:
        with self._transaction() as cursor:
            return _record(cursor, player)

    def leaderboard(self, limit: int = 2**31) -> list[Standing]:
        with self._transaction() as cursor:
            query = (
                f"SELECT scope, {_RECORD} FROM players ORDER BY points DESC, won DESC, who, scope"
            )
            return [
                Standing(Player(row[0], scope), _read_record(row))
                for scope, *row in sql.select(cursor, f"{query} LIMIT ?", limit)
            ]

    def forget(self, name: str) -> bool:
        """Removes everything kept under a name; False if there was nothing."""
        who, found = name_key(name), False
        with self._transaction(write=True) as cursor:
            for table in ("players", "results", "saved", "preferences"):
                found |= bool(
                    sql.select(cursor, f"SELECT 1 FROM {table} WHERE who = ? LIMIT 1", who)
                )
            for table in ("players", "results", "saved"):
                cursor.execute(f"DELETE FROM {table} WHERE who = ?", [who])
            cursor.execute("UPDATE preferences SET who = '', name = '' WHERE who = ?", [who])
            return found

    def claim(self, seat: str, holder: str) -> str:
        """Gives a hosted visitor's seat to one connection, and names the one that had it."""
        with self._transaction(write=True) as cursor:
            before = sql.select(cursor, "SELECT holder FROM holders WHERE seat = ?", seat)
            sql.upsert(cursor, "holders", ("seat", "holder"), 1, [(seat, holder)])
            return str(before[0][0]) if before else ""

    def holders(self, seats: Sequence[str]) -> dict[str, str]:
        with self._transaction() as cursor:
            return {
                seat: holder
                for some in sql.batches(seats)
                for seat, holder in sql.select(
                    cursor,
                    f"SELECT seat, holder FROM holders WHERE seat IN {sql.marks(some)}",
                    *some,
                )
            }

    @contextmanager
    def _transaction(self, write: bool = False) -> Iterator[Cursor]:
        if not self._migrated:
            migrate(self.database)
            self._migrated = True
        try:
            with self.database.transaction(write) as cursor:
                yield cursor
        except (ValueError, TypeError, AttributeError) as error:
            raise Unreadable(f"the stored scores are damaged ({error})") from error


def _count(cursor: Cursor, player: Player, result: Result) -> Record:
    record = _record(cursor, player)
    earlier = _results(cursor, player, "AND round_id = ?", result.round_id)
    if not earlier:
        row = (*player.key, record.played + 1, *result)
        cursor.execute(
            f"INSERT INTO results (who, scope, number, {_RESULT}) VALUES {sql.marks(row)}",
            sql.plain(row),
        )
        return record.after(result)
    if not earlier[0].abandoned or result.abandoned:
        return record
    # One window wrote the round off while another was still playing it: the real end stands.
    assignments = ", ".join(f"{column} = ?" for column in Result._fields)
    cursor.execute(
        f"UPDATE results SET {assignments} WHERE {_PLAYER} AND round_id = ?",
        sql.plain((*result, *player.key, result.round_id)),
    )
    return reduce(Record.after, _results(cursor, player, "ORDER BY number"), Record(record.name))


def _results(cursor: Cursor, player: Player, clause: str, *values: str) -> list[Result]:
    query = f"SELECT {_RESULT} FROM results WHERE {_PLAYER} {clause}"
    return [Result(*row) for row in sql.select(cursor, query, *player.key, *values)]


def _record(cursor: Cursor, player: Player) -> Record:
    rows = sql.select(cursor, f"SELECT {_RECORD} FROM players WHERE {_PLAYER}", *player.key)
    return _read_record(rows[0]) if rows else Record(player.name)


def _read_record(row: Sequence[Any]) -> Record:
    name, played, won, points, streak, best, wins = row
    totals = int(played), int(won), int(points), int(streak), int(best)
    return Record(name, *totals, tuple(map(int, wins.split())))


def _record_row(record: Record) -> tuple[object, ...]:
    return (*record[:-1], " ".join(map(str, record.wins_by_misses)))
