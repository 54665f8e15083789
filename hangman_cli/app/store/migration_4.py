"""The steps from version 3 of the store to version 4. Like any released step, they never change."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Callable
from itertools import takewhile

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import without_answers
from hangman_cli.game.storage import sql
from hangman_cli.game.storage.database import Cursor

_ENTRY = "word, clue, sentence, article, written"


def _keep_learners_lists(cursor: Cursor) -> None:
    """Makes a kept list of what each learner has of their lists in each language.

    Version 3 gave each word of a list its place, and gave place 0 to every other word too.
    """
    query = "SELECT DISTINCT player, language FROM words WHERE place > 0 OR state = 'new'"
    for player, language in sql.select(cursor, query):
        theirs = f"SELECT {_ENTRY} FROM words WHERE player = ? AND language = ?"
        listed = sql.select(
            cursor,
            f"{theirs} AND (place > 0 OR state = 'new') ORDER BY place, word",
            player,
            language,
        )
        first = _first_word(cursor, player, language)
        entries = [*sql.select(cursor, f"{theirs} AND word = ?", player, language, first), *listed]
        words, id = json.dumps({"version": 1, "entries": entries}), os.urandom(12).hex()
        row = id, f"player {player}", f"My list ({language})", language, len(entries), 0, words
        sql.insert(cursor, "lists", "id, owner, title, language, size, saved_at, words", [row])
        query = "UPDATE courses_4 SET list = ? WHERE list = 'own' AND player = ? AND language = ?"
        cursor.execute(query, [id, player, language])


def _first_word(cursor: Cursor, player: str, language: str) -> str:
    """A list's first word, if it is begun: the last of place 0 to be met before the others."""
    theirs = "player = ? AND language = ?"
    if sql.select(
        cursor,
        f"SELECT 1 FROM words WHERE {theirs} AND place = 0 AND state = 'new'",
        player,
        language,
    ):
        return ""
    query = f"""SELECT place, word FROM words JOIN outcomes USING (player, language, word)
                WHERE {theirs} AND activity = 'learn' GROUP BY place, word ORDER BY min(at)"""
    before = list(takewhile(lambda row: row[0] == 0, sql.select(cursor, query, player, language)))
    return str(before[-1][1]) if before else ""


def _mend_titles(cursor: Cursor) -> None:
    """Numbers the lists and rooms that were named by their first words."""
    numbers: Counter[str] = Counter()

    def mended(desk: str, title: str, words: list[str]) -> str:
        if not _is_made_of(title, words):
            return title
        numbers[desk] += 1
        return f"List {numbers[desk]}"

    for id, desk in sql.select(cursor, "SELECT id, owner FROM lists ORDER BY saved_at"):
        [(title, text)] = sql.select(cursor, "SELECT title, words FROM lists WHERE id = ?", id)
        query = "UPDATE lists SET title = ?, bytes = ? WHERE id = ?"
        cursor.execute(query, [mended(desk, title, _words_in(text)), len(text.encode()), id])
    for code, desk in sql.select(cursor, "SELECT code, desk FROM rooms ORDER BY opened_at"):
        [(title, text)] = sql.select(cursor, "SELECT title, setup FROM rooms WHERE code = ?", code)
        if words := _words_in(text):
            title = mended(desk, json.loads(text).get("title", title), words)
            text = json.dumps(json.loads(text) | {"title": title}, ensure_ascii=False)
        query = "UPDATE rooms SET title = ?, shown_title = ?, setup = ?, bytes = ? WHERE code = ?"
        shown = without_answers(title, map(Entry, words))
        cursor.execute(query, [title, shown, text, len(text.encode()), code])


def _words_in(text: str) -> list[str]:
    """None, if the text is damaged. Whoever opens it is told so."""
    try:
        return [str(fields[0]) for fields in json.loads(text)["entries"]]
    except (ValueError, LookupError, TypeError):
        return []


def _is_made_of(title: str, words: list[str]) -> bool:
    bare = re.sub(r" \(\d+\)$", "", title)
    first_three = ", ".join(words[:3])
    if bare and bare in (first_three, first_three[: max(40, len(bare))].strip()):
        return True
    # It may have a label before it, or its list may have been edited since.
    return len(set(re.split(", |: ", bare)).intersection(words)) > 1


PLAYERS = (
    "ALTER TABLE players ADD COLUMN managed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN best_run INTEGER NOT NULL DEFAULT 0",
    "UPDATE players SET managed = 1 WHERE id IN (SELECT player FROM pupils)",
    "UPDATE device_players SET who = '\tmanaged' WHERE who = '\tpupil'",
)
LISTS = (
    "DROP INDEX lists_of_desks",
    "ALTER TABLE lists RENAME COLUMN desk TO owner",
    "ALTER TABLE lists ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX lists_of_owners ON lists (owner)",
)
LEARNING: tuple[str | Callable[[Cursor], None], ...] = (
    # The beginners' course has replaced these three categories.
    *(
        f"UPDATE courses SET language = '{code}', category = 'basics' WHERE category = '{name}'"
        for name, code in (("spanish", "es"), ("french", "fr"), ("german", "de"))
    ),
    """CREATE TABLE courses_4 (
        player TEXT PRIMARY KEY, language TEXT NOT NULL, difficulty TEXT NOT NULL,
        category TEXT NOT NULL, list TEXT NOT NULL)""",
    """INSERT INTO courses_4 SELECT player, language, difficulty, category,
        CASE is_a_list WHEN 1 THEN 'own' ELSE '' END FROM courses""",
    _keep_learners_lists,
    "DELETE FROM courses_4 WHERE list = 'own'",
    """CREATE TABLE words_4 (
        player TEXT NOT NULL, language TEXT NOT NULL, word TEXT NOT NULL,
        clue TEXT NOT NULL, sentence TEXT NOT NULL, article TEXT NOT NULL, written TEXT NOT NULL,
        also_right TEXT NOT NULL, note TEXT NOT NULL, state TEXT NOT NULL, due TEXT,
        misses INTEGER NOT NULL, overruled TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (player, language, word))""",
    f"""INSERT INTO words_4 SELECT player, language, {_ENTRY}, '', '', state, due,
        (SELECT count(*) FROM outcomes AS it WHERE it.player = words.player
         AND it.language = words.language AND it.word = words.word AND mark = 'missed'), ''
        FROM words WHERE state <> 'new'""",
    "DROP TABLE courses",
    "DROP TABLE words",
    "ALTER TABLE courses_4 RENAME TO courses",
    "ALTER TABLE words_4 RENAME TO words",
    "CREATE INDEX words_by_due ON words (player, due)",
)
CLASSROOM: tuple[str | Callable[[Cursor], None], ...] = (
    "UPDATE rooms SET desk = 'player ' || host WHERE for_a_friend = 1 AND host <> ''",
    "ALTER TABLE rooms ADD COLUMN results_seen INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE rooms ADD COLUMN shown_title TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE rooms ADD COLUMN list_version TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE rooms ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE desks ADD COLUMN key_is_used INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE room_events ADD COLUMN zone TEXT NOT NULL DEFAULT ''",
    """CREATE TABLE list_versions (
        owner TEXT NOT NULL, digest TEXT NOT NULL, words TEXT NOT NULL, bytes INTEGER NOT NULL,
        PRIMARY KEY (owner, digest))""",
    """CREATE TABLE sign_ins (
        device TEXT PRIMARY KEY, pupil TEXT NOT NULL, desk TEXT NOT NULL,
        expires_at BIGINT NOT NULL)""",
    _mend_titles,
)
