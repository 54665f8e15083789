"""How a pupil signs in, by a card's link or by its PIN, and out again."""

import secrets

from hangman_cli.classroom import desks, rules
from hangman_cli.classroom.desk.storage.records import ClassDoor, HoldsADesk, MustWait, NotFound
from hangman_cli.classroom.requests import SignOut
from hangman_cli.game.sentence import Plural, Refused
from hangman_cli.game.storage import clock, devices, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import LoadDevice, Remembered, SaveDevice


def new_card() -> tuple[str, str]:
    """Its token and its PIN."""
    pin = "".join(secrets.choice("0123456789") for _ in range(rules.PIN_DIGITS))
    return secrets.token_urlsafe(18), pin


def show_door(cursor: Cursor, code: str) -> ClassDoor:
    found = sql.select(cursor, "SELECT id, title FROM classes WHERE code = ?", code)
    if not found:
        raise NotFound(rules.NO_SUCH_CARD)
    [(class_id, title)] = found
    query = "SELECT id, name FROM pupils JOIN players ON id = player WHERE class = ? ORDER BY who"
    return ClassDoor(title, dict(sql.select(cursor, query, class_id)))


def show_card(cursor: Cursor, token: str, device: str, leaves_desk: bool) -> None:
    """Signs a card's pupil in, however many PINs were wrong: no child can lock another out."""
    found = sql.select(cursor, "SELECT player FROM pupils WHERE token = ?", token)
    if not found:
        raise NotFound(rules.NO_SUCH_CARD)
    _sign_in(cursor, device, found[0][0], leaves_desk)


def give_pin(
    cursor: Cursor, code: str, pupil: str, given: str, device: str, leaves_desk: bool
) -> None:
    """Signs a pupil in if the PIN is theirs. Wrong ones make the next try wait."""
    query = """SELECT pin, wrong_pins, wrong_at FROM pupils JOIN classes ON classes.id = class
               WHERE code = ? AND player = ?"""
    found = sql.select(cursor, query, code, pupil)
    if not found:
        raise NotFound(rules.NO_SUCH_CARD)
    [(pin, wrong_pins, wrong_at)] = found
    if (wait := wrong_at + rules.wait_after(wrong_pins) - clock.seconds()) > 0:
        raise MustWait(
            Plural(
                "Too many wrong PINs. Wait {count} second, or scan your card.",
                "Too many wrong PINs. Wait {count} seconds, or scan your card.",
            ),
            count=wait,
        )
    count = "UPDATE pupils SET wrong_pins = ?, wrong_at = ? WHERE player = ?"
    if not secrets.compare_digest(pin.encode(), given.encode()):
        cursor.execute(count, [wrong_pins + 1, clock.seconds(), pupil])
        raise Refused("That is not the PIN on your card.")
    cursor.execute(count, [0, 0, pupil])
    _sign_in(cursor, device, pupil, leaves_desk)


def sign_out_everywhere(cursor: Cursor, pupil: str) -> list[str]:
    """Returns the devices."""
    found = sql.select(cursor, "SELECT device FROM device_players WHERE player = ?", pupil)
    for (device,) in found:
        devices.sign_managed_out(cursor, device)
    return [device for (device,) in found]


def _sign_in(cursor: Cursor, device: str, pupil: str, leaves_desk: bool) -> None:
    """Links a pupil to a device, and signs it out of any desk, which no pupil may inherit."""
    desk = desks.of_device(cursor, device)
    if desk and desks.holds_work(cursor, desk) and not leaves_desk:
        query = "SELECT code FROM pupils JOIN classes ON id = class WHERE player = ?"
        [(door,)] = sql.select(cursor, query, pupil)
        raise HoldsADesk(door)
    desks.sign_out(cursor, SignOut(device))
    # Since time 0, because a pupil is no new name where a host has barred those.
    link = device, devices.MANAGED, pupil, 0
    sql.upsert(cursor, "device_players", "device, who", "player, since", [link])
    [remembered] = devices.load(cursor, [LoadDevice(device)])
    settings = {**remembered.settings, "room": ""} if isinstance(remembered, Remembered) else {}
    devices.save(cursor, [SaveDevice(device, pupil, settings)])
    query = "UPDATE classes SET used_at = ? WHERE id = (SELECT class FROM pupils WHERE player = ?)"
    cursor.execute(query, [clock.seconds(), pupil])
