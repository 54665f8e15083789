"""The store as one SQLite file.

It keeps SQLite's rollback journal: unlike a write-ahead log, that can be read from a
read-only folder and does not need shared memory, which a school's network homes lack.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from hangman_cli.storage.database import Cursor, StoreError

LOCK_WAIT = 15  # seconds


def default_path() -> str:
    data = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    home = os.environ.get("HANGMAN_HOME") or os.path.join(data, "hangman")
    return os.path.abspath(os.path.join(home, "hangman.db"))


class SQLite:
    connections = 1

    def __init__(self, path: str) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._damage = ""

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        if self._damage:
            raise StoreError(self._damage)
        try:
            self._connection = self._connection or self._connect()
            with self._connection:
                yield self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        except (sqlite3.Error, OSError) as error:
            self.close()
            reason = error.strerror if isinstance(error, OSError) else error
            if type(error) is sqlite3.DatabaseError:  # Corrupt: never touch the file again.
                self._damage = f"{self._path}: {reason}"
            raise StoreError(f"{self._path}: {reason}") from error

    def version(self, cursor: Cursor) -> int:
        cursor.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        )
        [(version, tables)] = cursor.fetchall()
        if tables and not version:
            raise StoreError(f"{self._path}: this database is not Hangman's")
        return int(version)

    def set_version(self, cursor: Cursor, version: int) -> None:
        cursor.execute(f"PRAGMA user_version = {version:d}")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        os.makedirs(os.path.dirname(self._path) or ".", exist_ok=True)
        # SQLite would take a one-byte file for an empty database, and write over it.
        if os.path.isfile(self._path) and os.path.getsize(self._path) == 1:
            raise sqlite3.DatabaseError("file is not a database")
        return sqlite3.connect(
            self._path, timeout=LOCK_WAIT, isolation_level=None, check_same_thread=False
        )
