"""Single keys from a terminal, without Enter. Windows lacks termios, and gets whole lines."""

import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager

AVAILABLE = os.name == "posix"

_MARK_PASTES, _STOP_MARKING = "\x1b[?2004h", "\x1b[?2004l"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
_REST_OF_A_PASTE = 0.03  # seconds


@contextmanager
def raw(mark_pastes: bool = False) -> Iterator[None]:
    """Keys come at once and unechoed. What was typed ahead is kept."""
    import termios

    before = termios.tcgetattr(sys.stdin)
    during = termios.tcgetattr(sys.stdin)
    during[3] &= ~(termios.ICANON | termios.ECHO)
    during[6][termios.VMIN], during[6][termios.VTIME] = 1, 0
    termios.tcsetattr(sys.stdin, termios.TCSANOW, during)
    print(_MARK_PASTES * mark_pastes, end="", flush=True)
    try:
        yield
    finally:
        print(_STOP_MARKING * mark_pastes, end="", flush=True)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


def pressed(seconds: float) -> bool:
    """Waits that long for a key, and leaves it to be read."""
    return bool(select.select([sys.stdin], [], [], seconds)[0])


def burst() -> str:
    """One key; or, if several came together, the whole paste. Empty at the end of input."""
    data = os.read(sys.stdin.fileno(), 4096)
    while (
        len(data) > 4 and pressed(_REST_OF_A_PASTE) and (more := os.read(sys.stdin.fileno(), 4096))
    ):
        data = (data + more)[: 1 << 16]
    return data.decode(sys.stdin.encoding, "replace")
