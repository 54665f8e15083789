"""Scores, saved rounds and preferences, in SQL that both databases share."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hangman_cli.model.pictures import PICTURES
from hangman_cli.model.scoring import LIVES, Record, Result
from hangman_cli.model.text import name_key
from hangman_cli.storage import results, sql
from hangman_cli.storage.database import Cursor, Database, Unreadable, migrate
from hangman_cli.storage.values import Finished, Player, Preferences, Profile, Saved, Standing

RECENT_WORDS = 200

_PLAYER = "who = ? AND scope = ?"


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
            sql.upsert(cursor, "saved", columns, 3, rows)

    def finish(self, finished: Sequence[Finished]) -> list[Record]:
        """Counts rounds durably, and returns each player's record."""
        with self._transaction(write=True) as cursor:
            return results.count(cursor, finished)

    def result(self, player: Player, round_id: str) -> Result | None:
        with self._transaction() as cursor:
            return next(iter(results.of(cursor, player, "AND round_id = ?", round_id)), None)

    def record(self, player: Player) -> Record:
        with self._transaction() as cursor:
            return _record(cursor, player)

    def leaderboard(self, limit: int = 2**31) -> list[Standing]:
        query = f"""SELECT scope, {results.RECORD_COLUMNS} FROM players
                    ORDER BY points DESC, won DESC, who, scope LIMIT ?"""
        with self._transaction() as cursor:
            return [
                Standing(Player(row[0], scope), results.read_record(row))
                for scope, *row in sql.select(cursor, query, limit)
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
            keys = [(seat,) for seat in seats]
            return dict(sql.matching(cursor, "SELECT seat, holder FROM holders", ["seat"], keys))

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


def _record(cursor: Cursor, player: Player) -> Record:
    return results.records_of(cursor, [player]).get(player.key, Record(player.name))
