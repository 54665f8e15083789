"""Work that is set from a desk: for whom, by when, and whose rows are one child's."""

from collections import defaultdict
from collections.abc import Sequence

from hangman_cli.classroom import rules
from hangman_cli.classroom.desk.records import Class, NewWork, NotFound
from hangman_cli.classroom.desk.storage import classes, kept_lists, markbook
from hangman_cli.classroom.rooms.requests import StoredRoom
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.results import Roll
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK
from hangman_cli.classroom.rooms.storage import room_log, room_setup, rooms
from hangman_cli.classroom.rooms.storage.records import RoomSummary
from hangman_cli.game.alphabets.languages import UNNAMED
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import clock, outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.text import name_key
from hangman_cli.learning.storage import words


def set_work(cursor: Cursor, desk: str, work: NewWork) -> str:
    """Opens a room, and returns its code.

    A class's homework is only for its pupils. Its live room is open to anyone, so that a lost card
    keeps no child out of a lesson.
    """
    query = "SELECT code FROM rooms WHERE desk = ? AND form = ? AND form <> '' AND expires_at > ?"
    for (made_before,) in sql.select(cursor, query, desk, work.form, clock.seconds()):
        return str(made_before)
    setup = work.setup
    if work.class_id:
        group = classes.own(cursor, desk, work.class_id)
        if setup.pace == HOMEWORK:
            setup = setup._replace(pupils=_for_whom(cursor, group, work))
    code = rooms.add(cursor, setup, desk, class_id=work.class_id, due=work.due).code
    cursor.execute("UPDATE rooms SET form = ? WHERE code = ?", [work.form, code])
    return code


def own(cursor: Cursor, desk: str, code: str) -> RoomSummary:
    """One of this desk's rooms. Another desk's is NotFound."""
    for room in rooms.listed(cursor, "rooms.desk = ? AND rooms.code = ?", desk, code):
        return room
    raise NotFound(rules.NOT_HERE)


def change_due(cursor: Cursor, desk: str, code: str, due: str) -> None:
    room = own(cursor, desk, code)
    cursor.execute("UPDATE rooms SET due = ? WHERE code = ?", [due, room.code])


def add_pupils(cursor: Cursor, desk: str, code: str, pupils: Sequence[str]) -> None:
    group = classes.own(cursor, desk, own(cursor, desk, code).class_id)
    members = [classes.member(group, it).id for it in pupils]
    classes.add_to_a_room(cursor, _stored(cursor, code), members)


def mend(cursor: Cursor, desk: str, code: str, number: int, entry: Entry) -> None:
    """Replaces one word of homework. If its answers have changed, it is asked again."""
    room = _stored(cursor, own(cursor, desk, code).code)
    if room.setup.pace != HOMEWORK:
        raise NotFound(rules.NOT_HERE)
    old = room.setup.challenge.entries[number - 1]
    if entry == old:
        return
    room_setup.store(cursor, code, room.setup.with_entry(number, entry))
    rooms.drop_unused_versions(cursor, desk)
    kept_lists.mend(cursor, desk, room.setup.challenge.entries, old.word, entry)
    room_log.append_next(cursor, code, Event(EventKind.MENDED, word=number, text="\t".join(entry)))
    if entry.answers != old.answers:
        _withdraw(cursor, room, number, is_a_typo=entry.word != old.word)


def merge(cursor: Cursor, desk: str, code: str, player: str, into: str) -> None:
    """Counts one row of the results as another child's. No outcome changes, so it can be undone."""
    room, roll = own(cursor, desk, code), read_roll(cursor, code)
    if roll.same_as.get(player) == into:
        return
    seated = sql.select(cursor, "SELECT player FROM seats WHERE code = ?", code)
    rows = {each for (each,) in seated}.difference(roll.same_as)
    if room.class_id:
        if player not in rows.difference(roll.pupils) or into not in roll.pupils:
            raise Refused("Choose a guest, and a pupil of this class.")
        _refuse_two_marks(cursor, code, player, into)
    elif room.pace != HOMEWORK or player == into or not {player, into} <= rows:
        raise Refused("Choose two different rows of this homework.")
    query = "UPDATE merges SET same_as = ? WHERE code = ? AND same_as = ?"
    cursor.execute(query, [into, code, player])
    sql.insert(cursor, "merges", "code, player, same_as", [(code, player, into)])


