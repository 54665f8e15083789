"""Statement builders. Values always travel apart from the SQL."""

from collections.abc import Iterator, Sequence
from typing import Any

from hangman_cli.storage.database import Cursor

ROWS_A_STATEMENT = 150  # Six values a row stay under old SQLite's limit of 999.


def select(cursor: Cursor, query: str, *values: object) -> list[Any]:
    cursor.execute(query, values)
    return cursor.fetchall()


def upsert(
    cursor: Cursor, table: str, columns: Sequence[str], keys: int, rows: Sequence[Sequence[object]]
) -> None:
    """Inserts or replaces rows. The first ``keys`` columns identify one."""
    updates = ", ".join(f"{column} = excluded.{column}" for column in columns[keys:])
    for some in batches(rows):
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES {', '.join(map(marks, some))} "
            f"ON CONFLICT ({', '.join(columns[:keys])}) DO UPDATE SET {updates}",
            [value for row in some for value in plain(row)],
        )


def batches(items: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (items[n : n + ROWS_A_STATEMENT] for n in range(0, len(items), ROWS_A_STATEMENT))


def marks(values: Sequence[object]) -> str:
    return f"({', '.join('?' * len(values))})"


def plain(row: Sequence[object]) -> list[object]:
    # PostgreSQL will not put a boolean in an integer column.
    return [int(value) if isinstance(value, bool) else value for value in row]
