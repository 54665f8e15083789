"""Moving a record, which adds a device to a player and changes no id."""

import hashlib
from itertools import count

from hangman_cli.app.store import erasure, tidying
from hangman_cli.classroom import storage as classroom
from hangman_cli.game.storage import clock, devices, players, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import (
    FindPlayer,
    LoadDevice,
    Moved,
    MoveHere,
    OfferMove,
    Player,
    Remembered,
    Rename,
    SaveDevice,
)
from hangman_cli.game.text import MAX_NAME

TICKET_SECONDS = 24 * 3600


FOLLOWERS = (classroom.follow_a_move,)  # What else goes from the old browser to the new.


def offer(cursor: Cursor, request: OfferMove) -> None:
    """Stores a ticket for moving a player, in place of any earlier one."""
    devices.refuse_if_managed(cursor, request.player)
    cursor.execute("DELETE FROM moves WHERE player = ?", [request.player])
    row = _hashed(request.ticket), request.player, request.device, clock.seconds() + TICKET_SECONDS
    if devices.existing(cursor, [request.player]):
        sql.insert(cursor, "moves", "ticket, player, device, expires_at", [row])


def move_here(cursor: Cursor, request: MoveHere) -> Moved | None:
    query = """SELECT player, name, device FROM moves JOIN players ON players.id = player
               WHERE ticket = ? AND expires_at > ?"""
    found = sql.select(cursor, query, _hashed(request.ticket), clock.seconds())
    if not found:
        return None
    [(id, name, old)], new = found, request.device
    player = Player(id, name)
    if old == new:  # The link was only tried, and is still needed.
        return Moved(player)
    [namesake], renamed = devices.find_players(cursor, [FindPlayer(new, name)]), ""
    if isinstance(namesake, Player) and namesake.id != id:
        renamed = _make_way(cursor, namesake)
    if not (isinstance(namesake, Player) and namesake.id == id):
        devices.add_players(cursor, [(new, player)])
    [remembered] = devices.load(cursor, [LoadDevice(old)])
    devices.sign_managed_out(cursor, new)
    devices.save(
        cursor,
        [SaveDevice(new, id, remembered.settings if isinstance(remembered, Remembered) else {})],
    )
    is_still_theirs = isinstance(remembered, Remembered) and remembered.player == player
    for follow in FOLLOWERS:
        follow(cursor, old, new, is_still_theirs)
    cursor.execute("DELETE FROM moves WHERE player = ?", [id])
    return Moved(player, renamed)


def _make_way(cursor: Cursor, namesake: Player) -> str:
    """The new name of a player who has something to keep. One who has not is dropped."""
    query = f"SELECT 1 FROM players WHERE id = ? AND {tidying.HAS_NOTHING}"
    if sql.select(cursor, query, namesake.id):
        erasure.erase(cursor, namesake.id)
        return ""
    names = (f"{namesake.name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
    return next(name for name in names if players.rename(cursor, Rename(namesake.id, name)))


def _hashed(ticket: str) -> str:
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()
