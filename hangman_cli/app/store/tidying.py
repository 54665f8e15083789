"""Deletes what has expired, and what nobody can get back to because no cookie leads there.

A place on the leaderboard stays, and so does whatever a room's results show.
"""

from hangman_cli.app.store import erasure
from hangman_cli.classroom import storage as classroom
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.devices import COOKIELESS_SECONDS, IDLE_SECONDS, KEEPS_NO_COOKIE
from hangman_cli.lists.storage import of_a_player

HAS_NOTHING = " AND ".join(
    [
        "played = 0",
        *(
            f"NOT EXISTS (SELECT 1 FROM {table} WHERE player = players.id)"
            for table in ("saved", "seats", "outcomes", "words", "pupils")
        ),
        "id NOT IN (SELECT host FROM rooms)",
        "NOT EXISTS (SELECT 1 FROM lists WHERE owner = 'player ' || players.id)",
    ]
)


BY_FEATURES = (classroom.tidy,)

FORGOTTEN_SECONDS = 400 * 24 * 3600  # A cookie lasts for a year after the last visit.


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
        WHERE player = link.player AND NOT device {KEEPS_NO_COOKIE})"""


def tidy(cursor: Cursor, now: int) -> None:
    """Deletes all that has expired by ``now``, which is in seconds."""
    cursor.execute("DELETE FROM moves WHERE expires_at <= ?", [now])
    # Version 1 did not note when settings were saved.
    cursor.execute("UPDATE devices SET saved_at = ? WHERE saved_at = 0", [1000 * now])
    for tidy_a_feature in BY_FEATURES:
        tidy_a_feature(cursor, now, erasure.erase)
    _drop_records(cursor, now - COOKIELESS_SECONDS)
    _drop_forgotten_games(cursor, now - FORGOTTEN_SECONDS)
    _drop_idle_visitors(cursor, 1000 * (now - IDLE_SECONDS))


def _drop_forgotten_games(cursor: Cursor, before: int) -> None:
    cursor.execute(
        f"""DELETE FROM saved WHERE saved_at / 1000000 < ? AND EXISTS (
            SELECT 1 FROM device_players AS link
            WHERE link.player = saved.player AND {_HAS_BEEN_QUIET})""",
        [1000 * before] * 5,
    )


def _drop_idle_visitors(cursor: Cursor, idle_since: int) -> None:
    """Deletes players and browsers that have nothing to keep. A shell's own home is left alone."""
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


def _drop_records(cursor: Cursor, before: int) -> None:
    query = f"""SELECT player FROM device_players AS link WHERE device {KEEPS_NO_COOKIE}
                AND {_HAS_NO_OTHER_WAY_IN} AND {_HAS_BEEN_QUIET}"""
    players = sql.select(cursor, query, *[1000 * before] * 4)
    for table in ("saved", "results", "words", "courses", "challenges"):
        sql.delete(cursor, table, "player", players)
    sql.delete(cursor, "lists", "owner", [(of_a_player(it),) for (it,) in players])
    sql.delete_meeting(cursor, "outcomes", "player = ? AND room = ''", players)
    # One who is in a room keeps their link, so that they are found again when it has expired.
    in_no_room = "NOT EXISTS (SELECT 1 FROM seats WHERE seats.player = device_players.player)"
    sql.delete_meeting(cursor, "device_players", f"player = ? AND {in_no_room}", players)
    cursor.execute(
        f"""DELETE FROM devices WHERE id {KEEPS_NO_COOKIE} AND saved_at < ?
            AND NOT EXISTS (SELECT 1 FROM device_players WHERE device = devices.id)""",
        [1000 * before],
    )
