"""Live rooms on two servers that share PostgreSQL: python -m tools.bench.rooms

Each room's players are dealt between the servers, and each guesses every 3 s.
"""

import asyncio
import time
from functools import partial
from random import Random

import aiohttp

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import Source
from tools.bench.hosting import Server, Visitor, empty_store, run
from tools.bench.report import Report, percentile

SECONDS, PAUSE, WORD_SECONDS = 40, 3, 25


def some_words(rng: Random, count: int) -> str:
    return encode(Challenge(tuple(map(Entry, rng.sample(library.words(Source()), count)))))


def standing(view: dict, name: str) -> tuple[int, int, int]:
    """Only ever grows, as a player's game goes on."""
    own = next(each for each in view["room"]["players"] if each["name"] == name)
    return view["room"]["word"], -own["lives"], -own["blanks"]


class Lesson:
    def __init__(self, number: int, replies: list[float], delays: list[float]) -> None:
        self._rng = Random(number)
        self._number, self._replies, self._delays = number, replies, delays
        self._unseen: dict[str, tuple[float, tuple[int, int, int]]] = {}  # Each one's last guess.
        self._on_screen: dict[str, tuple[int, int, int]] = {}  # As the host last saw each player.

    async def open(self, web: aiohttp.ClientSession, servers: list[Server], size: int) -> None:
        self._host = host = Visitor(web, [])
        await host.connect(servers[self._number % 2].address)
        await host.say("Host")
        await host.send({"host": {"challenge": some_words(self._rng, 20), "seconds": WORD_SECONDS}})
        self._players = {f"Player {n}": Visitor(web, self._replies) for n in range(size)}
        for n, (name, player) in enumerate(self._players.items()):
            await player.connect(servers[n % 2].address)
            await player.say(name)
            await player.send({"join": host.view["room"]["code"]})
        host.on_view = self._on_the_hosts_screen

    async def play(self) -> None:
        await asyncio.sleep(self._rng.uniform(0, PAUSE))
        ends = time.perf_counter() + SECONDS
        guessing = asyncio.gather(*(self._guess(*each, ends) for each in self._players.items()))
        while time.perf_counter() < ends:
            if self._host.view["room"]["phase"] != "playing":
                await self._host.say("")
            await asyncio.sleep(1)
        await guessing
        await asyncio.sleep(1)
        assert not self._unseen, "The host never saw some guesses."

    async def _guess(self, name: str, player: Visitor, ends: float) -> None:
        due = time.perf_counter() + self._rng.uniform(0, PAUSE)
        while due < ends:
            await asyncio.sleep(due - time.perf_counter())
            due += PAUSE
            if player.view["keys"]:
                sent, before = time.perf_counter(), standing(player.view, name)
                after = standing(await player.say(player.next_letter(self._rng)), name)
                if after != before:
                    self._unseen[name] = sent, after
                    self._settle(name)

    def _on_the_hosts_screen(self, view: dict) -> None:
        word, players = view["room"]["word"], view["room"]["players"]
        self._on_screen = {it["name"]: (word, -it["lives"], -it["blanks"]) for it in players}
        for name in list(self._unseen):
            self._settle(name)

    def _settle(self, name: str) -> None:
        if self._on_screen.get(name, ()) >= self._unseen[name][1]:
            self._delays.append(time.perf_counter() - self._unseen.pop(name)[0])


async def school(servers: list[Server], rooms: int, size: int, web: aiohttp.ClientSession):
    replies, delays = [], []
    lessons = [Lesson(number, replies, delays) for number in range(rooms)]
    await asyncio.gather(*(lesson.open(web, servers, size) for lesson in lessons))
    await asyncio.sleep(1)
    replies.clear()
    await asyncio.gather(*(lesson.play() for lesson in lessons))
    return replies, delays


def main() -> None:
    report = Report()
    for rooms, size in ((1, 200), (40, 30)):
        with (
            empty_store(postgres=True) as (shared, _),
            Server(shared) as one,
            Server(shared) as two,
        ):
            replies, delays = run(partial(school, [one, two], rooms, size))
            report.note(f"{rooms} x {size} players: guesses", len(replies))
            report.check("  own reply, p99", 1000 * percentile(replies, 0.99), "ms", "<", 50)
            report.check("  host's screen, p99", 1000 * percentile(delays, 0.99), "ms", "<", 300)
            report.check("  memory", max(one.megabytes(), two.megabytes()), "MB", "<", 200)
    report.finish()


if __name__ == "__main__":
    main()
