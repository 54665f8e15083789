"""The lists that a desk keeps. A room has its own copy of the words, so no edit reaches it."""

from hangman_cli.classroom import rules
from hangman_cli.classroom.desk.storage.records import KeptList, ListLine, NotFound
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.fields import Fields, entry_fields, to_json

VERSION = 1


def save(cursor: Cursor, desk: str, kept: KeptList) -> None:
    """Stores a list under its draft's id, so that a form which is sent twice makes one list."""
    owners = sql.select(cursor, "SELECT desk FROM lists WHERE id = ?", kept.id)
    if owners and owners[0][0] != desk:
        raise NotFound(rules.NOT_HERE)
    if not owners and len(lines(cursor, desk)) >= rules.MAX_LISTS:
        raise Refused(rules.TOO_MANY_LISTS)
    words = to_json({"version": VERSION, "entries": list(map(entry_fields, kept.entries))})
    row = kept.id, desk, kept.title, kept.language, len(kept.entries), clock.now(), words
    sql.upsert(cursor, "lists", "id", "desk, title, language, size, saved_at, words", [row])


def load(cursor: Cursor, desk: str, list_id: str) -> KeptList:
    query = "SELECT title, language, words FROM lists WHERE id = ? AND desk = ?"
    for title, language, words in sql.select(cursor, query, list_id, desk):
        fields, _ = Fields.from_json(words, VERSION)
        return KeptList(list_id, title, language, fields.entries("entries"))
    raise NotFound(rules.NOT_HERE)


def delete(cursor: Cursor, desk: str, list_id: str) -> None:
    if not sql.select(cursor, "SELECT 1 FROM lists WHERE id = ? AND desk = ?", list_id, desk):
        raise NotFound(rules.NOT_HERE)
    cursor.execute("DELETE FROM lists WHERE id = ?", [list_id])


def lines(cursor: Cursor, desk: str) -> list[ListLine]:
    query = "SELECT id, title, size, saved_at FROM lists WHERE desk = ? ORDER BY saved_at DESC"
    found = sql.select(cursor, query, desk)
    return [ListLine(id, title, size, clock.day_of(at)) for id, title, size, at in found]
