"""The menu and a sitting, for a player with very many words: python -m tools.bench.learning"""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from tools.bench.launch import until_prompt
from tools.bench.report import Report

WORDS, OUTCOMES_A_WORD = 10_000, 10
RUNS = 21

SCREENS = {
    "the menu": (["--name", "Sam"], b"Your choice"),
    "Learn words": (["learn", "--name", "Sam"], b"Your choice"),
    "a plain round": (["play", "--name", "Sam"], b"Guess a"),
}


def fill(home: str, due: date) -> None:
    words = ["".join(each) for each in islice(product(ascii_lowercase, repeat=4), WORDS)]
    with closing(sqlite3.connect(Path(home, "hangman.db"))) as database, database:
        [(player,)] = database.execute("SELECT id FROM players")
        database.executemany(
            """INSERT INTO words
               VALUES (?, 'en', ?, 'a clue', '', '', '', '', '', 'learning', ?, 0, '')""",
            ((player, word, due.isoformat()) for word in words),
        )
        database.executemany(
            "INSERT INTO outcomes VALUES (?, ?, 'en', 'learn', 'found', 0, 0, '', '', 0, ?, ?)",
            ((player, word, "2026-01-01", n) for n in range(OUTCOMES_A_WORD) for word in words),
        )


def seconds(arguments: list[str], prompt: bytes, home: str) -> float:
    with closing(sqlite3.connect(Path(home, "hangman.db"))) as database, database:
        database.execute("DELETE FROM saved")  # So that a sitting is dealt, and not continued.
    return until_prompt(arguments, prompt, home)[0]


def main() -> None:
    report = Report()
    for state, days in (("all due", -1), ("none due", 30)):
        with TemporaryDirectory() as empty, TemporaryDirectory() as full:
            for home in (empty, full):
                until_prompt(*SCREENS["the menu"], home)
            fill(full, date.today() + timedelta(days))
            for screen, how in SCREENS.items():
                runs = [[seconds(*how, home) for home in (empty, full)] for _ in range(RUNS)]
                without, with_words = map(min, zip(*runs, strict=True))
                extra = 1000 * (with_words - without)
                report.check(
                    f"{screen}, {state}: over a player with no words", extra, "ms", "<", 50
                )
    report.finish()


if __name__ == "__main__":
    main()
