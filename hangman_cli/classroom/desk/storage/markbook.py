"""What a class has done, read from its outcomes.

These are reports: each is given a database of its own, and reads one piece of work at a time.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from hangman_cli.classroom.desk.records import (
    Class,
    Markbook,
    PieceOfWork,
    Pupil,
    PupilTally,
    PupilWork,
    WordRow,
)
from hangman_cli.classroom.rooms.storage import room_log, rooms
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Mark
from hangman_cli.game.storage import outcomes, sql
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.text import name_key
from hangman_cli.learning.rules.schedule import SPELLING
from hangman_cli.learning.storage import words

MOST_WORDS_LISTED = 300
# A room's outcomes. ``coalesce(same_as, player)`` is whose mark each counts as.
MARKS = """outcomes LEFT JOIN (SELECT code AS room, player, same_as FROM merges) AS given
           USING (room, player) WHERE room <> '' AND room = ?"""
Key = tuple[str, str]  # A language and a word.


def load(database: Database, group: Class) -> Markbook:
    """How far each pupil is with each piece. The database counts, so that a year opens at once."""
    pieces, tallies = pieces_of(database, group), {}
    for piece in pieces:
        with database.transaction(write=False) as cursor:
            tallies.update(_tallies(cursor, piece.code))
    return Markbook(group, pieces[::-1], tallies)


def pieces_of(database: Database, group: Class) -> list[PieceOfWork]:
    """The oldest first."""
    query = """SELECT code, title, pace, activity, opened_at, due, closed FROM rooms WHERE class = ?
               ORDER BY opened_at, code"""
    with database.transaction(write=False) as cursor:
        return [PieceOfWork(*row) for row in sql.select(cursor, query, group.id)]


def by_word(database: Database, group: Class) -> tuple[list[WordRow], int]:
    """The most missed words, by each pupil's latest try; and how many words there are in all."""
    pieces, tried = pieces_of(database, group)[::-1], Counter[Key]()
    missed, places = Counter[Key](), defaultdict[Key, list[PieceOfWork]](list)
    for piece, key, _, is_missed, _ in _latest_tries(database, group, pieces):
        tried[key] += 1
        missed[key] += is_missed
        if piece not in places[key][-1:]:
            places[key].append(piece)
    listed = sorted(tried, key=lambda key: (-missed[key], name_key(key[1])))[:MOST_WORDS_LISTED]
    # Names are gathered only for the words that are listed, since a year has too many to hold.
    missed_by: dict[Key, list[tuple[str, str]]] = {key: [] for key in listed}
    again = {piece for key in listed if missed[key] for piece in places[key]}
    for _, key, name, is_missed, typed in _latest_tries(
        database, group, [it for it in pieces if it in again]
    ):
        if is_missed and key in missed_by:
            missed_by[key].append((name, typed))
    entries = _entries(database, {key: places[key][0].code for key in listed})
    return [WordRow(entries[key], key[0], tried[key], missed_by[key]) for key in listed], len(tried)


def load_pupil_work(database: Database, desk: str, group: Class, pupil: Pupil) -> PupilWork:
    """A pupil's work in this desk's rooms, and their practice. Their other games are their own."""
    on_the_desk = "room IN (SELECT code FROM rooms WHERE desk = ?)"
    # An outcome from a room keeps its number when the room has expired.
    is_practice = "room = '' AND number = 0 AND activity IN (?, ?, ?)"
    given = "SELECT player, code FROM merges JOIN rooms USING (code) WHERE same_as = ? AND desk = ?"
    with database.transaction(write=False) as cursor:
        condition = f"player = ? AND ({on_the_desk} OR {is_practice})"
        done = list(outcomes.read(cursor, condition, pupil.id, desk, *SPELLING))
        done += outcomes.matching(cursor, "player, room", sql.select(cursor, given, pupil.id, desk))
        studied = list(words.load_words(cursor, pupil.id).values())
    return PupilWork(group, pupil, studied, sorted(done, key=lambda it: it.at))


def _tallies(cursor: Cursor, code: str) -> dict[tuple[str, str], PupilTally]:
    query = f"""SELECT coalesce(same_as, player), count(CASE mark WHEN 'found' THEN 1 END), count(*)
                FROM {MARKS} GROUP BY 1"""
    counts = {pupil: (right, done) for pupil, right, done in sql.select(cursor, query, code)}
    query = f"SELECT player FROM room_events WHERE code = ? AND kind IN ({room_log.MOVE_KINDS})"
    begun = {*counts, *(pupil for (pupil,) in sql.select(cursor, query, code))}
    return {
        (pupil, code): PupilTally(pupil in begun, *counts.get(pupil, (0, 0)), to_do)
        for pupil, to_do in sql.select(
            cursor, "SELECT player, to_do FROM seats WHERE code = ?", code
        )
    }


def _latest_tries(
    database: Database, group: Class, newest_first: Sequence[PieceOfWork]
) -> Iterator[tuple[PieceOfWork, Key, str, bool, str]]:
    """For each pupil and word: the piece, the word, their name, if they missed it, and how."""
    pupils = {it.id: (1 << place, it.name) for place, it in enumerate(group.pupils)}
    seen: dict[Key, int] = {}  # A bit for each pupil.
    query = f"SELECT coalesce(same_as, player), language, word, mark, typed FROM {MARKS}"
    for piece in newest_first:
        with database.transaction(write=False) as cursor:
            rows = sql.select(cursor, query, piece.code)
        for player, language, word, mark, typed in rows:
            key, (bit, name) = (language, word), pupils.get(player, (0, ""))
            if bit and not seen.get(key, 0) & bit:
                seen[key] = seen.get(key, 0) | bit
                yield piece, key, name, mark != Mark.FOUND.value, typed


def _entries(database: Database, codes: Mapping[Key, str]) -> dict[Key, Entry]:
    """Each word with its clue, as that room has it."""
    found = {key: Entry(key[1]) for key in codes}
    for code in set(codes.values()):
        with database.transaction(write=False) as cursor:
            stored = rooms.by_code(cursor, [code])
        for setup in (room.setup for room in stored.values()):
            asked = {
                it.word: it for it in chain(*(setup.pupils or {}).values(), setup.challenge.entries)
            }
            found |= {key: asked[key[1]] for key in codes if codes[key] == code and key[1] in asked}
    return found
