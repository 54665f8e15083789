"""Reads a room's results, as a report: apart from the writer, in one short transaction."""

from __future__ import annotations

from hangman_cli.classroom.desk.storage import homework
from hangman_cli.classroom.rooms.rules.results import Results, results_of
from hangman_cli.classroom.rooms.storage import room_log, rooms
from hangman_cli.game.storage import outcomes
from hangman_cli.game.storage.database import Database


def read(database: Database, code: str) -> Results | None:
    """None if the room has gone."""
    with database.transaction(write=False) as cursor:
        if not (room := rooms.by_code(cursor, [code]).get(code)):
            return None
        race, roll = room_log.replay(cursor, room), homework.read_roll(cursor, code)
        done = outcomes.read(cursor, "room = ? AND room <> ''", code)
    return results_of(race, done, roll)
