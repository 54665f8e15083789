"""What the store needs from a database, and the schema that it keeps there."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol


class StoreError(Exception):
    """The store cannot be used. The message says why."""


class Unreadable(StoreError):
    """The database works, but something in it is damaged or from a newer version."""


class Cursor(Protocol):
    """Takes SQL that SQLite and PostgreSQL both understand, with ? for each value."""

    def execute(self, sql: str, values: Sequence[Any] = ..., /) -> object: ...
    def fetchall(self) -> list[Any]: ...


class Database(Protocol):
    connections: int  # How many transactions may be open at once.

    def transaction(self, write: bool) -> AbstractContextManager[Cursor]:
        """Commits durably or not at all. Every failure is a StoreError."""

    def version(self, cursor: Cursor) -> int:
        """The schema version, 0 for an empty database. Holds off other migrations."""

    def set_version(self, cursor: Cursor, version: int) -> None: ...
    def close(self) -> None: ...


# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE players (
            who TEXT NOT NULL, scope TEXT NOT NULL, name TEXT NOT NULL,
            played INTEGER NOT NULL, won INTEGER NOT NULL, points BIGINT NOT NULL,
            streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, wins_by_misses TEXT NOT NULL,
            PRIMARY KEY (who, scope))""",
        "CREATE INDEX leaderboard ON players (points DESC, won DESC, who, scope)",
        """CREATE TABLE results (
            who TEXT NOT NULL, scope TEXT NOT NULL, number INTEGER NOT NULL,
            round_id TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, won INTEGER NOT NULL,
            marks TEXT NOT NULL, ranked INTEGER NOT NULL, points INTEGER NOT NULL,
            abandoned INTEGER NOT NULL,
            PRIMARY KEY (who, scope, round_id))""",
        "CREATE INDEX results_in_order ON results (who, scope, number)",
        """CREATE TABLE saved (
            who TEXT NOT NULL, scope TEXT NOT NULL, slot TEXT NOT NULL, round_id TEXT NOT NULL,
            state TEXT NOT NULL, saved_at BIGINT NOT NULL,
            PRIMARY KEY (who, scope, slot))""",
        """CREATE TABLE preferences (
            scope TEXT PRIMARY KEY, who TEXT NOT NULL, name TEXT NOT NULL,
            difficulty TEXT NOT NULL, picture TEXT NOT NULL,
            strict_accents INTEGER NOT NULL, screen_reader INTEGER NOT NULL)""",
        "CREATE TABLE holders (seat TEXT PRIMARY KEY, holder TEXT NOT NULL)",
    ),
]


def migrate(database: Database) -> None:
    """Brings the schema up to date in one transaction, and leaves a newer one alone."""
    # Look without writing first: a store that is up to date may be read-only.
    with database.transaction(write=False) as cursor:
        if _known(database.version(cursor)) == len(MIGRATIONS):
            return
    with database.transaction(write=True) as cursor:
        for step in MIGRATIONS[_known(database.version(cursor)) :]:
            for statement in step:
                cursor.execute(statement)
        database.set_version(cursor, len(MIGRATIONS))


def _known(version: int) -> int:
    if not 0 <= version <= len(MIGRATIONS):
        raise StoreError("the scores were saved by a newer version of Hangman")
    return version