def part(cursor: Cursor, desk: str, code: str, player: str) -> None:
    """Gives a player who was merged their own row again."""
    room = own(cursor, desk, code)
    cursor.execute("DELETE FROM merges WHERE code = ? AND player = ?", [room.code, player])


def read_roll(cursor: Cursor, code: str) -> Roll:
    """The present names of a room's own pupils, and its merged rows."""
    query = """SELECT id, name FROM rooms JOIN seats USING (code)
               JOIN pupils USING (player) JOIN players ON id = player
               WHERE code = ? AND (pace = ? OR pupils.class = rooms.class)"""
    merges = sql.select(cursor, "SELECT player, same_as FROM merges WHERE code = ?", code)
    is_a_class = sql.select(cursor, "SELECT 1 FROM rooms WHERE code = ? AND class <> ''", code)
    return Roll(dict(sql.select(cursor, query, code, HOMEWORK)), dict(merges), bool(is_a_class))


def _stored(cursor: Cursor, code: str) -> StoredRoom:
    for room in rooms.by_code(cursor, [code]).values():
        return room
    raise NotFound(rules.NOT_HERE)


def _withdraw(cursor: Cursor, room: StoredRoom, number: int, is_a_typo: bool) -> None:
    """Deletes the marks on a word, and puts it back among each pupil's words to do."""
    of_the_word = "room <> '' AND room = ? AND number = ?"
    marked = outcomes.read(cursor, of_the_word, room.code, number)
    cursor.execute(f"DELETE FROM outcomes WHERE {of_the_word}", [room.code, number])
    if marked and is_a_typo:  # Nobody is to go on learning it.
        words.forget(cursor, [it.player for it in marked], marked[0].language, [marked[0].word])
    room_log.append_next(cursor, room.code, Event(EventKind.WITHDRAWN, word=number))
    for seat, progress in room_log.replay(cursor, room).seated():
        query = "UPDATE seats SET to_do = ? WHERE player = ? AND code = ?"
        cursor.execute(query, [len(list(progress.to_do())), seat.player, room.code])


def _refuse_two_marks(cursor: Cursor, code: str, guest: str, pupil: str) -> None:
    query = f"""SELECT number FROM {markbook.MARKS} AND coalesce(same_as, player) IN (?, ?)
                GROUP BY number HAVING count(*) > 1"""
    if sql.select(cursor, query, code, guest, pupil):
        raise Refused("That pupil has a mark of their own for one of these words.")


def _for_whom(cursor: Cursor, group: Class, work: NewWork) -> dict[str, tuple[Entry, ...]]:
    chosen = [it.id for it in group.pupils if work.pupils is None or it.id in work.pupils]
    if not chosen:
        raise Refused("Choose at least one pupil of this class.")
    own_words = _own_words(cursor, work) if work.own_words else {}
    return {it: own_words.get(it, ()) for it in chosen}


def _own_words(cursor: Cursor, work: NewWork) -> dict[str, tuple[Entry, ...]]:
    """Those of the class's work that each pupil missed when they last met them, latest first."""
    challenge = work.setup.challenge
    query = f"""
        SELECT player, word, {words.NOTES} FROM (
            SELECT player, language, word, max(at) AS last
            FROM pupils JOIN outcomes USING (player) WHERE class = ? AND language = ?
            GROUP BY player, language, word
            HAVING max(CASE mark WHEN 'missed' THEN at END) = max(at)
               AND count(CASE WHEN room IN (SELECT code FROM rooms WHERE class = ?) THEN 1 END) > 0
        ) AS missed LEFT JOIN words USING (player, language, word) ORDER BY last DESC, word"""
    values = work.class_id, challenge.language or UNNAMED, work.class_id
    set_for_all = {name_key(entry.word) for entry in challenge.entries}
    found = defaultdict(list)
    for pupil, word, *notes in sql.select(cursor, query, *values):
        if name_key(word) not in set_for_all:
            found[pupil].append(Entry(word, *(note or "" for note in notes)))
    return {pupil: tuple(entries[: work.own_words]) for pupil, entries in found.items()}
