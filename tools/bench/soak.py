"""Players, learners, rooms and classes on two servers, while things are killed and restarted.

    python -m tools.bench.soak [--minutes 10]

One server is killed again and again. The other stays up, so that its memory can be watched.
"""

import argparse
import asyncio
import csv
import re
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random
from string import ascii_lowercase

import aiohttp

from hangman_cli.app.stores import open_store
from hangman_cli.game.storage import sql
from tools.bench.hosting import Server, Visitor, empty_store, rounds_stored, run
from tools.bench.report import Report
from tools.bench.rooms import some_words
from tools.scratch_postgres import ScratchPostgres

PLAYERS, LEARNERS, LESSONS, TEACHERS = 150, 40, 8, 4
CLASS_SIZE, WORDS, SPELLINGS_A_VISIT = 12, 3, 3
PAUSE, ROUNDS_A_VISIT, TROUBLE_EVERY = 1, 3, 40
DROPPED = (aiohttp.ClientError, OSError, asyncio.TimeoutError)
DAWDLER, TIME_IS_UP = "P0", "Time is up"  # In a live room, this pupil never guesses.
SIGNS = {"found": ("Congratulations", "You found it"), "missed": ("The word was", "You are out")}

Shown = set[tuple[str, int, str]]  # A pupil, the number of a word, and its result.


def results_in(view: dict, name: str) -> Shown:
    told = (it for it, signs in SIGNS.items() if any(sign in view["text"] for sign in signs))
    return {(name, view["room"]["word"], result) for result in told}


