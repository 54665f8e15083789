"""Each player's words: those that they are learning or know, and those still to come in a list.

A word's state and due day follow from its outcomes, and are worked out again at each new one.
They are kept here so that a sitting starts without reading any.
"""

from collections import defaultdict
from collections.abc import Sequence

from hangman_cli.game.rules.entry import Entry, Word
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.storage import outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import LoadPlayer
from hangman_cli.learning.rules import schedule
from hangman_cli.learning.storage.requests import (
    ChooseCourse,
    Course,
    DropWord,
    LoadMet,
    LoadProgress,
    LoadStudy,
    Studied,
    Study,
)

NEW, LEARNING, KNOWN, DROPPED = "new", "learning", "known", "dropped"

_KEY, _NOTES = "player, language, word", "clue, sentence, article, written"
_COLUMNS = f"{_KEY}, {_NOTES}, state, due, place"
_MENDED = ", ".join(
    f"{note} = CASE excluded.{note} WHEN '' THEN words.{note} ELSE excluded.{note} END"
    for note in _NOTES.split(", ")
)


def take_in(cursor: Cursor, met: Sequence[tuple[Outcome, Entry]]) -> None:
    """Makes these words their players', and plans their return. The outcomes are stored by now."""
    if not met:
        return
    entries = {(it.player, it.language, it.word): entry for it, entry in met}
    history = defaultdict(list)
    for it in outcomes.matching(cursor, _KEY, entries):
        history[it.player, it.language, it.word].append(it)
    rows = []
    for key, entry in entries.items():
        plan = schedule.plan(history[key])
        state = KNOWN if plan.known else LEARNING
        rows.append((*key, *_notes(entry), state, plan.due.isoformat(), 0))
    change = f"{_MENDED}, state = excluded.state, due = excluded.due"
    sql.insert(cursor, "words", _COLUMNS, rows, f"ON CONFLICT ({_KEY}) DO UPDATE SET {change}")


def choose_course(cursor: Cursor, request: ChooseCourse) -> None:
    player, course = request.player, request.course
    if not sql.select(cursor, "SELECT 1 FROM players WHERE id = ?", player):
        return
    columns = "language, difficulty, category, is_a_list"
    sql.upsert(cursor, "courses", "player", columns, [(player, *course)])
    cursor.execute("DELETE FROM words WHERE player = ? AND state = ?", [player, NEW])
    entries = {entry.word: entry for entry in request.entries}
    rows = [
        (player, course.language, word, *_notes(entry), NEW, None, place)
        for place, (word, entry) in enumerate(entries.items())
    ]
    sql.insert(cursor, "words", _COLUMNS, rows, f"ON CONFLICT ({_KEY}) DO UPDATE SET {_MENDED}")


def drop(cursor: Cursor, request: DropWord) -> None:
    row = request.player, request.language, request.word, *_notes(Entry("")), DROPPED, None, 0
    change = "state = excluded.state, due = NULL"
    if sql.select(cursor, "SELECT 1 FROM players WHERE id = ?", request.player):
        sql.insert(cursor, "words", _COLUMNS, [row], f"ON CONFLICT ({_KEY}) DO UPDATE SET {change}")


def load_study(cursor: Cursor, request: LoadStudy) -> Study:
    player, course = request.player, None
    query = "SELECT language, difficulty, category, is_a_list FROM courses WHERE player = ?"
    for language, difficulty, category, is_a_list in sql.select(cursor, query, player):
        course = Course(language, difficulty, category, bool(is_a_list))

    def first(condition: str, value: str) -> list[Word]:
        query = (
            f"SELECT language, word, {_NOTES} FROM words WHERE player = ? AND {condition} LIMIT ?"
        )
        found = sql.select(cursor, query, player, value, request.most)
        return [Word(Entry(*fields), language) for language, *fields in found]

    due = first("due <= ? ORDER BY due, word", request.today)
    listed = first("due IS NULL AND state = ? ORDER BY place", NEW)
    [(next_due,)] = sql.select(cursor, "SELECT min(due) FROM words WHERE player = ?", player)
    return Study(course, due, listed, next_due or "")


def load_met(cursor: Cursor, request: LoadMet) -> frozenset[str]:
    query = "SELECT word FROM words WHERE player = ? AND language = ?"
    return frozenset(word for (word,) in sql.select(cursor, query, *request))


def load_progress(cursor: Cursor, request: LoadProgress) -> Sequence[Studied]:
    query = "SELECT language, due, word, state FROM words WHERE player = ? AND due IS NOT NULL"
    found = sorted(sql.select(cursor, query, request.player))
    return [Studied(word, language, state == KNOWN, due) for language, due, word, state in found]


def _notes(entry: Entry) -> tuple[str, str, str, str]:
    return entry.clue, entry.sentence, entry.article, entry.written


def count_due(cursor: Cursor, requests: Sequence[LoadPlayer]) -> dict[str, int]:
    query = """SELECT id, (SELECT count(*) FROM words WHERE player = players.id AND due <= ?)
               FROM players"""
    counts: dict[str, int] = {}
    for day in sorted({it.today for it in requests}):
        players = [(it.player,) for it in requests if it.today == day]
        counts.update(sql.matching(cursor, query, "id", players, day))
    return counts
