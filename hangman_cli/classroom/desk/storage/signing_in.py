"""Signs a device in, as a pupil or to a desk.

A sign-in that would drop a desk with work on it waits in the store until it is confirmed. So no
page has to hold a PIN, a card or a key, and none is left in a browser's history.
"""

from __future__ import annotations

from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.records import NotFound
from hangman_cli.classroom.desk.storage import cards
from hangman_cli.classroom.requests import ConfirmSignIn, GivePin, SignOut
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage import clock, devices, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import LoadDevice, Remembered, SaveDevice

WAITS_SECONDS = 600


def give_pin(cursor: Cursor, request: GivePin) -> bool:
    cards.check_pin(cursor, request.door, request.pupil, request.pin)
    return _now_or_later(cursor, request.device, pupil=request.pupil)


def show_card(cursor: Cursor, device: str, token: str) -> bool:
    """False if it waits to be confirmed."""
    return _now_or_later(cursor, device, pupil=cards.holder(cursor, token))


def give_key(cursor: Cursor, device: str, key: str, is_kept: bool) -> bool:
    """False if it waits to be confirmed. Only a key that a person has typed ``is_kept``."""
    if not (desk := desks.with_key(cursor, key)):
        raise NotFound(Sentence("That key or link opens nothing. Check that all of it was copied."))
    if is_kept:
        desks.keep_key(cursor, desk)
    return _now_or_later(cursor, device, desk=desk)


def waiting(cursor: Cursor, device: str) -> tuple[str, str] | None:
    """The pupil or the desk whose sign-in waits at this device."""
    query = "SELECT pupil, desk FROM sign_ins WHERE device = ? AND expires_at > ?"
    return next(iter(sql.select(cursor, query, device, clock.seconds())), None)


def confirm(cursor: Cursor, request: ConfirmSignIn) -> bool:
    wanted = waiting(cursor, request.device)
    cursor.execute("DELETE FROM sign_ins WHERE device = ?", [request.device])
    if wanted and request.is_agreed:
        _sign_in(cursor, request.device, *wanted)
    return bool(wanted) and request.is_agreed


def _now_or_later(cursor: Cursor, device: str, pupil: str = "", desk: str = "") -> bool:
    held = desks.of_device(cursor, device)
    if held and held != desk and desks.holds_work(cursor, held):
        row = device, pupil, desk, clock.seconds() + WAITS_SECONDS
        sql.upsert(cursor, "sign_ins", "device", "pupil, desk, expires_at", [row])
        return False
    _sign_in(cursor, device, pupil, desk)
    return True


def _sign_in(cursor: Cursor, device: str, pupil: str, desk: str) -> None:
    """A device is a teacher's or a pupil's, and never both."""
    if desk:
        desks.sign_in(cursor, device, desk)
        return
    desks.sign_out(cursor, SignOut(device))
    # Since time 0, because a pupil is no new name where a host has barred those.
    link = device, devices.MANAGED, pupil, 0
    sql.upsert(cursor, "device_players", "device, who", "player, since", [link])
    [remembered] = devices.load(cursor, [LoadDevice(device)])
    settings = {**remembered.settings, "room": ""} if isinstance(remembered, Remembered) else {}
    devices.save(cursor, [SaveDevice(device, pupil, settings)])
    query = "UPDATE classes SET used_at = ? WHERE id = (SELECT class FROM pupils WHERE player = ?)"
    cursor.execute(query, [clock.seconds(), pupil])
