"""A school at the bell: everyone signs in within moments, and plays real rounds.

    python -m tools.bench.load [--visitors 2000] [--arrival 4] [--naming 0] [--postgres]

Whoever is told that the game is full goes away. The hardest case is a crush of people who take a
moment to give their names: --visitors 6000 --naming 2
"""

import argparse
import asyncio
import math
import time
from dataclasses import dataclass, field
from functools import partial
from random import Random

import aiohttp

from tools.bench.hosting import Full, Server, Visitor, empty_store, rounds_stored, run
from tools.bench.report import Report, percentile

HINT_SHARE = 0.02
CARRIED = 2000  # One process should let in this many, and serve them at full speed.


@dataclass
class Tally:
    first_screens: list[float] = field(default_factory=list)  # Seconds from connecting.
    replies: list[float] = field(default_factory=list)
    settled: list[float] = field(default_factory=list)  # The replies since everyone was in.
    rounds: int = 0
    unsaved: int = 0
    answered: int = 0  # How many are no longer waiting to come in.
    turned_away: int = 0
    failed: int = 0
    processor: float = 0  # Seconds for each of the settled replies.


def p99(seconds: list[float]) -> float:
    return 1000 * percentile(seconds, 0.99) if seconds else math.nan


async def crowd(server: Server, args: argparse.Namespace, web: aiohttp.ClientSession) -> Tally:
    tally, visitors = Tally(), []
    ends = time.perf_counter() + args.arrival + args.seconds

    async def visit(number: int) -> None:
        rng, visitor = Random(number), Visitor(web, tally.replies, as_a_page=not args.script)
        visitors.append(visitor)  # It stays connected until the end.
        visitor.token = f"{number:043}"
        await asyncio.sleep(args.arrival * number / args.visitors)
        began = time.perf_counter()
        try:
            await visitor.connect(server.address)
        except Full:
            tally.turned_away += 1
            return
        finally:
            tally.answered += 1
        tally.first_screens.append(time.perf_counter() - began)
        if visitor.view["prompt"] == "Your name: ":
            await asyncio.sleep(args.naming)
            await visitor.say(f"Visitor {number}")
        view = visitor.view if visitor.view["keys"] else await visitor.say("")
        due = time.perf_counter() + rng.uniform(0, args.pause)
        while due < ends:
            await asyncio.sleep(due - time.perf_counter())
            due += args.pause
            line = (
                "/hint" if rng.random() < HINT_SHARE else view["keys"] and visitor.next_letter(rng)
            )
            was_playing, view = bool(view["keys"]), await visitor.say(line if view["keys"] else "y")
            if was_playing and not view["keys"]:
                tally.rounds += 1
            if not view["saving"]:
                tally.unsaved += 1

    visits = asyncio.gather(*map(visit, range(args.visitors)), return_exceptions=True)
    while tally.answered < args.visitors:
        await asyncio.sleep(0.1)
    await asyncio.sleep(args.naming + args.pause)
    earlier, spent = len(tally.replies), server.processor_seconds()
    tally.failed = sum(ending is not None for ending in await visits)
    tally.settled = tally.replies[earlier:]
    tally.processor = (server.processor_seconds() - spent) / max(1, len(tally.settled))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=CARRIED)
    parser.add_argument("--arrival", type=float, default=4, help="seconds for all to arrive")
    parser.add_argument("--seconds", type=float, default=30, help="of play after that")
    parser.add_argument("--pause", type=float, default=2, help="seconds between guesses")
    parser.add_argument("--naming", type=float, default=0, help="seconds to give a name")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--script", action="store_true", help="take whole messages, unlike a page")
    parser.add_argument("--returning", action="store_true", help="all have played here before")
    args = parser.parse_args()
    report, is_a_crush = Report(), args.visitors > CARRIED
    with empty_store(args.postgres) as (environment, _):
        if args.returning:
            with Server(environment) as server:
                run(partial(crowd, server, args))
        earlier = sum(rounds_stored(environment).values())
        with Server(environment) as server:
            game, megabytes = run(partial(crowd, server, args)), server.megabytes()
        stored = sum(rounds_stored(environment).values()) - earlier
        report.check("let in", len(game.first_screens), "", ">=", min(args.visitors, CARRIED))
        report.note("told that it is full", game.turned_away)
        report.note("wait for the first screen, p99", p99(game.first_screens), "ms")
        report.note("reply, median", 1000 * percentile(game.replies, 0.5), "ms")
        if is_a_crush:
            report.check("reply to those who are in, p99", p99(game.replies), "ms", "<", 250)
        else:
            every, target = game.first_screens + game.replies, 100 if args.postgres else 50
            report.check("reply, p99, with connecting", p99(every), "ms", "<", target)
        report.note("reply, p99, once all are in", p99(game.settled), "ms")
        report.note("processor time for a reply", game.processor * 1e6, "µs")
    report.note("rounds finished", game.rounds)
    report.check("visitors who lost a reply", game.failed, "", "<=", 0)
    report.check("replies without saving", game.unsaved, "", "<=", 0)
    report.check("results lost or doubled", abs(game.rounds - stored), "", "<=", 0)
    report.check("memory", megabytes, "MB", "<", 512 if is_a_crush else 200)
    report.finish()


if __name__ == "__main__":
    main()
