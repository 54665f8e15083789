"""Reads a list in a process of its own, so that no file can take more than its share."""

import pickle
import subprocess
import sys
from typing import NamedTuple

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.lists.listed import WordList
from hangman_cli.lists.reading.document import ReadOptions

OUT_OF_MEMORY = 3  # The worker's exit status.

TOO_SLOW = Sentence("The list could not be read in time. Try again in a moment.")

# The worker must find the same modules as this process, whatever folder it starts in.
_START = "import sys; sys.path[:] = sys.argv[1:]; from hangman_cli.lists.worker import main; main()"


class Bounds(NamedTuple):
    megabytes: int
    processor_seconds: int
    seconds: float  # By the clock, which runs on while the machine is busy with other work.


def in_proportion(size: int) -> Bounds:
    """The bounds for a user's own file, by its size. An honest one takes a fraction."""
    megabytes = size / 1e6
    seconds = 3 + round(10 * megabytes)
    return Bounds(150 + round(100 * megabytes), seconds, 10 * seconds)


def parse(data: bytes, options: ReadOptions, bounds: Bounds) -> WordList:
    """Runs ``reader.parse`` in a worker, and never leaves one running."""
    try:
        done = subprocess.run(
            [sys.executable, "-c", _START, *sys.path],
            input=pickle.dumps((data, options, bounds)),
            capture_output=True,
            timeout=bounds.seconds,
        )
    except subprocess.TimeoutExpired:
        raise Refused(TOO_SLOW) from None
    if done.returncode < 0 or done.returncode == OUT_OF_MEMORY:
        raise Refused(
            "This file takes too much time or memory to read. Copy just the words into a new one."
        )
    if done.returncode:
        raise Refused('This file could not be read. Save it as "CSV UTF-8".')
    answer: WordList | Sentence = pickle.loads(done.stdout)
    if isinstance(answer, Sentence):
        raise Refused(answer)
    return answer
