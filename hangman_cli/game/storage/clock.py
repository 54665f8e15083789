"""The time, as the store keeps it."""

import re
import time
from datetime import datetime, tzinfo
from functools import lru_cache


def now() -> int:
    """The time in milliseconds."""
    return time.time_ns() // 10**6


def seconds() -> int:
    return int(time.time())


def day_of(at: int, zone: str = "") -> str:
    """The date at that many milliseconds, in a zone such as Asia/Tokyo, or else here."""
    return datetime.fromtimestamp(at // 1000, _zone(zone) if zone else None).date().isoformat()


def known_zone(name: str) -> str:
    """The name, if it is a time zone's; or else nothing."""
    is_like_one = re.fullmatch(r"[A-Za-z][\w+-]{0,20}(/[\w+-]{1,30}){0,2}", name, re.ASCII)
    return name if is_like_one and _zone(name) else ""


@lru_cache(maxsize=1024)
def _zone(name: str) -> tzinfo | None:
    from zoneinfo import ZoneInfo  # Slow to import, and only a server needs it.

    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        return None
