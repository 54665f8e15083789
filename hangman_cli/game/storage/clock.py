"""The time, as the store keeps it."""

import time


def now() -> int:
    """In milliseconds."""
    return time.time_ns() // 10**6


def seconds() -> int:
    return int(time.time())


def day_of(at: int) -> str:
    """By the local calendar, as the daily word is."""
    return time.strftime("%Y-%m-%d", time.localtime(at // 1000))
