"""Statement builders, for many rows at once. Values always travel apart from the SQL."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hangman_cli.game.storage.database import Cursor

Row = Sequence[Any]

ROWS_A_STATEMENT = 64  # The widest rows stay under old SQLite's limit of 999 values.


def select(cursor: Cursor, query: str, *values: object) -> list[Any]:
    cursor.execute(query, values)
    return cursor.fetchall()


def matching(
    cursor: Cursor, query: str, columns: str, keys: Iterable[Row], *values: object
) -> list[Any]:
    """The rows of ``query``, with its own ``values``, whose ``columns`` equal one of the keys."""
    found = []
    for some in _batches(list(set(keys))):
        found += select(cursor, f"{query} WHERE {_one_of(columns, some)}", *values, *_flat(some))
    return found


def missing(cursor: Cursor, table: str, columns: str, keys: Iterable[Row]) -> set[Row]:
    """The keys that no row has in these ``columns``, which are text.

    Where most are there, this is cheaper than ``matching``: sqlite3 gives up the interpreter for
    each value that it fetches, and on a busy server must wait to get it back.
    """
    same = " AND ".join(f"{table}.{column} = wanted.{column}" for column in columns.split(", "))
    query = f"SELECT * FROM wanted WHERE NOT EXISTS (SELECT 1 FROM {table} WHERE {same})"
    found: set[Row] = set()
    for some in _batches(list(set(keys))):
        wanted = f"WITH wanted ({columns}) AS (VALUES {_marks(columns, some)})"
        found.update(select(cursor, f"{wanted} {query}", *_flat(some)))
    return found


def for_each(cursor: Cursor, query: str, keys: Sequence[Row]) -> list[Any]:
    """The rows of ``query`` with the values of each key in turn, in no certain order."""
    one = f"SELECT * FROM ({query}) AS one"
    return [
        row
        for some in _batches(keys)
        for row in select(cursor, " UNION ALL ".join([one] * len(some)), *_flat(some))
    ]


def meeting(cursor: Cursor, query: str, condition: str, keys: Sequence[Row]) -> list[Any]:
    """The rows of ``query`` that meet the condition with the values of one of the keys."""
    return [
        row
        for some in _batches(keys)
        for row in select(cursor, f"{query} WHERE {_any_of(condition, some)}", *_flat(some))
    ]


def delete(cursor: Cursor, table: str, columns: str, keys: Sequence[Row]) -> None:
    delete_meeting(cursor, table, _equal(columns), keys)


def delete_meeting(cursor: Cursor, table: str, condition: str, keys: Sequence[Row]) -> None:
    for some in _batches(keys):
        cursor.execute(f"DELETE FROM {table} WHERE {_any_of(condition, some)}", _flat(some))


def insert(cursor: Cursor, table: str, columns: str, rows: Sequence[Row], clause: str = "") -> None:
    for some in _batches(rows):
        values = _marks(columns, some)
        cursor.execute(f"INSERT INTO {table} ({columns}) VALUES {values} {clause}", _flat(some))


def upsert(cursor: Cursor, table: str, key: str, others: str, rows: Sequence[Row]) -> None:
    """Inserts or replaces rows, each of which holds the ``key`` columns and then the others."""
    change = ", ".join(f"{column} = excluded.{column}" for column in others.split(", "))
    insert(cursor, table, f"{key}, {others}", rows, f"ON CONFLICT ({key}) DO UPDATE SET {change}")


def _marks(columns: str, rows: Sequence[Row]) -> str:
    return ", ".join([f"({', '.join('?' * len(columns.split()))})"] * len(rows))


def _equal(columns: str) -> str:
    return " AND ".join(f"{column} = ?" for column in columns.split(", "))


def _one_of(columns: str, keys: Sequence[Row]) -> str:
    if "," in columns:  # SQLite would use no index for a row of values after IN.
        return _any_of(_equal(columns), keys)
    return f"{columns} IN ({', '.join('?' * len(keys))})"


def _any_of(condition: str, keys: Sequence[Row]) -> str:
    return " OR ".join([f"({condition})"] * len(keys))


def _batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    return (rows[n : n + ROWS_A_STATEMENT] for n in range(0, len(rows), ROWS_A_STATEMENT))


def _flat(rows: Sequence[Row]) -> list[object]:
    # PostgreSQL will not put a boolean in an integer column.
    return [int(value) if type(value) is bool else value for row in rows for value in row]
