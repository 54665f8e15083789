"""The time, as the store keeps it."""

import time


def now() -> int:
    """The time in milliseconds."""
    return time.time_ns() // 10**6


def seconds() -> int:
    return int(time.time())


def day_of(at: int) -> str:
    """The local date at that many milliseconds."""
    return time.strftime("%Y-%m-%d", time.localtime(at // 1000))
