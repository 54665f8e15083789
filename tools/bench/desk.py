"""A class's page at the end of its year, alone and among 100 such: python -m tools.bench.desk

One class's answers go through the store's referee. The other classes are copies of its rows,
dealt in among them week by week, as a school's would be.
"""

import time
from contextlib import closing
from functools import partial
from random import Random

import aiohttp

from hangman_cli.app.store import hosted
from hangman_cli.app.store.handlers import store_on
from hangman_cli.classroom import desks
from hangman_cli.classroom.desk.records import NewWork, Pupil
from hangman_cli.classroom.desk.storage import classes, homework, signing_in
from hangman_cli.classroom.rooms.requests import Act
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, Setup
from hangman_cli.classroom.rooms.storage.records import Submission
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import clock
from hangman_cli.game.storage.sqlite import SQLite
from hangman_cli.game.storage.store import Store
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from hangman_cli.server.guards import device_of
from tools.bench.hosting import Server, empty_store, run
from tools.bench.report import Report

PIECES, PUPILS, WORDS, CLASSES = 40, 35, 20, 100
SHARE_RIGHT = 0.8
RUNS = 21
TOKEN = "t" * 43
TEACHER = device_of(TOKEN)

# The columns of each table that must differ between two classes.
IDENTIFYING = {
    "classes": ("id", "desk", "code"),
    "players": ("id",),
    "pupils": ("player", "class", "token"),
    "rooms": ("code", "results_key", "desk", "class"),
    "seats": ("player", "code"),
    "outcomes": ("player", "room"),
}


def teach_a_year(
    store: Store, pupils: int = PUPILS, pieces: int = PIECES, size: int = WORDS
) -> str:
    """Returns the id of the class."""
    rng, names = Random(1), [f"Kid {number}" for number in range(pupils)]
    with store.transaction(write=True) as cursor:
        desk = desks.own_or_new(cursor, TEACHER)
        class_id = classes.make(cursor, desk, "4B", names, "")
        group = classes.own(cursor, desk, class_id)
        for pupil in group.pupils:
            signing_in.show_card(cursor, pupil.id, pupil.token)
    for week in range(pieces):
        words = rng.sample(library.words(Source()), size)
        entries = tuple(Entry(word, "A clue of the usual length") for word in words)
        setup = Setup(Challenge(entries, language="en"), f"Week {week}", HOMEWORK, activity="test")
        with store.transaction(write=True) as cursor:
            code = homework.set_work(cursor, desk, NewWork(setup, class_id=class_id))
        moves = [_move(code, pupil, EventKind.JOINED, 0, pupil.name) for pupil in group.pupils]
        for number, word in enumerate(words, 1):
            for pupil in group.pupils:
                typed = word if rng.random() < SHARE_RIGHT else word[::-1]
                moves.append(_move(code, pupil, EventKind.SPELLED, number, typed))
        store.answer(moves)
    return class_id


def _move(code: str, pupil: Pupil, kind: EventKind, word: int, text: str) -> Submission:
    return Submission(
        Act(code, Event(kind, pupil.id, word, text, at=clock.now()), pupil.id, pupil.id), 2**31
    )


def copy_the_class(store: Store) -> None:
    with store.transaction(write=True) as cursor:
        cursor.execute("PRAGMA cache_size = -400000")
        cursor.execute("CREATE TEMP TABLE copies (prefix TEXT)")
        for number in range(CLASSES):
            cursor.execute("INSERT INTO copies VALUES (?)", [f"{number}-" if number else ""])
        for table, identifying in IDENTIFYING.items():
            cursor.execute("SELECT name FROM pragma_table_info(?)", [table])
            cells = [f"prefix || {it}" if it in identifying else it for (it,) in cursor.fetchall()]
            cursor.execute(f"CREATE TEMP TABLE first AS SELECT * FROM {table}")
            cursor.execute(f"DELETE FROM {table}")
            for start in range(0, PIECES * PUPILS * WORDS, PUPILS * WORDS):
                cursor.execute(
                    f"""INSERT INTO {table} SELECT {", ".join(cells)} FROM copies CROSS JOIN first
                        WHERE first.rowid > ? AND first.rowid <= ?""",
                    [start, start + PUPILS * WORDS],
                )
            cursor.execute("DROP TABLE first")


async def open_often(server: Server, path: str, runs: int, web: aiohttp.ClientSession) -> float:
    """The quickest, in milliseconds, since the rest measure what else the machine was doing."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        async with web.get(server.address + path, headers={"Cookie": f"visitor={TOKEN}"}) as page:
            page.raise_for_status()
            await page.read()
        times.append(1000 * (time.perf_counter() - began))
    return min(times)


def main() -> None:
    report = Report()
    with (
        empty_store(postgres=False) as (environment, _),
        closing(SQLite(f"{environment['HANGMAN_HOME']}/hangman.db")) as database,
    ):
        store = hosted.host(store_on(database))
        page = f"/desk/classes/{teach_a_year(store)}"
        with Server(environment) as server:
            alone = run(partial(open_often, server, page, RUNS))
            report.check("the class's page, alone in the store", alone, "ms", "<", 200)
            for ending in ("/words", ".csv", ".xlsx"):
                report.note(ending, run(partial(open_often, server, page + ending, 1)), "ms")
        copy_the_class(store)
        with Server(environment) as server:
            among = run(partial(open_often, server, page, RUNS))
            report.check(f"the class's page, among {CLASSES} such classes", among, "ms", "<", 200)
            report.check("that, against alone", among / alone, "x", "<", 1.25)
    report.finish()


if __name__ == "__main__":
    main()