class School:
    def __init__(self, servers: list[Server], minutes: float, web: aiohttp.ClientSession) -> None:
        self.rounds_shown: Counter[str] = Counter()  # As counted.
        self.rounds_unsure: Counter[str] = Counter()  # Perhaps counted, but never shown to be.
        self.words_shown: dict[str, Shown] = {}  # By the path of the results.
        self.timed_out = 0
        self.spellings_shown: set[str] = set()  # Each is nonsense that is typed only once.
        self.tokens: dict[str, str] = {}  # The cookie that may read a class's results.
        self.memory: list[float] = []
        self._servers, self._web = servers, web
        self._ends, self._rng, self._numbers = time.monotonic() + 60 * minutes, Random(1), count()

    @property
    def is_open(self) -> bool:
        return time.monotonic() < self._ends

    async def come_in(self, visitor: Visitor, name: str) -> None:
        """Until a server that can save has let them in."""
        while True:
            with suppress(*DROPPED):
                await visitor.connect(self._rng.choice(self._servers).address)
                if visitor.view["saving"] and visitor.view["prompt"] == "Your name: ":
                    await visitor.say(name)
                if visitor.view["saving"]:
                    return
                await visitor.close()
            await asyncio.sleep(PAUSE)

    async def send(self, visitor: Visitor, name: str, message: dict) -> dict | None:
        await asyncio.sleep(self._rng.uniform(0, PAUSE))
        try:
            return await visitor.send(message)
        except DROPPED:
            return await self.come_in(visitor, name)

    async def players(self) -> None:
        """One after another, each staying for a few rounds."""
        while self.is_open:
            visitor, name = Visitor(self._web, []), f"Player {next(self._numbers)}"
            await self.come_in(visitor, name)
            while self.is_open and self.rounds_shown[name] < ROUNDS_A_VISIT:
                playing = visitor.view["keys"]
                line = (
                    visitor.next_letter(self._rng)
                    if playing
                    else "y" * ("y/n" in visitor.view["prompt"])
                )
                view = await self.send(visitor, name, {"line": line})
                if playing and not (view and view["keys"]):
                    is_sure = (
                        view
                        and view["saving"]
                        and "Word: " in view["text"]
                        and "guest" not in view["text"]
                    )
                    (self.rounds_shown if is_sure else self.rounds_unsure)[name] += 1
            await visitor.close()

    async def learners(self) -> None:
        """One after another, each finding a few new words and then misspelling them."""
        while self.is_open:
            visitor, name, spelled = Visitor(self._web, []), f"Learner {next(self._numbers)}", 0
            await self.come_in(visitor, name)
            while self.is_open and spelled < SPELLINGS_A_VISIT:
                view = visitor.view
                if view.get("spelling"):
                    line = "".join(self._rng.choices(ascii_lowercase, k=12))
                else:
                    line = visitor.next_letter(self._rng) if view["keys"] else _onward(view)
                reply = await self.send(visitor, name, {"line": line})
                if reply and reply["saving"] and "It will come again" in reply["text"]:
                    self.spellings_shown.add(line)
                    spelled += 1
            await visitor.close()

    async def teachers(self) -> None:
        """At a desk: makes a class, sets it homework, and watches while the pupils do it."""
        while self.is_open:
            token = Visitor(self._web, []).token
            try:
                path, cards = await self._make_a_class(token)
            except DROPPED:
                await asyncio.sleep(PAUSE)
                continue
            shown = self.words_shown[path] = set()
            self.tokens[path] = token
            pupils = asyncio.gather(
                *(self._pupil_with_a_card(card, f"P{n}", shown) for n, card in enumerate(cards))
            )
            while not pupils.done():
                with suppress(*DROPPED):
                    await self._fetch(token, path + self._rng.choice(["", "/words", ".xlsx"]))
                await asyncio.sleep(2 * PAUSE)
            await pupils

    async def _make_a_class(self, token: str) -> tuple[str, list[str]]:
        names = "\n".join(f"P{n}" for n in range(CLASS_SIZE))
        await self._fetch(token, "/desk", {})
        path, _ = await self._fetch(token, "/desk/classes", {"title": "Class", "pupils": names})
        homework = {"title": "Animals", "words": "otter\nheron\nbadger", "activity": "hangman"}
        await self._fetch(token, f"{path}/homework", homework)
        _, cards = await self._fetch(token, f"{path}/cards")
        return path, list(dict.fromkeys(re.findall(r"/pupil/[\w-]+", cards.decode())))

    async def _fetch(self, token: str, path: str, form: dict | None = None) -> tuple[str, bytes]:
        """Where the answer redirects to, and what it holds."""
        async with self._web.request(
            "GET" if form is None else "POST",
            self._rng.choice(self._servers).address + path,
            data=form,
            headers={"Cookie": f"visitor={token}"},
            allow_redirects=False,
        ) as response:
            if response.status == 503:
                raise ConnectionError
            assert response.status < 400, f"{path} gave {response.status}"
            return response.headers.get("Location", ""), await response.read()

    async def _pupil_with_a_card(self, card: str, name: str, shown: Shown) -> None:
        pupil = Visitor(self._web, [])
        while True:
            with suppress(*DROPPED):
                await self._fetch(pupil.token, card)
                break
            await asyncio.sleep(PAUSE)
        await self._pupil(pupil, {"line": ""}, name, shown)

    async def lessons(self, homework: bool) -> None:
        while self.is_open:
            host = Visitor(self._web, [])
            await self.come_in(host, "Host")
            setup = {"challenge": some_words(self._rng, WORDS), "homework": homework, "seconds": 20}
            while "room" not in host.view:
                await self.send(host, "Host", {"host": setup})
            code = host.view["room"]["code"]
            shown = self.words_shown[host.view["results"]] = set()
            pupils = asyncio.gather(
                *(
                    self._pupil(Visitor(self._web, []), {"join": code}, f"P{n}", shown)
                    for n in range(CLASS_SIZE)
                )
            )
            while not pupils.done():
                await self.send(
                    host, "Host", {"line": ""} if "room" in host.view else {"join": code}
                )
            await pupils
            await host.close()

    async def _pupil(self, pupil: Visitor, way_in: dict, name: str, shown: Shown) -> None:
        pupil.on_view = partial(self._note_a_timeout, pupil, name, shown, {})
        await self.come_in(pupil, name)
        while self.is_open:
            view, room = pupil.view, pupil.view.get("room")
            if room and (room["phase"] == "over" or "handed in" in str(view["screen"])):
                break
            line = pupil.next_letter(self._rng) if view["keys"] else "y"
            if room and not room["homework"] and name == DAWDLER:
                line = "/help"
            message = {"line": line, "question": view["question"]} if room else way_in
            reply = await self.send(pupil, name, message)
            if reply and room and view["keys"] and TIME_IS_UP not in reply["text"]:
                shown.update(results_in(reply, name))
        await pupil.close()

    def _note_a_timeout(
        self, pupil: Visitor, name: str, shown: Shown, came_in_at: dict[int, int], view: dict
    ) -> None:
        """A word that runs out is no result for a pupil who came in, or came back, during it."""
        if room := view.get("room"):
            first_word = came_in_at.setdefault(pupil.connections, room["word"])
            if TIME_IS_UP in view["text"] and room["word"] > first_word:
                new = results_in(view, name) - shown
                self.timed_out += len(new)
                shown |= new

    async def trouble(self, database: ScratchPostgres) -> None:
        steady, victim = self._servers
        for turn in count():
            await asyncio.sleep(TROUBLE_EVERY)
            self.memory.append(steady.megabytes("VmRSS"))
            if not self.is_open:
                return
            stop, start = (
                (database.stop, database.start) if turn % 2 else (victim.__exit__, victim.__enter__)
            )
            await asyncio.to_thread(stop)
            await asyncio.sleep(3)
            await asyncio.to_thread(start)

    async def words_astray(self) -> int:
        """Results that were shown, and are not in their room's table exactly once."""
        astray = 0
        for path, shown in self.words_shown.items():
            _, table = await self._fetch(self.tokens.get(path, ""), f"{path}.csv")
            rows = list(csv.DictReader(table.decode("utf-8-sig").splitlines()))
            who = "pupil" if path in self.tokens else "player"
            astray += len(rows) - len({(row[who], row["word"]) for row in rows})
            stored = Counter((row[who], row["result"]) for row in rows)
            for name, result in (Counter((name, it) for name, _, it in shown) - stored).elements():
                print("Not stored:", path, result, [row for row in rows if row[who] == name])
                astray += 1
        return astray


