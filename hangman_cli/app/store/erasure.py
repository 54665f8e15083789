"""Deletes all that is kept about a player, and nothing of anyone else's."""

from hangman_cli.classroom import storage as classroom
from hangman_cli.game.storage import devices, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.players import Eraser
from hangman_cli.game.storage.requests import SHELL, Forget
from hangman_cli.game.text import name_key
from hangman_cli.learning.storage import words

# Every table of the schema is in one of these four, and a test fails on any that is not.
# These go first, since they find a player's rooms by their seats.
BY_A_FUNCTION: dict[str, Eraser] = {
    "room_events": classroom.erase_events,
    "merges": classroom.erase_merges,
    "rooms": classroom.erase_hosting,
    "lists": words.erase_lists,
}

BLANKED = {"desks": "heir", "devices": "player"}  # The row stays, with that column empty.

DELETED = {
    "results": "player",
    "saved": "player",
    "outcomes": "player",
    "challenges": "player",
    "moves": "player",
    "words": "player",
    "courses": "player",
    "seats": "player",
    "pupils": "player",
    "sign_ins": "pupil",
    "device_players": "player",
    "players": "id",
}

WITHOUT_PLAYERS = ("desk_devices", "list_versions", "classes", "reports")

# What else goes when a player deletes their own record, given the device at which they did.
WHEN_FORGOTTEN = (classroom.give_up_the_desk,)


def forget(cursor: Cursor, request: Forget) -> None:
    """Erases a player at their own request, with any browser that only they used."""
    player, device = request.player, request.device
    devices.refuse_if_managed(cursor, player)
    for step in WHEN_FORGOTTEN:
        step(cursor, player, device)
    used = sql.select(cursor, "SELECT device FROM device_players WHERE player = ?", player)
    erase(cursor, player)
    for (each,) in used:
        _clear_if_unused(cursor, each)


def forget_name(cursor: Cursor, name: str) -> bool:
    """Erases everyone who goes by a name, pupils apart; False if nobody does."""
    query = "SELECT id FROM players WHERE who = ? AND managed = 0"
    players = sql.select(cursor, query, name_key(name))
    for (player,) in players:
        erase(cursor, player)
    return bool(players)


def erase(cursor: Cursor, player: str) -> None:
    for erase_from_a_table in BY_A_FUNCTION.values():
        erase_from_a_table(cursor, player)
    for table, column in BLANKED.items():
        cursor.execute(f"UPDATE {table} SET {column} = '' WHERE {column} = ?", [player])
    for table, column in DELETED.items():
        cursor.execute(f"DELETE FROM {table} WHERE {column} = ?", [player])


def _clear_if_unused(cursor: Cursor, device: str) -> None:
    """Deletes a browser's settings and its game of checkers, once its last player has gone."""
    players = sql.select(cursor, "SELECT who, player FROM device_players WHERE device = ?", device)
    if device != SHELL and not any(who for who, _ in players):
        for _, nameless in players:
            erase(cursor, nameless)
        cursor.execute("DELETE FROM devices WHERE id = ?", [device])
