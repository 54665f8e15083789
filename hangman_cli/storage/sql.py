"""Statement builders. Values always travel apart from the SQL."""

from collections.abc import Iterator, Sequence
from typing import Any

from hangman_cli.storage.database import Cursor

Row = Sequence[Any]

ROWS_A_STATEMENT = 64  # The widest rows stay under old SQLite's limit of 999 values.


def select(cursor: Cursor, query: str, *values: object) -> list[Any]:
    cursor.execute(query, values)
    return cursor.fetchall()


def matching(cursor: Cursor, query: str, columns: Sequence[str], keys: Sequence[Row]) -> list[Any]:
    """The rows of ``query`` whose ``columns`` equal one of the keys."""
    return [
        row
        for some in _batches(keys)
        for row in select(cursor, f"{query} WHERE {_any_of(columns, some)}", *_flat(some))
    ]


def delete(cursor: Cursor, table: str, columns: Sequence[str], keys: Sequence[Row]) -> None:
    # One statement would lock its rows in any order, and could deadlock with an upsert.
    for key in sorted(keys, key=tuple):
        cursor.execute(f"DELETE FROM {table} WHERE {_any_of(columns, [key])}", key)


def upsert(
    cursor: Cursor,
    table: str,
    columns: Sequence[str],
    keys: int,
    rows: Sequence[Row],
    change: str = "",
) -> None:
    """Inserts rows that the first ``keys`` columns identify; one that exists gets ``change``.

    By default it is replaced. The order is fixed, so that two servers lock rows alike.
    """
    change = change or ", ".join(f"{column} = excluded.{column}" for column in columns[keys:])
    marks = f"({', '.join('?' * len(columns))})"
    for some in _batches(sorted(rows, key=lambda row: tuple(row[:keys]))):
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES {', '.join([marks] * len(some))} "
            f"ON CONFLICT ({', '.join(columns[:keys])}) DO UPDATE SET {change}",
            _flat(some),
        )


def plain(row: Row) -> list[object]:
    # PostgreSQL will not put a boolean in an integer column.
    return [int(value) if isinstance(value, bool) else value for value in row]


def _any_of(columns: Sequence[str], keys: Sequence[Row]) -> str:
    return " OR ".join([f"({' AND '.join(f'{column} = ?' for column in columns)})"] * len(keys))


def _batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    return (rows[n : n + ROWS_A_STATEMENT] for n in range(0, len(rows), ROWS_A_STATEMENT))


def _flat(rows: Sequence[Row]) -> list[object]:
    return plain([value for row in rows for value in row])