async def soak(
    servers: list[Server], database: ScratchPostgres, minutes: float, web: aiohttp.ClientSession
):
    school = School(servers, minutes, web)
    await asyncio.gather(
        school.trouble(database),
        *(school.players() for _ in range(PLAYERS)),
        *(school.learners() for _ in range(LEARNERS)),
        *(school.teachers() for _ in range(TEACHERS)),
        *(school.lessons(homework=bool(n % 2)) for n in range(LESSONS)),
    )
    return school, await school.words_astray()


def spellings_stored(environment: dict[str, str]) -> Counter[str]:
    query = "SELECT typed FROM outcomes WHERE typed <> ''"
    with open_store(environment["DATABASE_URL"]) as store, store.transaction(write=False) as cursor:
        return Counter(typed for (typed,) in sql.select(cursor, query))


def _onward(view: dict) -> str:
    """The way to a sitting on the school spellings, and Enter at anything else."""
    if "What would you like to learn?" in view["text"]:
        return "school"
    return "learn" if "Random word" in view["text"] else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    minutes = parser.parse_args().minutes
    with empty_store(postgres=True) as (shared, database):
        with Server(shared) as steady, Server(shared) as victim:
            school, astray = run(partial(soak, [steady, victim], database, minutes))
        stored, spellings = Counter(rounds_stored(shared)), spellings_stored(shared)
    report, memory = Report(), school.memory
    print("MB, every", TROUBLE_EVERY, "s:", *(f"{each:.0f}" for each in memory))
    report.note("rounds shown as counted", school.rounds_shown.total())
    report.check("  of those, not stored", (school.rounds_shown - stored).total(), "", "<=", 0)
    extra = stored - school.rounds_shown - school.rounds_unsure
    report.check("  stored more often than they were played", extra.total(), "", "<=", 0)
    report.note("words finished in rooms", sum(map(len, school.words_shown.values())))
    report.check("  of those, not in the table once", astray, "", "<=", 0)
    report.note("  of those, in classes", sum(len(school.words_shown[it]) for it in school.tokens))
    report.note("  of those, timed out", school.timed_out)
    report.check("spellings shown as marked", len(school.spellings_shown), "", ">=", 1)
    not_once = [typed for typed in school.spellings_shown if spellings[typed] != 1]
    report.check("  of those, not stored once", len(not_once), "", "<=", 0)
    report.check(
        "memory at the end, over halfway", memory[-1] / memory[len(memory) // 2], "x", "<", 1.05
    )
    report.finish()


if __name__ == "__main__":
    main()
