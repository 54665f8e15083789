"""The store as one SQLite file.

It keeps SQLite's rollback journal: unlike a write-ahead log, that can be read from a
read-only folder and does not need shared memory, which a school's network homes lack.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile

from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import StoreError

LOCK_WAIT = 15  # seconds
RETRY_WAIT = 0.1  # After a failure, so that a lock does not hold up every move.


def default_path() -> str:
    data = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(data):  # The XDG specification calls a relative one invalid.
        data = os.path.expanduser("~/.local/share")
    home = os.environ.get("HANGMAN_HOME") or os.path.join(data, "hangman")
    return os.path.abspath(os.path.join(home, "hangman.db"))


class SQLite:
    def __init__(self, path: str) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._damage = ""
        self._failing = False

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        if self._damage:
            raise StoreError(self._damage)
        try:
            self._connection = self._connection or self._connect()
            with self._connection:
                yield self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if self._failing:
                self._failing = False
                self.close()
        except (sqlite3.Error, OSError) as error:
            self.close()
            self._failing = True
            reason = error.strerror if isinstance(error, OSError) else str(error)
            if self._has_no_room():
                reason = "the disk is full"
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

    def size(self, cursor: Cursor) -> int:
        cursor.execute(
            """SELECT (page_count - freelist_count) * page_size
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        )
        return int(cursor.fetchall()[0][0])

    def announce(self, cursor: Cursor, news: str) -> None:
        """Does nothing: SQLite has one server, which tells itself."""

    def another(self) -> "SQLite":
        return SQLite(self._path)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        os.makedirs(os.path.dirname(self._path) or ".", mode=0o700, exist_ok=True)
        # SQLite would take a one-byte file for an empty database, and write over it.
        if os.path.isfile(self._path) and os.path.getsize(self._path) == 1:
            raise sqlite3.DatabaseError("file is not a database")
        wait = RETRY_WAIT if self._failing else LOCK_WAIT
        return sqlite3.connect(
            self._path, timeout=wait, isolation_level=None, check_same_thread=False
        )

    def _has_no_room(self) -> bool:
        """Is the disk full? SQLite reports a quota only as an I/O error."""

        try:
            with TemporaryFile(dir=os.path.dirname(self._path)) as probe:
                probe.seek(os.path.getsize(self._path) if os.path.exists(self._path) else 0)
                probe.write(bytes(1 << 14))
        except OSError as error:
            return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        return False
