"""Moving a record, which adds a device to a player and changes no id."""

import hashlib
from itertools import count

from hangman_cli.app.store import erasure, tidying
from hangman_cli.classroom import desks
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.classroom.rooms.storage.records import ListRooms
from hangman_cli.game.storage import clock, devices, players, sql
from hangman_cli.game.storage.browser_requests import Moved, MoveHere, OfferMove
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import (
    FindPlayer,
    LoadDevice,
    Player,
    Remembered,
    Rename,
    SaveDevice,
)
from hangman_cli.game.text import MAX_NAME

TICKET_SECONDS = 24 * 3600


def offer(cursor: Cursor, request: OfferMove) -> None:
    """A new ticket ends the one before."""
    devices.refuse_a_pupil(cursor, request.player)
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
    settings = {**remembered.settings, "room": ""} if isinstance(remembered, Remembered) else {}
    # Handing the old browser over signs it out, so this is never a pupil taking a teacher's desk.
    is_still_theirs = isinstance(remembered, Remembered) and remembered.player == player
    # The new browser may be the only way to work of its own, so it keeps a desk that has any.
    own_desk = desks.of_device(cursor, new)
    has_rooms = rooms.list_rooms(cursor, ListRooms(new))
    has_work = has_rooms or (own_desk and desks.holds_work(cursor, own_desk))
    if is_still_theirs and not has_work and (desk := desks.of_device(cursor, old)):
        desks.add_device(cursor, new, desk)
    devices.sign_pupil_out(cursor, new)
    devices.save(cursor, [SaveDevice(new, id, settings)])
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
