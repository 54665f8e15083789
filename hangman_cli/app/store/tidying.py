"""Deletes what has expired. Never a score, nor the settings of whoever can still reach one."""

from hangman_cli.app.store import unreachable
from hangman_cli.classroom.desk.storage import classes
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.classroom.rooms.storage.records import Tidy
from hangman_cli.classroom.rules import KEPT_DAYS
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor

IDLE_SECONDS = 30 * 24 * 3600

HAS_NOTHING = " AND ".join(
    [
        "played = 0",
        *(
            f"NOT EXISTS (SELECT 1 FROM {table} WHERE player = players.id)"
            for table in ("saved", "seats", "outcomes", "words", "pupils")
        ),
        "id NOT IN (SELECT host FROM rooms)",
    ]
)


def tidy(cursor: Cursor, request: Tidy) -> None:
    rooms.expire(cursor, "expires_at <= ?", request.now)
    cursor.execute("DELETE FROM moves WHERE expires_at <= ?", [request.now])
    # Version 1 did not note when settings were saved.
    cursor.execute("UPDATE devices SET saved_at = ? WHERE saved_at = 0", [1000 * request.now])
    _drop_unused_teaching(cursor, request.now - KEPT_DAYS * 24 * 3600)
    unreachable.drop(cursor, request.now)
    idle_since = request.now - IDLE_SECONDS
    _drop_empty_desks(cursor, idle_since)
    _drop_idle_visitors(cursor, 1000 * idle_since)


def _drop_unused_teaching(cursor: Cursor, unused_since: int) -> None:
    """A word that any of its pupils has finished counts as a use of a class."""
    query = """SELECT id FROM classes WHERE used_at < ? AND NOT EXISTS (
        SELECT 1 FROM pupils JOIN outcomes USING (player) WHERE class = classes.id AND at >= ?)"""
    for (class_id,) in sql.select(cursor, query, unused_since, 1000 * unused_since):
        classes.erase(cursor, class_id)
    query = "DELETE FROM lists WHERE desk IN (SELECT id FROM desks WHERE used_at < ?)"
    cursor.execute(query, [unused_since])


def _drop_empty_desks(cursor: Cursor, idle_since: int) -> None:
    is_empty = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} WHERE desk = desks.id)"
        for table in ("rooms", "classes", "lists")
    )
    cursor.execute(f"DELETE FROM desks WHERE used_at < ? AND {is_empty}", [idle_since])
    cursor.execute(
        "DELETE FROM desk_devices WHERE NOT EXISTS (SELECT 1 FROM desks WHERE id = desk)"
    )


def _drop_idle_visitors(cursor: Cursor, idle_since: int) -> None:
    """A shell's own home, whose device has the empty id, is left alone."""
    in_use = """SELECT 1 FROM device_players AS d LEFT JOIN devices ON devices.id = d.device
                WHERE d.player = players.id AND (d.device = '' OR since >= ? OR saved_at >= ?)"""
    cursor.execute(
        f"DELETE FROM players WHERE {HAS_NOTHING} AND NOT EXISTS ({in_use})", [idle_since] * 2
    )
    for table in ("device_players", "courses"):
        cursor.execute(
            f"DELETE FROM {table} WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player)"
        )
    cursor.execute(
        """DELETE FROM devices WHERE id <> '' AND saved_at < ?
           AND NOT EXISTS (SELECT 1 FROM device_players WHERE device = devices.id)""",
        [idle_since],
    )
