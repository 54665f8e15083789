"""The store in PostgreSQL, so that several servers can share one game."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from hangman_cli.model.text import Refused
from hangman_cli.storage.database import Cursor, StoreError

CONNECTION_WAIT = 2  # seconds
CHECK_EVERY = 1  # seconds
MIGRATION_LOCK = 0x48414E47  # "HANG"


class Postgres:
    connections = 4

    def __init__(self, url: str) -> None:
        try:
            conninfo_to_dict(url)
        except psycopg.Error:
            # The reason would quote the address, and with it the password.
            raise Refused("The database address should be a postgres:// URL.") from None
        self._checked_at: WeakKeyDictionary[object, float] = WeakKeyDictionary()
        self._pool = ConnectionPool(
            url,
            min_size=1,
            max_size=self.connections,
            timeout=CONNECTION_WAIT,
            # The pool's pauses double while it retries; starting afresh keeps recovery quick.
            reconnect_timeout=2 * CONNECTION_WAIT,
            check=self._check,
            kwargs={
                "autocommit": True,
                "connect_timeout": CONNECTION_WAIT,
                "tcp_user_timeout": 10_000,
            },
            open=True,
        )

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        try:
            # A read needs no BEGIN and COMMIT: each statement has its own snapshot anyway.
            with (
                self._pool.connection() as connection,
                connection.transaction() if write else nullcontext(),
                psycopg.RawCursor(connection) as cursor,
            ):
                yield _Cursor(cursor)
        except psycopg.Error as error:
            raise StoreError(f"PostgreSQL: {' '.join(str(error).split())}") from error

    def version(self, cursor: Cursor) -> int:
        cursor.execute("SELECT pg_advisory_xact_lock(?)", [MIGRATION_LOCK])
        cursor.execute(
            "SELECT 1 FROM pg_tables WHERE tablename = 'schema_version' "
            "AND schemaname = current_schema()"
        )
        if not cursor.fetchall():
            return 0
        cursor.execute("SELECT coalesce(max(version), 0) FROM schema_version")
        return int(cursor.fetchall()[0][0])

    def set_version(self, cursor: Cursor, version: int) -> None:
        cursor.execute("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        cursor.execute("DELETE FROM schema_version")
        cursor.execute("INSERT INTO schema_version VALUES (?)", [version])

    def close(self) -> None:
        self._pool.close(timeout=1)

    def _check(self, connection: psycopg.Connection[Any]) -> None:
        """Weeds out a connection that died while idle, without a round trip for a busy one."""
        if time.monotonic() - self._checked_at.get(connection, 0) > CHECK_EVERY:
            ConnectionPool.check_connection(connection)
            self._checked_at[connection] = time.monotonic()


@lru_cache(maxsize=512)
def _numbered(sql: str) -> str:
    first, *rest = sql.split("?")
    return first + "".join(f"${number}{text}" for number, text in enumerate(rest, 1))


class _Cursor:
    """Turns the store's ? into PostgreSQL's own $1, which psycopg need not parse."""

    def __init__(self, cursor: psycopg.RawCursor[Any]) -> None:
        self._cursor = cursor

    def execute(self, sql: str, values: Sequence[Any] = ()) -> None:
        self._cursor.execute(_numbered(sql), values)

    def fetchall(self) -> list[Any]:
        return self._cursor.fetchall()
