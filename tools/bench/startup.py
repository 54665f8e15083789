"""Time and memory to the first board: python -m tools.bench.startup PROGRAM

PROGRAM is the `hangman` of release 1.2.1, installed in an environment of its own.
"""

import sys
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench.launch import until_prompt
from tools.bench.report import Report

RUNS = 41
ARGUMENTS, PROMPT = ["play", "--name", "Sam"], b"Guess a letter"


def main(earlier: str) -> None:
    report = Report()
    with TemporaryDirectory() as home, TemporaryDirectory() as its_home:
        # In turns, so that a noisy moment slows both alike.
        runs = [
            (
                *until_prompt(ARGUMENTS, PROMPT, home),
                until_prompt(ARGUMENTS, PROMPT, its_home, earlier)[0],
            )
            for _ in range(RUNS)
        ]
    seconds, memory, its_seconds = map(median, zip(*runs, strict=True))
    report.note("first board", 1000 * seconds, "ms")
    report.check("first board, against 1.2.1", seconds / its_seconds, "x", "<=", 1.2)
    report.check("memory", memory, "MB", "<", 30)
    report.finish()


if __name__ == "__main__":
    main(sys.argv[1])
