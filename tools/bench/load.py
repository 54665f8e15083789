"""Visitors playing real rounds on a server that this starts on loopback.

    python -m tools.bench.load [--visitors 2000] [--seconds 60] [--pause 2] [--postgres]

--postgres starts a scratch PostgreSQL too.
"""

import argparse
import asyncio
import gc
import json
import resource
import subprocess
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from tools.bench.launch import HANGMAN, peak_megabytes
from tools.bench.report import Report, percentile
from tools.scratch_postgres import ScratchPostgres

ARRIVALS_A_SECOND = 50
HINT_SHARE = 0.02
ORDER = "EAIORTNSLCUDPMHGBFYWKVXZJQ"


@dataclass
class Tally:
    times: list[float] = field(default_factory=list)
    rounds: int = 0
    unsaved: int = 0


async def visit(
    address: str, number: int, begins: float, ends: float, pause: float, tally: Tally
) -> None:
    rng = Random(number)
    await asyncio.sleep(number / ARRIVALS_A_SECOND)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:
        (await browser.get(address)).release()
        async with browser.ws_connect(f"{address}ws") as socket:
            replies: asyncio.Queue[str] = asyncio.Queue()

            async def listen() -> None:  # Always reading, as a browser is, so pings are answered.
                async for message in socket:
                    replies.put_nowait(message.data)

            async def say(line: str) -> dict:
                sent = time.perf_counter()
                await socket.send_json({"line": line})
                view = json.loads(await asyncio.wait_for(replies.get(), 30))
                if sent > begins:
                    tally.times.append(time.perf_counter() - sent)
                tally.unsaved += not view["saving"]
                return view

            listener = asyncio.create_task(listen())
            await asyncio.wait_for(replies.get(), 30)
            await say(f"Visitor {number}")
            view, due = await say(""), time.perf_counter() + rng.uniform(0, pause)
            while due < ends:
                await asyncio.sleep(due - time.perf_counter())
                due += pause
                view = await say(next_line(view, rng))
                tally.rounds += view["prompt"].startswith("Play again?")
            await asyncio.sleep(ends + pause - time.perf_counter())
            listener.cancel()


def next_line(view: dict, rng: Random) -> str:
    if view["prompt"].startswith("Play again?"):
        return "y"
    if rng.random() < HINT_SHARE:
        return "/hint"
    unused = {letter for letter, state in view["keys"] if not state}
    return rng.choice([letter for letter in ORDER if letter in unused][:3])


async def crowd(address: str, visitors: int, seconds: float, pause: float) -> tuple[Tally, int]:
    """Times only the stretch when everyone has arrived. Also returns how many were let down."""
    begins = time.perf_counter() + visitors / ARRIVALS_A_SECOND + pause
    tally = Tally()
    visits = (visit(address, n, begins, begins + seconds, pause, tally) for n in range(visitors))
    endings = await asyncio.gather(*visits, return_exceptions=True)
    return tally, sum(ending is not None for ending in endings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pause", type=float, default=2, help="seconds between guesses")
    parser.add_argument("--postgres", action="store_true")
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The crowd's own pauses would be charged to the server.

    with ExitStack() as stack:
        environment = {"HANGMAN_HOME": stack.enter_context(TemporaryDirectory())}
        scores = [HANGMAN, "scores", "--json"]
        if args.postgres:
            environment["DATABASE_URL"] = stack.enter_context(ScratchPostgres()).new_database()
            scores += ["--database", environment["DATABASE_URL"]]
        command = [HANGMAN, "serve", "--port", "0"]
        server = stack.enter_context(
            subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        )
        try:
            address = server.stdout.readline().split()[3]
            tally, failed = asyncio.run(crowd(address, args.visitors, args.seconds, args.pause))
            megabytes = peak_megabytes(server.pid)
        finally:
            server.terminate()
        server.wait()
        stored = sum(
            row["played"] for row in json.loads(subprocess.check_output(scores, env=environment))
        )

    report = Report()
    report.note("replies a second", len(tally.times) / args.seconds)
    report.note("rounds finished", tally.rounds)
    report.note("reply, median", percentile(tally.times, 0.5) * 1000, "ms")
    report.check("reply, p99", percentile(tally.times, 0.99) * 1000, "ms", "<", 50)
    report.check("visitors who lost a reply", failed, "", "<=", 0)
    report.check("replies without saving", tally.unsaved, "", "<=", 0)
    report.check("results lost or doubled", abs(tally.rounds - stored), "", "<=", 0)
    report.check("memory", megabytes, "MB", "<", 200 if args.visitors <= 2000 else 512)
    report.finish()


if __name__ == "__main__":
    main()
