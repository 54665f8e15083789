"""A pupil's card: its link, and its PIN at the class's door."""

import secrets

from hangman_cli.classroom import desks, rules
from hangman_cli.classroom.desk.records import MustWait, NotFound
from hangman_cli.classroom.requests import ClassDoor, ShowDoor
from hangman_cli.game.sentence import Plural, Refused
from hangman_cli.game.storage import clock, devices, sql
from hangman_cli.game.storage.database import Cursor


def new_card() -> tuple[str, str]:
    """Its token and its PIN."""
    pin = "".join(secrets.choice("0123456789") for _ in range(rules.PIN_DIGITS))
    return secrets.token_urlsafe(18), pin


def show_door(cursor: Cursor, request: ShowDoor) -> ClassDoor:
    found = sql.select(cursor, "SELECT id, title FROM classes WHERE code = ?", request.door)
    if not found:
        raise NotFound(rules.NO_SUCH_CARD)
    [(class_id, title)] = found
    query = "SELECT id, name FROM pupils JOIN players ON id = player WHERE class = ? ORDER BY who"
    return ClassDoor(title, dict(sql.select(cursor, query, class_id)))


def check_pin(cursor: Cursor, code: str, pupil: str, given: str) -> None:
    """Refuses a PIN that is not the pupil's. Wrong ones make the next try wait."""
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


def holder(cursor: Cursor, token: str) -> str:
    """A card's pupil, however many PINs were wrong: no child can lock another out."""
    for (pupil,) in sql.select(cursor, "SELECT player FROM pupils WHERE token = ?", token):
        return str(pupil)
    raise NotFound(rules.NO_SUCH_CARD)


def sign_out_everywhere(cursor: Cursor, pupil: str) -> list[str]:
    """Returns the devices."""
    cursor.execute("DELETE FROM sign_ins WHERE pupil = ?", [pupil])
    found = sql.select(cursor, "SELECT device FROM device_players WHERE player = ?", pupil)
    for (device,) in found:
        desks.forget_room(cursor, device)
        devices.sign_managed_out(cursor, device)
    return [device for (device,) in found]
