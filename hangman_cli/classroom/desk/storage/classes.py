"""Classes and their rosters. A pupil is a player, whose name only their teacher can change."""

import secrets
from collections.abc import Iterable, Sequence

from hangman_cli.classroom import rules
from hangman_cli.classroom.desk.records import Class, ClassLine, NotFound, Pupil
from hangman_cli.classroom.desk.storage import cards
from hangman_cli.classroom.names import Child, newcomers
from hangman_cli.classroom.rooms.requests import StoredRoom
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.classroom.rooms.storage import room_log, room_setup, rooms
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.players import Eraser
from hangman_cli.game.text import name_key

DOOR_CODE_LENGTH = 12  # It shows the pupils' names, so it is far longer than a room's.
NOTE_USE_EVERY = 3600  # seconds


def make(cursor: Cursor, desk: str, title: str, names: list[str], form: str) -> str:
    """Makes a class and returns its id.

    ``form`` is a digest: the same form makes only one class.
    """
    query = "SELECT id FROM classes WHERE desk = ? AND form = ? AND form <> ''"
    for (made_before,) in sql.select(cursor, query, desk, form):
        return str(made_before)
    if len(lines(cursor, desk)) >= rules.MAX_CLASSES:
        raise Refused(rules.TOO_MANY_CLASSES)
    rules.check_roster(names)
    class_id = secrets.token_hex(8)
    row = class_id, desk, rooms.new_code(DOOR_CODE_LENGTH), title, clock.seconds()
    sql.insert(cursor, "classes", "id, desk, code, title, used_at, form", [(*row, form)])
    _enrol(cursor, class_id, names)
    return class_id


def own(cursor: Cursor, desk: str, class_id: str) -> Class:
    """Loads one of this desk's classes, and notes the use. Another desk's is NotFound."""
    query = "SELECT title, code, used_at FROM classes WHERE id = ? AND desk = ?"
    found = sql.select(cursor, query, class_id, desk)
    if not found:
        raise NotFound(rules.NOT_HERE)
    [(title, code, used_at)] = found
    if clock.seconds() - used_at > NOTE_USE_EVERY:
        cursor.execute("UPDATE classes SET used_at = ? WHERE id = ?", [clock.seconds(), class_id])
    query = """SELECT id, name, token, pin FROM pupils JOIN players ON id = player
               WHERE class = ? ORDER BY place"""
    return Class(class_id, title, code, [Pupil(*it) for it in sql.select(cursor, query, class_id)])


def member(group: Class, pupil: str) -> Pupil:
    for each in group.pupils:
        if each.id == pupil:
            return each
    raise NotFound(rules.NOT_HERE)


def lines(cursor: Cursor, desk: str) -> list[ClassLine]:
    query = """SELECT id, title, (SELECT count(*) FROM pupils WHERE class = classes.id),
                      (SELECT count(*) FROM rooms WHERE class = classes.id AND pace = ?), used_at
               FROM classes WHERE desk = ? ORDER BY title, id"""
    return [
        ClassLine(id, title, pupils, homework, 1000 * used_at)
        for id, title, pupils, homework, used_at in sql.select(cursor, query, HOMEWORK, desk)
    ]


def rename(cursor: Cursor, desk: str, class_id: str, title: str) -> None:
    group = own(cursor, desk, class_id)
    cursor.execute("UPDATE classes SET title = ? WHERE id = ?", [title, group.id])


def delete(cursor: Cursor, desk: str, class_id: str, erase: Eraser) -> Sequence[str]:
    return erase_class(cursor, own(cursor, desk, class_id).id, erase)


def erase_class(cursor: Cursor, class_id: str, erase: Eraser) -> Sequence[str]:
    """Deletes a class, its homework, its pupils and all that they did. Returns their devices."""
    pupils = sql.select(cursor, "SELECT player FROM pupils WHERE class = ?", class_id)
    used = {device for (pupil,) in pupils for device in _devices_of(cursor, pupil)}
    rooms.delete_with_results(cursor, "class = ?", class_id)
    for (pupil,) in pupils:
        cards.sign_out_everywhere(cursor, pupil)
        erase(cursor, pupil)
    cursor.execute("DELETE FROM classes WHERE id = ?", [class_id])
    _drop_if_unused(cursor, used)
    return list(used)


