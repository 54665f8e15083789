"""Players, live rooms and homework on two servers, while things are killed and restarted.

    python -m tools.bench.soak [--minutes 10]

One server is killed again and again. The other stays up, so that its memory can be watched.
"""

import argparse
import asyncio
import csv
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

import aiohttp

from tools.bench.hosting import Server, Visitor, empty_store, rounds_stored, run
from tools.bench.report import Report
from tools.bench.rooms import some_words
from tools.scratch_postgres import ScratchPostgres

PLAYERS, LESSONS, CLASS_SIZE, WORDS = 150, 8, 12, 3
PAUSE, ROUNDS_A_VISIT, TROUBLE_EVERY = 1, 3, 40
DROPPED = (aiohttp.ClientError, OSError, asyncio.TimeoutError)


class School:
    def __init__(self, servers: list[Server], minutes: float, web: aiohttp.ClientSession) -> None:
        self.rounds_shown: Counter[str] = Counter()  # As counted.
        self.rounds_unsure: Counter[str] = Counter()  # Perhaps counted, but never shown to be.
        self.words_shown: dict[str, set[tuple[str, int, str]]] = {}  # By the path of the results.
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

    async def lessons(self, homework: bool) -> None:
        while self.is_open:
            host = Visitor(self._web, [])
            await self.come_in(host, "Host")
            setup = {"challenge": some_words(self._rng, WORDS), "homework": homework, "seconds": 20}
            while "room" not in host.view:
                await self.send(host, "Host", {"host": setup})
            code = host.view["room"]["code"]
            shown = self.words_shown[host.view["results"]] = set()
            pupils = asyncio.gather(*(self._pupil(code, f"P{n}", shown) for n in range(CLASS_SIZE)))
            while not pupils.done():
                await self.send(
                    host, "Host", {"line": ""} if "room" in host.view else {"join": code}
                )
            await pupils
            await host.close()

    async def _pupil(self, code: str, name: str, shown: set[tuple[str, int, str]]) -> None:
        pupil = Visitor(self._web, [])
        await self.come_in(pupil, name)
        while self.is_open:
            view, room = pupil.view, pupil.view.get("room")
            if room and (room["phase"] == "over" or "handed in" in str(view["screen"])):
                break
            line = pupil.next_letter(self._rng) if view["keys"] else "y"
            message = {"line": line, "question": view["question"]} if room else {"join": code}
            if reply := await self.send(pupil, name, message):
                for result, signs in (
                    ("found", ("Congratulations", "You found it")),
                    ("missed", ("The word was", "You are out")),
                ):
                    if view["keys"] and any(sign in reply["text"] for sign in signs):
                        shown.add((name, reply["room"]["word"], result))
        await pupil.close()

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
            table = await (await self._web.get(f"{self._servers[0].address}{path}.csv")).read()
            rows = list(csv.DictReader(table.decode("utf-8-sig").splitlines()))
            astray += len(rows) - len({(row["player"], row["word"]) for row in rows})
            stored = Counter((row["player"], row["result"]) for row in rows)
            astray += (Counter((name, result) for name, _, result in shown) - stored).total()
        return astray


async def soak(
    servers: list[Server], database: ScratchPostgres, minutes: float, web: aiohttp.ClientSession
):
    school = School(servers, minutes, web)
    await asyncio.gather(
        school.trouble(database),
        *(school.players() for _ in range(PLAYERS)),
        *(school.lessons(homework=bool(n % 2)) for n in range(LESSONS)),
    )
    return school, await school.words_astray()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    minutes = parser.parse_args().minutes
    with empty_store(postgres=True) as (shared, database):
        with Server(shared) as steady, Server(shared) as victim:
            school, astray = run(partial(soak, [steady, victim], database, minutes))
        stored = Counter(rounds_stored(shared))
    report, memory = Report(), school.memory
    print("MB, every", TROUBLE_EVERY, "s:", *(f"{each:.0f}" for each in memory))
    report.note("rounds shown as counted", school.rounds_shown.total())
    report.check("  of those, not stored", (school.rounds_shown - stored).total(), "", "<=", 0)
    extra = stored - school.rounds_shown - school.rounds_unsure
    report.check("  stored more often than they were played", extra.total(), "", "<=", 0)
    report.note("words finished in rooms", sum(map(len, school.words_shown.values())))
    report.check("  of those, not in the table once", astray, "", "<=", 0)
    report.check(
        "memory at the end, over halfway", memory[-1] / memory[len(memory) // 2], "x", "<", 1.05
    )
    report.finish()


if __name__ == "__main__":
    main()
