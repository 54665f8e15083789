"""Work that is set from a desk: for whom, by when, and whose rows are one child's."""

from collections import defaultdict

from hangman_cli.classroom import rules
from hangman_cli.classroom.desk.storage import classes
from hangman_cli.classroom.desk.storage.records import (
    ChangeDue,
    Class,
    DescribeRoom,
    MergeRows,
    NotFound,
    PartRows,
    ReadRoll,
    SetWork,
)
from hangman_cli.classroom.rooms.rules.results import Roll
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.classroom.rooms.storage.records import RoomSummary
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.text import name_key


def set_work(cursor: Cursor, desk: str, request: SetWork) -> str:
    """A class's live room is open to anyone, so that a lost card keeps no child out of a lesson."""
    query = "SELECT code FROM rooms WHERE desk = ? AND form = ? AND form <> '' AND expires_at > ?"
    for (made_before,) in sql.select(cursor, query, desk, request.form, clock.seconds()):
        return str(made_before)
    setup = request.setup
    if request.class_id:
        group = classes.own(cursor, desk, request.class_id)
        if setup.pace == HOMEWORK:
            setup = setup._replace(pupils=_for_whom(cursor, group, request))
    code = rooms.add(cursor, setup, desk, class_id=request.class_id, due=request.due).code
    cursor.execute("UPDATE rooms SET form = ? WHERE code = ?", [request.form, code])
    return code


def describe(cursor: Cursor, desk: str, request: DescribeRoom) -> RoomSummary:
    return _own(cursor, desk, request.code)


def change_due(cursor: Cursor, desk: str, request: ChangeDue) -> None:
    room = _own(cursor, desk, request.code)
    cursor.execute("UPDATE rooms SET due = ? WHERE code = ?", [request.due, room.code])


def merge(cursor: Cursor, desk: str, request: MergeRows) -> None:
    """No outcome is changed, so it can be undone, and the child can go on under either name."""
    room, player, into = _own(cursor, desk, request.code), request.player, request.into
    query = """SELECT player FROM seats WHERE code = ?
               AND player NOT IN (SELECT player FROM merges WHERE code = seats.code)"""
    rows = {each for (each,) in sql.select(cursor, query, room.code)}
    if room.class_id or room.pace != HOMEWORK or player == into or not {player, into} <= rows:
        raise Refused("Choose two different rows of this homework.")
    query = "UPDATE merges SET same_as = ? WHERE code = ? AND same_as = ?"
    cursor.execute(query, [into, room.code, player])
    sql.insert(cursor, "merges", "code, player, same_as", [(room.code, player, into)])


def part(cursor: Cursor, desk: str, request: PartRows) -> None:
    room = _own(cursor, desk, request.code)
    cursor.execute("DELETE FROM merges WHERE code = ? AND player = ?", [room.code, request.player])


def read_roll(cursor: Cursor, request: ReadRoll) -> Roll:
    """In a live room two classes may meet, and the room itself tells their namesakes apart."""
    query = """SELECT id, name FROM rooms JOIN seats USING (code)
               JOIN pupils USING (player) JOIN players ON id = player
               WHERE code = ? AND (pace = ? OR pupils.class = rooms.class)"""
    merges = sql.select(cursor, "SELECT player, same_as FROM merges WHERE code = ?", request.code)
    return Roll(dict(sql.select(cursor, query, request.code, HOMEWORK)), dict(merges))


def _own(cursor: Cursor, desk: str, code: str) -> RoomSummary:
    for room in rooms.listed(cursor, "rooms.desk = ? AND rooms.code = ?", desk, code):
        return room
    raise NotFound(rules.NOT_HERE)


def _for_whom(cursor: Cursor, group: Class, request: SetWork) -> dict[str, tuple[Entry, ...]]:
    chosen = [it.id for it in group.pupils if request.pupils is None or it.id in request.pupils]
    if not chosen:
        raise Refused("Choose at least one pupil of this class.")
    own_words = _own_words(cursor, request) if request.own_words else {}
    return {it: own_words.get(it, ()) for it in chosen}


def _own_words(cursor: Cursor, request: SetWork) -> dict[str, tuple[Entry, ...]]:
    """Those of the class's work that each pupil missed when they last met them, latest first."""
    challenge = request.setup.challenge
    query = """
        SELECT player, word, clue, sentence, article, written FROM (
            SELECT player, language, word, max(at) AS last
            FROM pupils JOIN outcomes USING (player) WHERE class = ? AND language = ?
            GROUP BY player, language, word
            HAVING max(CASE mark WHEN 'missed' THEN at END) = max(at)
               AND count(CASE WHEN room IN (SELECT code FROM rooms WHERE class = ?) THEN 1 END) > 0
        ) AS missed LEFT JOIN words USING (player, language, word) ORDER BY last DESC, word"""
    values = request.class_id, challenge.language or UNNAMED, request.class_id
    set_for_all = {name_key(entry.word) for entry in challenge.entries}
    found = defaultdict(list)
    for pupil, word, *notes in sql.select(cursor, query, *values):
        if name_key(word) not in set_for_all:
            found[pupil].append(Entry(word, *(note or "" for note in notes)))
    return {pupil: tuple(entries[: request.own_words]) for pupil, entries in found.items()}
