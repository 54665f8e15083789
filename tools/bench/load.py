"""A school at the bell: everyone signs in within moments, and plays real rounds.

    python -m tools.bench.load [--visitors 2000] [--arrival 4] [--seconds 30] [--postgres]

The same crowd then visits a bare aiohttp server that sends the same JSON.
"""

import argparse
import asyncio
import json
import sys
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import aiohttp

from tools.bench.hosting import Server, Visitor, empty_store, rounds_stored, run
from tools.bench.report import Report, percentile

HINT_SHARE = 0.02


@dataclass
class Tally:
    times: list[float] = field(default_factory=list)
    recorded: list[dict] = field(default_factory=list)  # All that one visitor was sent.
    rounds: int = 0
    unsaved: int = 0
    failed: int = 0
    arrived: int = 0  # How many replies there had been when everyone was in.
    processor: float = 0  # Seconds for each reply since then.

    def milliseconds(self, share: float, settled: bool = False) -> float:
        return 1000 * percentile(self.times[self.arrived * settled :], share)


async def crowd(server: Server, args: argparse.Namespace, web: aiohttp.ClientSession) -> Tally:
    tally, visitors = Tally(), []
    ends = time.perf_counter() + args.arrival + args.seconds

    async def visit(number: int) -> None:
        rng, visitor = Random(number), Visitor(web, tally.times)
        visitors.append(visitor)
        if not number:
            visitor.on_view = tally.recorded.append
        await asyncio.sleep(args.arrival * number / args.visitors)
        await visitor.connect(server.address)
        await visitor.say(f"Visitor {number}")
        view, due = await visitor.say(""), time.perf_counter() + rng.uniform(0, args.pause)
        while due < ends:
            await asyncio.sleep(due - time.perf_counter())
            due += args.pause
            line = (
                "/hint" if rng.random() < HINT_SHARE else view["keys"] and visitor.next_letter(rng)
            )
            was_playing, view = bool(view["keys"]), await visitor.say(line if view["keys"] else "y")
            tally.rounds += was_playing and not view["keys"]
            tally.unsaved += not view["saving"]

    visits = asyncio.gather(*map(visit, range(args.visitors)), return_exceptions=True)
    await asyncio.sleep(args.arrival + args.pause)
    tally.arrived, spent = len(tally.times), server.processor_seconds()
    tally.failed = sum(ending is not None for ending in await visits)
    tally.processor = (server.processor_seconds() - spent) / (len(tally.times) - tally.arrived)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=2000)
    parser.add_argument("--arrival", type=float, default=4, help="seconds for all to arrive")
    parser.add_argument("--seconds", type=float, default=30, help="of play after that")
    parser.add_argument("--pause", type=float, default=2, help="seconds between guesses")
    parser.add_argument("--postgres", action="store_true")
    args = parser.parse_args()
    with empty_store(args.postgres) as (environment, _):
        with Server(environment) as server:
            game, megabytes = run(partial(crowd, server, args)), server.megabytes()
        stored = sum(rounds_stored(environment).values())
        recording = Path(environment["HANGMAN_HOME"], "replies.json")
        recording.write_text(json.dumps(game.recorded))
        with Server({}, [sys.executable, "-m", "tools.bench.bare", str(recording)]) as server:
            bare = run(partial(crowd, server, args))

    report = Report()
    report.note("rounds finished", game.rounds)
    report.note("reply, median", game.milliseconds(0.5), "ms")
    report.check(
        "reply, p99, with connecting and signing in", game.milliseconds(0.99), "ms", "<", 50
    )
    report.note("  the bare server's", bare.milliseconds(0.99), "ms")
    report.check("reply, p99, once all are in", game.milliseconds(0.99, True), "ms", "<", 50)
    report.note("  the bare server's", bare.milliseconds(0.99, True), "ms")
    report.note("processor time for a reply", game.processor * 1e6, "µs")
    report.check("  over the bare server's", game.processor / bare.processor, "x", "<=", 3)
    report.check("visitors who lost a reply", game.failed, "", "<=", 0)
    report.check("replies without saving", game.unsaved, "", "<=", 0)
    report.check("results lost or doubled", abs(game.rounds - stored), "", "<=", 0)
    report.check("memory", megabytes, "MB", "<", 200 if args.visitors <= 2000 else 512)
    report.finish()


if __name__ == "__main__":
    main()
