"""Each player's lists, and the words that they have met.

A word's state and due day follow from its outcomes, and are worked out again at each new one.
They are kept here so that a sitting starts without reading any.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import devices, outcomes, sql
from hangman_cli.game.storage.database import Cursor
from hangman_cli.game.storage.requests import LoadPlayer
from hangman_cli.learning.rules import schedule
from hangman_cli.learning.rules.study import Course, Studied, Study
from hangman_cli.learning.storage.requests import (
    ChooseCourse,
    DeleteList,
    DropWord,
    KeepList,
    LoadSlips,
    LoadStudy,
    Overrule,
)
from hangman_cli.lists import storage as lists
from hangman_cli.lists.kept import KeptList

LEARNING, KNOWN, DROPPED = "learning", "known", "dropped"
MAX_LISTS = 100
NOTES = "clue, sentence, article, written, also_right, note"  # An entry's fields, after its word.
_KEY = "player, language, word"
_COLUMNS = f"{_KEY}, {NOTES}, state, due, misses"
_MENDED = ", ".join(
    f"{note} = CASE excluded.{note} WHEN '' THEN words.{note} ELSE excluded.{note} END"
    for note in NOTES.split(", ")
)


def take_in(cursor: Cursor, met: Sequence[tuple[Outcome, Entry]]) -> None:
    """Makes these words their players', and plans their return. The outcomes are stored by now."""
    _plan(cursor, {(it.player, it.language, it.word): entry for it, entry in met})


def forget(cursor: Cursor, players: Iterable[str], language: str, words: Iterable[str]) -> None:
    keys = [(player, language, word) for word in words for player in players]
    sql.delete(cursor, "words", _KEY, keys)


def choose_course(cursor: Cursor, request: ChooseCourse) -> None:
    if devices.existing(cursor, [request.player]):
        columns = "language, difficulty, category, list"
        sql.upsert(cursor, "courses", "player", columns, [(request.player, *request.course)])


def keep_list(cursor: Cursor, request: KeepList) -> None:
    player, kept, owner = request.player, request.kept, lists.of_a_player(request.player)
    others = [it for it in lists.lines(cursor, owner) if it.id != kept.id]
    if len(others) >= MAX_LISTS:
        raise Refused("You have {most} lists. Delete one first.", most=MAX_LISTS)
    if devices.existing(cursor, [player]):
        before = lists.load(cursor, owner, "id = ?", kept.id)
        lists.save(cursor, owner, kept)
        _forget_the_unlisted(cursor, player, before)


def delete_list(cursor: Cursor, request: DeleteList) -> None:
    player, owner = request.player, lists.of_a_player(request.player)
    before = lists.load(cursor, owner, "id = ?", request.list_id)
    lists.delete(cursor, owner, request.list_id)
    cursor.execute("DELETE FROM courses WHERE player = ? AND list = ?", [player, request.list_id])
    _forget_the_unlisted(cursor, player, before)


def erase_lists(cursor: Cursor, player: str) -> None:
    cursor.execute("DELETE FROM lists WHERE owner = ?", [lists.of_a_player(player)])


def drop(cursor: Cursor, request: DropWord) -> None:
    row = request.player, request.language, *Entry(request.word), DROPPED, None, 0
    change = "state = excluded.state, due = NULL"
    if devices.existing(cursor, [request.player]):
        sql.insert(cursor, "words", _COLUMNS, [row], f"ON CONFLICT ({_KEY}) DO UPDATE SET {change}")


def overrule(cursor: Cursor, request: Overrule) -> None:
    key = request.player, request.language, request.entry.word
    is_the_word = "player = ? AND language = ? AND word = ?"
    # Only an outcome with no number was not in a room.
    query = f"UPDATE outcomes SET mark = 'found' WHERE {is_the_word} AND number = 0 AND typed = ?"
    cursor.execute(query, [*key, request.typed])
    for (before,) in sql.select(cursor, f"SELECT overruled FROM words WHERE {is_the_word}", *key):
        overruled = Entry("", also=before).accepting(request.typed).also
        cursor.execute(f"UPDATE words SET overruled = ? WHERE {is_the_word}", [overruled, *key])
        _plan(cursor, {key: Entry(request.entry.word)})


def load_study(cursor: Cursor, request: LoadStudy) -> Study:
    query = "SELECT language, difficulty, category, list FROM courses WHERE player = ?"
    courses = [Course(*row) for row in sql.select(cursor, query, request.player)]
    kept = lists.load(cursor, lists.of_a_player(request.player))
    return Study(courses[0] if courses else None, kept, load_words(cursor, request.player))


def load_words(cursor: Cursor, player: str) -> dict[tuple[str, str], Studied]:
    query = f"""SELECT language, state, due, misses, overruled, word, {NOTES}
                FROM words WHERE player = ?"""
    found = (
        Studied(Entry(*entry), language, state == KNOWN, due or "", misses, overruled)
        for language, state, due, misses, overruled, *entry in sql.select(cursor, query, player)
    )
    return {(it.language, it.entry.word): it for it in found}


def load_slips(cursor: Cursor, request: LoadSlips) -> Mapping[tuple[str, str], Sequence[str]]:
    query = """SELECT language, word, typed FROM outcomes
               WHERE player = ? AND mark = 'missed' AND typed <> ''
               GROUP BY language, word, typed ORDER BY max(at) DESC"""
    slips = defaultdict(list)
    for language, word, typed in sql.select(cursor, query, request.player):
        slips[language, word].append(typed)
    return dict(slips)


def _plan(cursor: Cursor, entries: Mapping[tuple[str, str, str], Entry]) -> None:
    history = defaultdict(list)
    for it in outcomes.matching(cursor, _KEY, entries):
        history[it.player, it.language, it.word].append(it)
    rows = []
    for key, tries in history.items():
        plan, misses = schedule.plan(tries), sum(1 for it in tries if not it.found)
        state = KNOWN if plan.known else LEARNING
        rows.append((*key, *entries[key][1:], state, plan.due.isoformat(), misses))
    change = f"{_MENDED}, state = excluded.state, due = excluded.due, misses = excluded.misses"
    sql.insert(cursor, "words", _COLUMNS, rows, f"ON CONFLICT ({_KEY}) DO UPDATE SET {change}")


def _forget_the_unlisted(cursor: Cursor, player: str, earlier: Sequence[KeptList]) -> None:
    """Forgets those words of these lists that are in none of the player's now."""
    for old in earlier:
        kept = lists.load(cursor, lists.of_a_player(player), "language = ?", old.language)
        listed = {word for it in kept for word in it.words}
        forget(cursor, [player], old.language, set(old.words) - listed)


def count_due(cursor: Cursor, requests: Sequence[LoadPlayer]) -> dict[str, int]:
    query = """SELECT id, (SELECT count(*) FROM words WHERE player = players.id AND due <= ?)
               FROM players"""
    counts: dict[str, int] = {}
    for day in sorted({it.today for it in requests}):
        players = [(it.player,) for it in requests if it.today == day]
        counts.update(sql.matching(cursor, query, "id", players, day))
    return counts
