"""Long and costly word lists: python -m tools.bench.lists [FOLDER OF AN EARLIER RELEASE]"""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import aiohttp

from hangman_cli.game.sentence import Refused
from hangman_cli.lists import reader
from hangman_cli.lists.controller import MAX_PASTE
from hangman_cli.lists.reading.document import MAX_LINES, ReadOptions
from tools.bench import costly_lists, hosting
from tools.bench.launch import megabytes, until_prompt
from tools.bench.report import Report

KINDS = ((".txt", ""), (".csv", ",a short clue"))
ODD_PASTES = 1500

_TIMED_READING = """import sys, time
began = time.process_time()
from hangman_cli.wordlists import reader
reader.read(sys.argv[1])
print(time.process_time() - began)"""


def written(folder: str, suffix: str, lines: int, clue: str) -> str:
    rng, path = Random(lines), Path(folder, f"list{suffix}")
    words = ("".join(rng.choices(ascii_lowercase, k=rng.randint(5, 12))) for _ in range(lines))
    path.write_text("".join(f"{word}{clue}\n" for word in words))
    return str(path)


def first_board(folder: str, suffix: str, lines: int, clue: str) -> tuple[float, float]:
    arguments = ["play", "--name", "Sam", "-d", written(folder, suffix, lines, clue)]
    runs = [until_prompt(arguments, b"Guess a letter", folder) for _ in range(5)]
    seconds, memory = map(median, zip(*runs, strict=True))
    return seconds, memory


def long_lists(report: Report, folder: str) -> None:
    for suffix, clue in KINDS:
        seconds, _ = first_board(folder, suffix, 100_000, clue)
        shorter, smaller = first_board(folder, suffix, MAX_LINES // 10, clue)
        longer, larger = first_board(folder, suffix, MAX_LINES, clue)
        report.check(f"100,000 lines of {suffix}: first board", seconds, "s", "<", 0.5)
        report.check("  ten times the lines: time", longer / shorter, "x", "<=", 11)
        report.check("  ten times the lines: memory", larger / smaller, "x", "<=", 11)
    for kind, clue in (("plain", "x" * 90), ("Cyrillic", "я" * 45), ("emoji", "🙂" + "x" * 5)):
        _, most = first_board(folder, ".csv", MAX_LINES, f",{clue}")
        report.check(f"the most lines, with {kind} clues: memory", most, "MB", "<", 300)


def against_a_release(report: Report, folder: str, release: str) -> None:
    def seconds(checkout: str, path: str) -> float:
        command = [sys.executable, "-c", _TIMED_READING, path]
        return float(subprocess.check_output(command, cwd=checkout))

    for suffix, clue in KINDS:
        path = written(folder, suffix, 100_000, clue)
        runs = [(seconds(os.curdir, path), seconds(release, path)) for _ in range(9)]
        now, before = map(min, zip(*runs, strict=True))
        report.check(f"100,000 lines of {suffix}, against the release", now / before, "x", "<", 1.1)


def odd_pastes(report: Report) -> None:
    """A few pieces, repeated up to the limit, are what makes a careless pattern quadratic."""
    rng, pieces = Random(0), costly_lists.PIECES
    repeated = pieces + [
        "".join(rng.choices(pieces, k=rng.randint(2, 3))) for _ in range(ODD_PASTES)
    ]
    slowest = 0.0
    for piece in repeated:
        start = rng.choice(costly_lists.STARTS) + rng.choice(["", *pieces])
        text = start + piece * (MAX_PASTE // len(piece)) + rng.choice(pieces)
        began = time.process_time()
        with suppress(Refused):
            reader.parse(text.encode(), ReadOptions(rng.choice(["", "a.txt"])))
        slowest = max(slowest, time.process_time() - began)
    report.check(f"the slowest of {len(repeated):,} odd pastes", slowest, "s", "<", 1)


def with_its_workers(pid: int) -> float:
    """Megabytes in use just now."""
    total = megabytes(pid, "VmRSS")
    with suppress(OSError, IndexError):  # A worker may end at any moment.
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(megabytes(child, "VmRSS") for child in children.read_text().split())
    return total


def costly_uploads(report: Report) -> None:
    """Each file alone and then all at once, three times over, while a visitor plays."""
    files = [make() for make in costly_lists.FILES]
    files.append(b"#html:true\ncat\t" + b":" * 48_000)
    answers: list[float] = []
    waits: list[float] = []
    memory: list[float] = []

    async def upload(web: aiohttp.ClientSession, data: bytes) -> None:
        began = time.perf_counter()
        async with web.post(f"{server.address}/lists", data=data) as response:
            assert response.status in (200, 400), await response.text()
        answers.append(time.perf_counter() - began)

    async def uploads(web: aiohttp.ClientSession) -> None:
        for data in files:
            await upload(web, data)
        await asyncio.gather(*(upload(web, data) for data in files * 3))

    async def crowd(web: aiohttp.ClientSession) -> None:
        visitor = hosting.Visitor(web, waits)
        await visitor.connect(server.address)
        await visitor.say("Sam")
        await visitor.say("1")
        waits.clear()
        work = asyncio.create_task(uploads(web))
        while not work.done():
            await visitor.say("/help")
            for _ in range(10):
                memory.append(with_its_workers(server.process.pid))
                await asyncio.sleep(0.02)
        await work
        await visitor.close()

    with (
        hosting.empty_store(postgres=False) as (environment, _),
        hosting.Server(environment) as server,
    ):
        hosting.run(crowd)
    report.check("costly uploads: the slowest answer", max(answers), "s", "<", 5)
    report.check("  the server and its workers", max(memory), "MB", "<", 250)
    report.check("  another visitor's longest wait", 1000 * max(waits), "ms", "<", 250)


def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        long_lists(report, folder)
        for release in sys.argv[1:]:
            against_a_release(report, folder, release)
    odd_pastes(report)
    costly_uploads(report)
    report.finish()


if __name__ == "__main__":
    main()
