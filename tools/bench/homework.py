"""The largest homework, and a store of many small ones: python -m tools.bench.homework

Pupils' moves go through the store's referee. A fresh server is then started for each measure,
which is of its processor time.
"""

import statistics
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import aiohttp

from hangman_cli.app.store import hosted
from hangman_cli.app.store.handlers import store_on
from hangman_cli.classroom.rooms.requests import Act, OpenRoom, StoredRoom
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, Setup
from hangman_cli.classroom.rooms.storage import rooms
from hangman_cli.classroom.rooms.storage.records import Submission
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import clock
from hangman_cli.game.storage.requests import Enrol, Player, SaveDevice
from hangman_cli.game.storage.sqlite import SQLite
from hangman_cli.game.storage.store import Store
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tools.bench.hosting import Server, Visitor, empty_store, run
from tools.bench.report import Report

RUNS = 3
LARGEST_CLASS, LONGEST_LIST = 200, 200
CLASS_SIZE, LIST_LENGTH, PIECES_A_CLASS = 30, 10, 30
CLASSES, CLASSES_RUN = 40, 2  # The size is scaled up from those that are run.


class School:
    def __init__(self, store: Store) -> None:
        self._store, self._rng = hosted.host(store), Random(1)

    def enrol(self, size: int) -> list[Enrol]:
        """With ids as long as real ones."""
        pupils = [
            Enrol(self._rng.randbytes(16).hex(), Player(self._rng.randbytes(12).hex(), f"Kid {n}"))
            for n in range(size)
        ]
        self._store.answer([*pupils, *(SaveDevice(it.device, it.player.id, {}) for it in pupils)])
        return pupils

    def set_and_do(self, teacher: Enrol, pupils: list[Enrol], length: int) -> StoredRoom:
        """Each pupil misses once at each word, and then solves it."""
        words = self._rng.sample(library.words(Source()), length)
        entries = tuple(Entry(word, "A clue of the usual length") for word in words)
        setup = Setup(Challenge(entries), "Week 3", HOMEWORK)
        with self._store.transaction(write=True) as cursor:
            room = rooms.create(cursor, OpenRoom(setup, teacher.player.id, teacher.device))

        def everyone(kind: EventKind, word: int = 0, text: str = "") -> list[Submission]:
            return [
                Submission(
                    Act(room.code, Event(kind, id, word, text or name, at=clock.now()), id, at),
                    2**31,
                )
                for at, (id, name) in pupils
            ]

        self._store.answer(everyone(EventKind.JOINED))
        for number, word in enumerate(words, 1):
            miss = next(letter for letter in "zqxjkv" if letter not in word)
            moves = everyone(EventKind.GUESSED, number, miss) + everyone(
                EventKind.ANSWERED, number, word
            )
            self._store.answer(moves)
        return room


async def read(path: str, server: Server, web: aiohttp.ClientSession) -> float:
    before = server.processor_seconds()
    text = await (await web.get(server.address + path)).text()
    assert text.count("found") >= (LARGEST_CLASS - 1) * LONGEST_LIST
    return server.processor_seconds() - before


async def join(code: str, server: Server, web: aiohttp.ClientSession) -> float:
    pupil = Visitor(web, [])
    await pupil.connect(server.address)
    await pupil.say("Latecomer")
    before = server.processor_seconds()
    assert (await pupil.send({"join": code}))["keys"]
    seconds = server.processor_seconds() - before
    await pupil.say("/menu")
    for line in ("settings", "delete", "y"):  # That frees the last seat for the next run.
        await pupil.say(line)
    return seconds


def after_a_restart(environment: dict[str, str], measure: partial) -> float:
    seconds = []
    for _ in range(RUNS):
        with Server(environment) as server:
            time.sleep(0.5)  # Its start is not to be charged to the request.
            seconds.append(run(partial(measure, server)))
    return statistics.median(seconds)


def largest(report: Report) -> None:
    with empty_store(postgres=False) as (environment, _):
        with closing(SQLite(f"{environment['HANGMAN_HOME']}/hangman.db")) as database:
            school = School(store_on(database))
            teacher, *pupils = school.enrol(LARGEST_CLASS)
            room = school.set_and_do(teacher, pupils, LONGEST_LIST)
        for what, measure, target in (
            ("results page", partial(read, f"/results/{room.results_key}"), 1),
            ("CSV", partial(read, f"/results/{room.results_key}.csv"), 1),
            ("the last pupil's joining", partial(join, room.code), 0.2),
        ):
            report.check(what, after_a_restart(environment, measure), "s", "<", target)


def many(report: Report) -> None:
    with empty_store(postgres=False) as (environment, _):
        path = Path(environment["HANGMAN_HOME"], "hangman.db")
        with closing(SQLite(str(path))) as database:
            school = School(store_on(database))
            school.enrol(0)
            empty = path.stat().st_size
            classes = [school.enrol(1 + CLASS_SIZE) for _ in range(CLASSES_RUN)]
            for teacher, *pupils in classes * PIECES_A_CLASS:
                school.set_and_do(teacher, pupils, LIST_LENGTH)
        size = empty + (path.stat().st_size - empty) * CLASSES / CLASSES_RUN
    pieces, done = CLASSES * PIECES_A_CLASS, CLASSES_RUN * PIECES_A_CLASS
    report.check(f"{pieces:,} homeworks, scaled up from {done}", size / 10**6, "MB", "<", 100)


def main() -> None:
    report = Report()
    largest(report)
    many(report)
    report.finish()


if __name__ == "__main__":
    main()
