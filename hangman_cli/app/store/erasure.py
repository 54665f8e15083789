"""Deletes all that is kept about a player, and nothing of anyone else's."""

from hangman_cli.classroom import desks
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.storage import room_log, rooms
from hangman_cli.game.storage import clock, devices, sql
from hangman_cli.game.storage.browser_requests import Forget, SignOut
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import SHELL
from hangman_cli.game.text import name_key

OF_A_PLAYER = (
    "results",
    "saved",
    "outcomes",
    "words",
    "courses",
    "challenges",
    "moves",
    "seats",
    "pupils",
    "device_players",
)


def forget(cursor: Cursor, request: Forget) -> None:
    """The rooms that they opened go too, but only at the word of whoever holds their desk."""
    player, device = request.player, request.device
    devices.refuse_a_pupil(cursor, player)
    if desk := desks.of_device(cursor, device):
        rooms.expire(cursor, "desk = ? AND host = ?", desk, player)
        desks.sign_out(cursor, SignOut(device))
    query = "SELECT device FROM device_players WHERE player = ?"
    used = sql.select(cursor, query, player)
    erase(cursor, player)
    for (each,) in used:
        _clear_if_unused(cursor, each)


def forget_name(cursor: Cursor, name: str) -> bool:
    """Erases everyone who goes by a name, pupils apart; False if nobody does."""
    query = "SELECT id FROM players WHERE who = ? AND id NOT IN (SELECT player FROM pupils)"
    players = sql.select(cursor, query, name_key(name))
    for (player,) in players:
        erase(cursor, player)
    return bool(players)


def erase(cursor: Cursor, player: str) -> None:
    query = "SELECT code, number FROM seats WHERE player = ?"
    for code, seat in sql.select(cursor, query, player):
        _leave_no_trace(cursor, code, player, seat)
        cursor.execute(
            "DELETE FROM merges WHERE code = ? AND ? IN (player, same_as)", [code, player]
        )
    rooms.expire(cursor, "host = ? AND for_a_friend = 1", player)  # Those bear the player's name.
    cursor.execute("UPDATE rooms SET host = '' WHERE host = ?", [player])
    cursor.execute("UPDATE desks SET heir = '' WHERE heir = ?", [player])
    cursor.execute("UPDATE devices SET player = '' WHERE player = ?", [player])
    for table in OF_A_PLAYER:
        cursor.execute(f"DELETE FROM {table} WHERE player = ?", [player])
    cursor.execute("DELETE FROM players WHERE id = ?", [player])


def _leave_no_trace(cursor: Cursor, code: str, player: str, seat: int) -> None:
    """An event that names only the seat's number tells every server's copy to drop it."""
    query = "SELECT coalesce(max(number), 0) FROM room_events WHERE code = ?"
    [(last,)] = sql.select(cursor, query, code)
    room_log.append(
        cursor, [(code, Event(EventKind.ERASED, word=seat, at=clock.now(), number=last + 1))]
    )
    # A bar on their device must still hold.
    theirs = "code = ? AND player = ?"
    cursor.execute(
        f"UPDATE room_events SET player = '' WHERE {theirs} AND kind = 'barred'", [code, player]
    )
    cursor.execute(f"DELETE FROM room_events WHERE {theirs}", [code, player])


def _clear_if_unused(cursor: Cursor, device: str) -> None:
    """With its last player go a browser's settings, and its game of checkers."""
    players = sql.select(cursor, "SELECT who, player FROM device_players WHERE device = ?", device)
    if device != SHELL and not any(who for who, _ in players):
        for _, nameless in players:
            erase(cursor, nameless)
        cursor.execute("DELETE FROM devices WHERE id = ?", [device])
