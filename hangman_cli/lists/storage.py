"""The table of kept lists. An owner is a desk, or a player.

A list's entries are JSON. Version 2 added their other right answers and their notes.
"""

from __future__ import annotations

from collections.abc import Sequence

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import clock, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.fields import Fields, entry_fields, to_json
from hangman_cli.lists.kept import KeptList, ListLine

VERSION = 2


def of_a_player(player: str) -> str:
    """What stands for a player where a desk could be the owner."""
    return f"player {player}"


def dump(entries: Sequence[Entry]) -> str:
    return to_json({"version": VERSION, "entries": list(map(entry_fields, entries))})


def entries_in(text: str) -> tuple[Entry, ...]:
    fields, _ = Fields.from_json(text, VERSION)
    return fields.entries("entries")


def save(cursor: Cursor, owner: str, kept: KeptList) -> None:
    words = dump(kept.entries)
    about = kept.title, kept.language, len(kept.entries), clock.now()
    row = kept.id, owner, *about, words, len(words.encode())
    sql.upsert(cursor, "lists", "id", "owner, title, language, size, saved_at, words, bytes", [row])


def load(cursor: Cursor, owner: str, condition: str = "1 = 1", *values: object) -> list[KeptList]:
    """An owner's lists, the newest first."""
    query = f"""SELECT id, title, language, words FROM lists WHERE owner = ? AND {condition}
                ORDER BY saved_at DESC, id"""
    return [
        KeptList(id, title, language, entries_in(words))
        for id, title, language, words in sql.select(cursor, query, owner, *values)
    ]


def lines(cursor: Cursor, owner: str) -> list[ListLine]:
    query = "SELECT id, title, size, saved_at FROM lists WHERE owner = ? ORDER BY saved_at DESC"
    return [ListLine(*row) for row in sql.select(cursor, query, owner)]


def delete(cursor: Cursor, owner: str, list_id: str) -> None:
    cursor.execute("DELETE FROM lists WHERE owner = ? AND id = ?", [owner, list_id])