def add_pupils(cursor: Cursor, desk: str, class_id: str, children: Sequence[Child]) -> None:
    """Adds those who are not there yet, and gives them the whole class's open work."""
    group = own(cursor, desk, class_id)
    present = [it.name for it in group.pupils]
    names = newcomers(children, present)
    rules.check_roster([*present, *names])
    pupils = _enrol(cursor, group.id, names)
    query = "SELECT code FROM rooms WHERE class = ? AND closed = 0"
    for (code,) in sql.select(cursor, query, group.id) if pupils else ():
        for room in rooms.by_code(cursor, [code]).values():
            if not any(room.setup.is_a_guest(it.id) for it in group.pupils):
                add_to_a_room(cursor, room, pupils)


def add_to_a_room(cursor: Cursor, room: StoredRoom, pupils: Sequence[str]) -> None:
    setup = room.setup
    for pupil in filter(setup.is_a_guest, pupils):
        setup = setup.with_a_pupil(pupil)
        room_log.append_next(cursor, room.code, Event(EventKind.ADDED, pupil))
    room_setup.store(cursor, room.code, setup)
    rooms.reserve_seats(cursor, room.code, setup, pupils)


def rename_pupil(cursor: Cursor, desk: str, class_id: str, pupil_id: str, name: str) -> None:
    group = own(cursor, desk, class_id)
    pupil = member(group, pupil_id)
    rules.check_roster([*(it.name for it in group.pupils if it != pupil), name])
    query = "UPDATE players SET who = ?, name = ? WHERE id = ?"
    cursor.execute(query, [name_key(name), name, pupil.id])


def remove_pupil(
    cursor: Cursor, desk: str, class_id: str, pupil_id: str, erase: Eraser
) -> Sequence[str]:
    """Erases a pupil, with their own words in each homework. Returns their devices."""
    pupil = member(own(cursor, desk, class_id), pupil_id).id
    for (code,) in sql.select(cursor, "SELECT code FROM rooms WHERE class = ?", class_id):
        for room in rooms.by_code(cursor, [code]).values():
            if pupil in (everyone := room.setup.pupils or {}):
                others = {each: words for each, words in everyone.items() if each != pupil}
                room_setup.store(cursor, code, room.setup._replace(pupils=others))
    used = _devices_of(cursor, pupil)
    cards.sign_out_everywhere(cursor, pupil)
    erase(cursor, pupil)
    _drop_if_unused(cursor, used)
    return list(used)


def replace_card(cursor: Cursor, desk: str, class_id: str, pupil_id: str) -> Sequence[str]:
    """Gives a pupil a new token and PIN, and signs them out. Returns their devices."""
    pupil = member(own(cursor, desk, class_id), pupil_id).id
    query = "UPDATE pupils SET token = ?, pin = ?, wrong_pins = 0 WHERE player = ?"
    cursor.execute(query, [*cards.new_card(), pupil])
    return cards.sign_out_everywhere(cursor, pupil)


def _enrol(cursor: Cursor, class_id: str, names: Sequence[str]) -> list[str]:
    query = "SELECT coalesce(max(place), 0) FROM pupils WHERE class = ?"
    [(last,)] = sql.select(cursor, query, class_id)
    players = [(secrets.token_hex(12), name_key(name), name, True) for name in names]
    sql.insert(cursor, "players", "id, who, name, managed", players)
    pupils = [
        (player, class_id, place, *cards.new_card())
        for place, (player, *_) in enumerate(players, last + 1)
    ]
    sql.insert(cursor, "pupils", "player, class, place, token, pin", pupils)
    return [player for player, *_ in players]


def _devices_of(cursor: Cursor, pupil: str) -> set[str]:
    """Those where they are signed in, and those from which they have joined a room."""
    query = """SELECT device FROM device_players WHERE player = ? UNION
               SELECT device FROM seats JOIN room_events USING (code, player) WHERE player = ?"""
    return {device for (device,) in sql.select(cursor, query, pupil, pupil) if device}


def _drop_if_unused(cursor: Cursor, devices: Iterable[str]) -> None:
    is_unused = "id = ? AND NOT EXISTS (SELECT 1 FROM device_players WHERE device = devices.id)"
    sql.delete_meeting(cursor, "devices", is_unused, [(it,) for it in devices])
