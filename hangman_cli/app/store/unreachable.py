"""Deletes what nobody can get back to, because no cookie that leads there is left."""

from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import COOKIELESS

COOKIELESS_SECONDS = 23 * 3600  # So that it goes within a day, whenever the next tidying comes.
FORGOTTEN_SECONDS = 400 * 24 * 3600  # A cookie lasts for a year after the last visit.

_KEEPS_NO_COOKIE = f"LIKE '{COOKIELESS}%'"

# Each condition is on a row of device_players called ``link``, and any ? is a time in ms.
_HAS_BEEN_QUIET = """
    NOT EXISTS (SELECT 1 FROM saved WHERE player = link.player AND saved_at / 1000000 >= ?)
    AND NOT EXISTS (SELECT 1 FROM outcomes WHERE player = link.player AND at >= ?)
    AND NOT EXISTS (
        SELECT 1 FROM device_players AS any_link LEFT JOIN devices ON devices.id = any_link.device
        WHERE any_link.player = link.player
        AND (any_link.device = '' OR since >= ? OR devices.saved_at >= ?))"""
_HAS_NO_OTHER_WAY_IN = f"""
    NOT EXISTS (SELECT 1 FROM moves WHERE player = link.player)
    AND NOT EXISTS (
        SELECT 1 FROM device_players
        WHERE player = link.player AND NOT device {_KEEPS_NO_COOKIE})"""


def drop(cursor: Cursor, now: int) -> None:
    """A place on the leaderboard stays, and so does whatever a room's results show."""
    _drop_unused_rooms(cursor, now - COOKIELESS_SECONDS)
    _drop_records(cursor, now - COOKIELESS_SECONDS)
    cursor.execute(
        f"""DELETE FROM saved WHERE saved_at / 1000000 < ? AND EXISTS (
            SELECT 1 FROM device_players AS link
            WHERE link.player = saved.player AND {_HAS_BEEN_QUIET})""",
        [1000 * (now - FORGOTTEN_SECONDS)] * 5,
    )


def _drop_unused_rooms(cursor: Cursor, before: int) -> None:
    desks = f"""SELECT desk FROM desk_devices WHERE device {_KEEPS_NO_COOKIE}
                EXCEPT SELECT desk FROM desk_devices WHERE NOT device {_KEEPS_NO_COOKIE}
                EXCEPT SELECT id FROM desks WHERE key_is_kept = 1"""
    nobody_joined = "NOT EXISTS (SELECT 1 FROM seats WHERE seats.code = rooms.code)"
    rooms.expire(cursor, f"desk IN ({desks}) AND opened_at < ? AND {nobody_joined}", 1000 * before)
    cursor.execute(
        f"""DELETE FROM desks WHERE id IN ({desks}) AND used_at < ?
            AND NOT EXISTS (SELECT 1 FROM rooms WHERE desk = desks.id)""",
        [before],
    )


def _drop_records(cursor: Cursor, before: int) -> None:
    query = f"""SELECT player FROM device_players AS link WHERE device {_KEEPS_NO_COOKIE}
                AND {_HAS_NO_OTHER_WAY_IN} AND {_HAS_BEEN_QUIET}"""
    players = sql.select(cursor, query, *[1000 * before] * 4)
    for table in ("saved", "results", "words", "courses", "challenges"):
        sql.delete(cursor, table, "player", players)
    sql.delete_meeting(cursor, "outcomes", "player = ? AND room = ''", players)
    # One who is in a room keeps their link, so that they are found again when it has expired.
    in_no_room = "NOT EXISTS (SELECT 1 FROM seats WHERE seats.player = device_players.player)"
    sql.delete_meeting(cursor, "device_players", f"player = ? AND {in_no_room}", players)
    cursor.execute(
        f"""DELETE FROM devices WHERE id {_KEEPS_NO_COOKIE} AND saved_at < ?
            AND NOT EXISTS (SELECT 1 FROM device_players WHERE device = devices.id)""",
        [1000 * before],
    )
