"""Classes and their rosters. A pupil is a player, whose name only their teacher can change."""

import secrets
from collections.abc import Sequence

from hangman_cli.classroom import rules
from hangman_cli.classroom.desk.storage import cards
from hangman_cli.classroom.desk.storage.records import Class, ClassLine, NotFound, Pupil
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.classroom.rooms.storage import room_setup, rooms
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
        ClassLine(id, title, pupils, homework, clock.day_of(1000 * used_at))
        for id, title, pupils, homework, used_at in sql.select(cursor, query, HOMEWORK, desk)
    ]


def rename(cursor: Cursor, desk: str, class_id: str, title: str) -> None:
    group = own(cursor, desk, class_id)
    cursor.execute("UPDATE classes SET title = ? WHERE id = ?", [title, group.id])


def delete(cursor: Cursor, desk: str, class_id: str, erase: Eraser) -> Sequence[str]:
    return erase_class(cursor, own(cursor, desk, class_id).id, erase)


def erase_class(cursor: Cursor, class_id: str, erase: Eraser) -> Sequence[str]:
    """Deletes a class, its homework, its pupils and all that they did. Returns their devices."""
    rooms.delete_with_results(cursor, "class = ?", class_id)
    devices = []
    for (pupil,) in sql.select(cursor, "SELECT player FROM pupils WHERE class = ?", class_id):
        devices += cards.sign_out_everywhere(cursor, pupil)
        erase(cursor, pupil)
    cursor.execute("DELETE FROM classes WHERE id = ?", [class_id])
    return devices


def add_pupils(cursor: Cursor, desk: str, class_id: str, names: list[str]) -> None:
    group = own(cursor, desk, class_id)
    rules.check_roster([*(it.name for it in group.pupils), *names])
    _enrol(cursor, group.id, names)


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
    query = "SELECT code, setup FROM rooms WHERE class = ? AND pace = ?"
    found = sql.select(cursor, query, class_id, HOMEWORK)
    setups = {code: room_setup.load(it)[0] for code, it in found}
    for code, setup in setups.items():
        others = {each: words for each, words in (setup.pupils or {}).items() if each != pupil}
        rewritten = room_setup.dump(setup._replace(pupils=others))
        cursor.execute("UPDATE rooms SET setup = ? WHERE code = ?", [rewritten, code])
    devices = cards.sign_out_everywhere(cursor, pupil)
    erase(cursor, pupil)
    return devices


def replace_card(cursor: Cursor, desk: str, class_id: str, pupil_id: str) -> Sequence[str]:
    """Gives a pupil a new token and PIN, and signs them out. Returns their devices."""
    pupil = member(own(cursor, desk, class_id), pupil_id).id
    query = "UPDATE pupils SET token = ?, pin = ?, wrong_pins = 0 WHERE player = ?"
    cursor.execute(query, [*cards.new_card(), pupil])
    return cards.sign_out_everywhere(cursor, pupil)


def _enrol(cursor: Cursor, class_id: str, names: Sequence[str]) -> None:
    query = "SELECT coalesce(max(place), 0) FROM pupils WHERE class = ?"
    [(last,)] = sql.select(cursor, query, class_id)
    players = [(secrets.token_hex(12), name_key(name), name, True) for name in names]
    sql.insert(cursor, "players", "id, who, name, managed", players)
    pupils = [
        (player, class_id, place, *cards.new_card())
        for place, (player, *_) in enumerate(players, last + 1)
    ]
    sql.insert(cursor, "pupils", "player, class, place, token, pin", pupils)
