"""What the store needs from a database."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol


class Cursor(Protocol):
    """Takes SQL that SQLite and PostgreSQL both understand, with ? for each value."""

    def execute(self, sql: str, values: Sequence[Any] = ..., /) -> object: ...
    def fetchall(self) -> list[Any]: ...


class Database(Protocol):
    def transaction(self, write: bool) -> AbstractContextManager[Cursor]:
        """Commits durably or not at all. Every failure is a StoreError.

        Those that write run one at a time, across all processes.
        """

    def version(self, cursor: Cursor) -> int:
        """The schema version, 0 for an empty database."""

    def set_version(self, cursor: Cursor, version: int) -> None: ...

    def size(self, cursor: Cursor) -> int:
        """How many bytes the tables and their indexes take."""

    def announce(self, cursor: Cursor, news: str) -> None:
        """Tells any other process that listens, when the transaction commits."""

    def another(self) -> "Database":
        """The same database, on a connection of its own."""

    def close(self) -> None: ...
