"""For whoever runs the server: how much each desk holds, and removing one."""

from typing import NamedTuple

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.storage import classes
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.players import Eraser

OUTCOME_BYTES = 250  # About what one answer takes, with its indexes.


class DeskSize(NamedTuple):
    bytes: int  # With its pupils' answers.
    id: str
    classes: int
    lists: int
    rooms: int
    used_at: int  # In seconds.


def largest_first(cursor: Cursor) -> list[DeskSize]:
    counts = ", ".join(
        f"(SELECT count(*) FROM {table} WHERE {owner} = desks.id)"
        for table, owner in desks.ITS_WORK.items()
    )
    answers = """SELECT count(*) FROM rooms JOIN outcomes ON room = code AND room <> ''
                 WHERE desk = desks.id"""
    found = sql.select(cursor, f"SELECT ({answers}), id, {counts}, used_at FROM desks")
    sizes = (
        DeskSize(desks.size(cursor, id) + OUTCOME_BYTES * marks, id, *rest)
        for marks, id, *rest in found
    )
    return sorted(sizes, reverse=True)


def remove(cursor: Cursor, desk: str, erase: Eraser) -> None:
    """Deletes a desk with its lists, its rooms, its classes and their pupils."""
    if not sql.select(cursor, "SELECT 1 FROM desks WHERE id = ?", desk):
        raise Refused("No desk has that id.")
    for (class_id,) in sql.select(cursor, "SELECT id FROM classes WHERE desk = ?", desk):
        classes.erase_class(cursor, class_id, erase)
    rooms.delete_with_results(cursor, "desk = ?", desk)
    for table, column in (
        ("lists", "owner"),
        ("desk_devices", "desk"),
        ("sign_ins", "desk"),
        ("desks", "id"),
    ):
        cursor.execute(f"DELETE FROM {table} WHERE {column} = ?", [desk])
