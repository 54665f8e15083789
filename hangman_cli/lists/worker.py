"""The process that ``bounded`` starts: it limits itself, reads one list and exits."""

import os
import pickle
import sys

from hangman_cli.game.sentence import Refused
from hangman_cli.lists import reader
from hangman_cli.lists.bounded import OUT_OF_MEMORY, Bounds


def main() -> None:
    data, options, bounds = pickle.load(sys.stdin.buffer)
    # openpyxl loads numpy wherever that is installed, which alone would use up the memory.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    _limit(bounds)
    try:
        answer = pickle.dumps(reader.parse(data, options))
    except Refused as refusal:
        answer = pickle.dumps(refusal.reason)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)  # An orderly exit would need memory too.
    sys.stdout.buffer.write(answer)


def _limit(bounds: Bounds) -> None:
    """Caps this process's resources on Linux. Elsewhere only the parent's clock does."""
    if sys.platform == "linux":
        import resource

        for limit, most in (
            (resource.RLIMIT_DATA, bounds.megabytes * 1024 * 1024),
            (resource.RLIMIT_CPU, bounds.processor_seconds),
        ):
            _, allowed = resource.getrlimit(limit)
            if allowed == resource.RLIM_INFINITY or most < allowed:
                resource.setrlimit(limit, (most, most))
