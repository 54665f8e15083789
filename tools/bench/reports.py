"""Two downloads of a full class's year at once, while others play.

    python -m tools.bench.reports [--postgres] [--words 20]

The class has 100 pupils and 200 pieces of homework, which are its limits. With --words 200 each
piece is at its limit too.
"""

import argparse
import asyncio
import os
import time
from functools import partial
from random import Random
from typing import NamedTuple

import aiohttp

from hangman_cli.app.store import hosted
from hangman_cli.app.stores import open_store
from hangman_cli.classroom.rules import MAX_HOMEWORK, MAX_PUPILS
from tools.bench import desk
from tools.bench.hosting import Server, Visitor, empty_store, run
from tools.bench.report import Report, percentile

PLAYERS, PAUSE = 30, 0.3
ENDINGS = {"CSV": ".csv", "workbook": ".xlsx", "Word by word": "/words"}


class Download(NamedTuple):
    first_byte: float  # seconds
    whole: float
    megabytes: float


async def download(web: aiohttp.ClientSession, address: str) -> Download:
    began, first_byte, size = time.perf_counter(), 0.0, 0
    cookie, patient = {"Cookie": f"visitor={desk.TOKEN}"}, aiohttp.ClientTimeout(total=None)
    async with web.get(address, headers=cookie, timeout=patient) as response:
        response.raise_for_status()
        async for chunk in response.content.iter_any():
            first_byte, size = first_byte or time.perf_counter() - began, size + len(chunk)
    return Download(first_byte, time.perf_counter() - began, size / 10**6)


async def amid_players(
    server: Server, path: str, web: aiohttp.ClientSession
) -> tuple[Download, list[float]]:
    """The slower of two downloads, and the times of the players' replies meanwhile."""
    replies: list[float] = []
    players = [Visitor(web, replies, as_a_page=True) for _ in range(PLAYERS)]
    for player in players:
        await player.connect(server.address)
        await player.say("Sam")
        await player.say("")
    replies.clear()
    both = asyncio.gather(*(download(web, server.address + path) for _ in range(2)))

    async def play(player: Visitor, rng: Random) -> None:
        while not both.done():
            await asyncio.sleep(rng.uniform(0, 2 * PAUSE))
            view = await player.say(player.next_letter(rng) if player.view["keys"] else "y")
            assert view["saving"], "The server took its database to be down."

    await asyncio.gather(*(play(player, Random(n)) for n, player in enumerate(players)))
    return Download(*map(max, zip(*await both, strict=True))), replies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--words", type=int, default=desk.WORDS, help="in each piece")
    args, report = parser.parse_args(), Report()
    with empty_store(args.postgres) as (environment, _):
        os.environ.update(environment)
        with open_store(environment["DATABASE_URL"]) as store:
            group = desk.teach_a_year(hosted.host(store), MAX_PUPILS, MAX_HOMEWORK, args.words)
        with Server(environment) as server:
            for name, ending in ENDINGS.items():
                slower, replies = run(
                    partial(amid_players, server, f"/desk/classes/{group}{ending}")
                )
                report.note(name, slower.megabytes, "MB")
                report.check(
                    "  others' replies, p99", 1000 * percentile(replies, 0.99), "ms", "<", 100
                )
                if ending.startswith("."):
                    report.check("  first byte", slower.first_byte, "s", "<", 2)
                if args.words == desk.WORDS:
                    report.check("  whole", slower.whole, "s", "<", 20)
                else:
                    report.note("  whole", slower.whole, "s")
            report.check("the server's memory", server.megabytes(), "MB", "<", 250)
    report.finish()


if __name__ == "__main__":
    main()
