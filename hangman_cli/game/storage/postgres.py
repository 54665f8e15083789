"""The store in PostgreSQL, so that several servers can share one game."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import StoreError

CHECK_EVERY = 1  # seconds
WRITE_LOCK = 0x48414E47  # "HANG"
CHANNEL = "hangman_rooms"

# Writers take turns, as on SQLite, so no two can deadlock or act on what the other is changing.
# Each turn is a whole batch. One that hangs is cut off, and lets the other servers go on.
_BEGIN = f"""BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s';
             SELECT pg_advisory_xact_lock({WRITE_LOCK})"""
CONNECTION: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": 2,
    "tcp_user_timeout": 10_000,
    "prepare_threshold": None,  # A transaction pooler would lose a prepared statement.
}


class Postgres:
    def __init__(self, url: str) -> None:
        try:
            self._password = str(conninfo_to_dict(url).get("password", ""))
        except psycopg.Error:
            # The reason would quote the address, and with it the password.
            raise Refused("The database address should be a postgres:// URL.") from None
        self.url = url
        self._connection: psycopg.Connection[Any] | None = None
        self._used_at = 0.0

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        try:
            with psycopg.RawCursor(self._connect()) as cursor:
                # A read needs no BEGIN and COMMIT: each statement has its own snapshot anyway.
                if write:
                    cursor.execute(_BEGIN)
                yield _Cursor(cursor)
                if write:
                    cursor.execute("COMMIT")
        except BaseException as error:
            self.close()  # Which rolls back.
            if isinstance(error, psycopg.Error):
                raise StoreError(self.describe(error)) from None
            raise

    def describe(self, error: Exception) -> str:
        reason = " ".join(str(error).split())
        return "PostgreSQL: " + (
            reason.replace(self._password, "***") if self._password else reason
        )

    def version(self, cursor: Cursor) -> int:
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

    def size(self, cursor: Cursor) -> int:
        cursor.execute(
            """SELECT sum(pg_total_relation_size(pg_class.oid))
               FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
               WHERE relkind = 'r' AND nspname = current_schema()"""
        )
        return int(cursor.fetchall()[0][0])

    def announce(self, cursor: Cursor, news: str) -> None:
        cursor.execute("SELECT pg_notify(?, ?)", [CHANNEL, news])

    def another(self) -> "Postgres":
        return Postgres(self.url)

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _connect(self) -> psycopg.Connection[Any]:
        """Weeds out a connection that died while idle, without a round trip for a busy one."""
        if self._connection and time.monotonic() - self._used_at > CHECK_EVERY:
            with suppress(psycopg.OperationalError):
                self._connection.execute("")
        if not self._connection or self._connection.closed:
            self._connection = psycopg.connect(self.url, **CONNECTION)
        self._used_at = time.monotonic()
        return self._connection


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
