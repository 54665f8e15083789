"""The leaderboard and start-up on a large store: python -m tools.bench.scores"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from hangman_cli.app.store.handlers import store_on
from hangman_cli.game.storage.requests import LoadStandings
from hangman_cli.game.storage.sqlite import SQLite
from tools.bench.launch import until_prompt
from tools.bench.report import Report

PLAYERS = 10_000
RUNS = 21


def fill(home: Path, rounds: int) -> None:
    """Half of the rounds are one player's, Sam's; the rest are spread evenly."""
    path = str(home / "hangman.db")
    store_on(SQLite(path)).answer([LoadStandings("")])
    rng = Random(1)
    results = (
        ("sam" if n % 2 else f"p{n // 2 % PLAYERS}", n, f"r{n}", rng.randrange(90))
        for n in range(rounds)
    )
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(
            "INSERT INTO results VALUES (?, ?, ?, '2026-01-01', 'word', 1, '++++', 1, ?, 0, 0)",
            results,
        )
        database.execute(
            """INSERT INTO players SELECT player, player, player, count(*), count(*), sum(points),
               0, 0, count(*) || ' 0 0 0 0 0 0 0 0 0', 0, 0 FROM results GROUP BY player"""
        )
        database.execute("INSERT INTO device_players VALUES ('', 'sam', 'sam', 0)")


def leaderboard_seconds(home: Path) -> float:
    began = time.perf_counter()
    with closing(SQLite(str(home / "hangman.db"))) as database:
        store_on(database).answer([LoadStandings("p1")])
    return time.perf_counter() - began


def main() -> None:
    report = Report()
    for rounds in (100_000, 1_000_000):
        with TemporaryDirectory() as empty, TemporaryDirectory() as full:
            fill(Path(full), rounds)
            seconds = median(leaderboard_seconds(Path(full)) for _ in range(RUNS))
            report.check(f"leaderboard, {rounds:,} rounds", seconds * 1000, "ms", "<", 50)
            runs = [
                [
                    until_prompt(["play", "--name", "Sam"], b"Guess a", home)[0]
                    for home in (empty, full)
                ]
                for _ in range(RUNS)
            ]
            without, with_rounds = map(median, zip(*runs, strict=True))
            report.check(
                "  first board, over an empty store's", with_rounds / without, "x", "<", 1.1
            )
    report.finish()


if __name__ == "__main__":
    main()
