"""Desks. A teacher is whoever holds a desk's key, on a device that is signed in with it."""

import secrets
from collections.abc import Iterable, Sequence

from hangman_cli.classroom import rules
from hangman_cli.classroom.requests import Desk, ShowDesk, SignOut
from hangman_cli.game.storage import clock, devices, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.errors import NoSpace
from hangman_cli.game.storage.requests import LoadDevice, Remembered, SaveDevice

NOTE_USE_EVERY = 3600  # seconds


PUPIL_BYTES = 600  # About what a pupil's rows take, with their indexes.
ITS_WORK = {"classes": "desk", "lists": "owner", "rooms": "desk"}  # With the column that names it.


def of_devices(cursor: Cursor, some: Iterable[str]) -> dict[str, str]:
    """The id of the desk that each is signed in to, if any."""
    keys = [(device,) for device in some]
    heirs = "SELECT devices.id, desks.id FROM devices JOIN desks ON heir = player AND heir <> ''"
    inherited = sql.matching(cursor, heirs, "devices.id", keys)
    signed_in = sql.matching(cursor, "SELECT device, desk FROM desk_devices", "device", keys)
    return dict(inherited) | dict(signed_in)


def of_device(cursor: Cursor, device: str) -> str | None:
    return of_devices(cursor, [device]).get(device)


def own_or_new(cursor: Cursor, device: str) -> str:
    if desk := of_device(cursor, device):
        note_use(cursor, desk)
        return desk
    desk = secrets.token_hex(12)
    sql.insert(cursor, "desks", "id, key, heir, used_at", [(desk, new_key(), "", clock.seconds())])
    add_device(cursor, device, desk)
    return desk


def note_use(cursor: Cursor, desk: str) -> None:
    now = clock.seconds()
    query = "UPDATE desks SET used_at = ? WHERE id = ? AND used_at < ?"
    cursor.execute(query, [now, desk, now - NOTE_USE_EVERY])


def holds_work(cursor: Cursor, desk: str) -> bool:
    """Has it a class, a list or a room?"""
    queries = (f"SELECT 1 FROM {table} WHERE {owner} = ?" for table, owner in ITS_WORK.items())
    return any(sql.select(cursor, f"{query} LIMIT 1", desk) for query in queries)


def size(cursor: Cursor, desk: str) -> int:
    """The bytes that its teacher has added. Pupils' answers never count against it."""
    query = """SELECT (SELECT coalesce(sum(bytes), 0) FROM lists WHERE owner = ?),
                      (SELECT coalesce(sum(bytes), 0) FROM list_versions WHERE owner = ?),
                      (SELECT coalesce(sum(bytes), 0) FROM rooms WHERE desk = ?),
                      (SELECT count(*) FROM pupils JOIN classes ON id = class WHERE desk = ?)"""
    [(lists, versions, rooms, pupils)] = sql.select(cursor, query, *[desk] * 4)
    return int(lists + versions + rooms + pupils * PUPIL_BYTES)


def check_size(cursor: Cursor, desk: str) -> None:
    if size(cursor, desk) >= rules.DESK_MEGABYTES * 2**20:
        raise NoSpace(rules.DESK_IS_FULL)


def is_in_use(cursor: Cursor, desk: str) -> bool:
    """Has a pupil of one of its classes done any work?"""
    query = """SELECT 1 FROM classes JOIN pupils ON class = id WHERE desk = ?
               AND EXISTS (SELECT 1 FROM outcomes WHERE player = pupils.player) LIMIT 1"""
    return bool(sql.select(cursor, query, desk))


def new_key() -> str:
    return secrets.token_urlsafe(24)


def add_device(cursor: Cursor, device: str, desk: str) -> None:
    sql.upsert(cursor, "desk_devices", "device", "desk", [(device, desk)])


def show(cursor: Cursor, request: ShowDesk) -> Desk | None:
    desk = of_device(cursor, request.device)
    return describe(cursor, desk) if desk else None


def describe(cursor: Cursor, desk: str) -> Desk:
    cursor.execute("UPDATE desks SET key = ? WHERE id = ? AND key IS NULL", [new_key(), desk])
    query = """SELECT key, key_is_kept,
               (SELECT count(*) FROM rooms WHERE desk = desks.id AND expires_at > ?)
               FROM desks WHERE id = ?"""
    [(key, is_kept, rooms)] = sql.select(cursor, query, clock.seconds(), desk)
    return Desk(desk, key, rooms, bool(is_kept))


def with_key(cursor: Cursor, key: str) -> str | None:
    return next(
        (desk for (desk,) in sql.select(cursor, "SELECT id FROM desks WHERE key = ?", key)), None
    )


def sign_in(cursor: Cursor, device: str, desk: str) -> None:
    if of_device(cursor, device) != desk:
        forget_room(cursor, device)
    add_device(cursor, device, desk)
    devices.sign_managed_out(cursor, device)
    cursor.execute(
        "UPDATE desks SET used_at = ?, key_is_used = 1 WHERE id = ?", [clock.seconds(), desk]
    )


def keep_key(cursor: Cursor, desk: str) -> None:
    """Notes that the teacher has put the private link somewhere safe."""
    cursor.execute("UPDATE desks SET key_is_kept = 1 WHERE id = ?", [desk])


def replace_key(cursor: Cursor, desk: str, device: str, with_results: bool) -> Sequence[str]:
    """Gives the desk a new key, and signs out every device but this one. Returns those."""
    query = "SELECT device FROM desk_devices WHERE desk = ? AND device <> ?"
    others = [other for (other,) in sql.select(cursor, query, desk, device)]
    for table in ("desk_devices", "sign_ins"):
        cursor.execute(f"DELETE FROM {table} WHERE desk = ?", [desk])
    query = "UPDATE desks SET key = ?, key_is_kept = 0, heir = '' WHERE id = ?"
    cursor.execute(query, [new_key(), desk])
    add_device(cursor, device, desk)
    for other in others:
        forget_room(cursor, other)
    rooms = (
        sql.select(cursor, "SELECT code FROM rooms WHERE desk = ?", desk) if with_results else ()
    )
    for (code,) in rooms:
        cursor.execute("UPDATE rooms SET results_key = ? WHERE code = ?", [new_key(), code])
    return others


def sign_out(cursor: Cursor, request: SignOut) -> None:
    if desk := of_device(cursor, request.device):
        cursor.execute("DELETE FROM desk_devices WHERE device = ?", [request.device])
        forget_room(cursor, request.device)
        cursor.execute("UPDATE desks SET heir = '' WHERE id = ? AND key IS NOT NULL", [desk])


def forget_room(cursor: Cursor, device: str) -> None:
    """Clears the room that a device is in, so that whoever plays there next is not taken to it."""
    [it] = devices.load(cursor, [LoadDevice(device)])
    if isinstance(it, Remembered) and it.settings.get("room"):
        player = it.player.id if it.player else ""
        devices.save(cursor, [SaveDevice(device, player, {**it.settings, "room": ""})])
