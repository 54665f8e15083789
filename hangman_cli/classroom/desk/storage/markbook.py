"""What a class has done, read from its outcomes."""

from hangman_cli.classroom.desk.storage import classes, homework
from hangman_cli.classroom.desk.storage.records import (
    ClassWork,
    Markbook,
    PieceOfWork,
    PupilTally,
    PupilWork,
)
from hangman_cli.classroom.rooms.rules.results import results_of
from hangman_cli.classroom.rooms.storage import room_log, rooms
from hangman_cli.game.storage import clock, outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.learning.storage import words
from hangman_cli.learning.storage.requests import LoadProgress


def load(cursor: Cursor, desk: str, class_id: str) -> Markbook:
    """How far each pupil is with each piece. The database counts, so that a year opens at once."""
    group = classes.own(cursor, desk, class_id)
    query = """SELECT player, room, count(CASE mark WHEN 'found' THEN 1 END), count(*)
               FROM outcomes WHERE room <> '' AND room IN (SELECT code FROM rooms WHERE class = ?)
               GROUP BY room, player"""
    counted = sql.select(cursor, query, group.id)
    counts = {(pupil, code): (right, done) for pupil, code, right, done in counted}
    query = f"""SELECT DISTINCT player, code FROM rooms JOIN room_events USING (code)
                WHERE class = ? AND kind IN ({room_log.MOVE_KINDS})"""
    begun = {*counts, *sql.select(cursor, query, group.id)}
    query = "SELECT player, code, to_do FROM rooms JOIN seats USING (code) WHERE class = ?"
    tallies = {
        (pupil, code): PupilTally((pupil, code) in begun, *counts.get((pupil, code), (0, 0)), to_do)
        for pupil, code, to_do in sql.select(cursor, query, group.id)
    }
    return Markbook(group, _pieces(cursor, group.id)[::-1], tallies)


def load_class_work(cursor: Cursor, desk: str, class_id: str) -> ClassWork:
    group = classes.own(cursor, desk, class_id)
    pieces, work = _pieces(cursor, group.id), []
    stored = rooms.by_code(cursor, [piece.code for piece in pieces])
    for piece in pieces:
        if room := stored.get(piece.code):
            done = outcomes.read(cursor, "room = ? AND room <> ''", room.code)
            roll = homework.read_roll(cursor, room.code)
            work.append((piece, results_of(room_log.replay(cursor, room), done, roll)))
    return ClassWork(group, work)


def load_pupil_work(cursor: Cursor, desk: str, class_id: str, pupil_id: str) -> PupilWork:
    """A pupil's work in this desk's rooms, and their practice. Their other games are their own."""
    group = classes.own(cursor, desk, class_id)
    pupil = classes.member(group, pupil_id)
    condition = """player = ? AND (
        room IN (SELECT code FROM rooms WHERE desk = ?) OR room = '' AND activity IN (?, ?)
    ) ORDER BY at"""
    done = outcomes.read(cursor, condition, pupil.id, desk, "learn", "test")
    return PupilWork(group, pupil, words.load_progress(cursor, LoadProgress(pupil.id)), done)


def _pieces(cursor: Cursor, class_id: str) -> list[PieceOfWork]:
    query = """SELECT code, title, pace, activity, opened_at, due, closed FROM rooms WHERE class = ?
               ORDER BY opened_at, code"""
    return [
        PieceOfWork(code, title, pace, activity, clock.day_of(opened_at), due, bool(closed))
        for code, title, pace, activity, opened_at, due, closed in sql.select(
            cursor, query, class_id
        )
    ]
