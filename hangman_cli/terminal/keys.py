"""Single keys from a terminal, without Enter. Windows lacks termios, and gets whole lines."""

import os
import select
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

AVAILABLE = os.name == "posix"

_MARK_PASTES, _STOP_MARKING = "\x1b[?2004h", "\x1b[?2004l"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
_REST_OF_A_PASTE = 0.03  # seconds


@contextmanager
def raw(mark_pastes: bool = False, redraw: Callable[[], object] | None = None) -> Iterator[None]:
    """Keys come at once and unechoed. What was typed ahead is kept.

    Ctrl-Z hands the terminal back as it was. After ``fg`` it is taken again, and redrawn.
    """
    import termios

    before = termios.tcgetattr(sys.stdin)
    during = termios.tcgetattr(sys.stdin)
    during[3] &= ~(termios.ICANON | termios.ECHO)
    during[6][termios.VMIN], during[6][termios.VTIME] = 1, 0
    on_ctrl_z = signal.getsignal(signal.SIGTSTP)

    def take() -> None:
        signal.signal(signal.SIGTSTP, suspend)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, during)
        if mark_pastes:
            print(_MARK_PASTES, end="", flush=True)

    def hand_back() -> None:
        if mark_pastes:
            print(_STOP_MARKING, end="", flush=True)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
        signal.signal(signal.SIGTSTP, on_ctrl_z)

    def suspend(*_: object) -> None:
        hand_back()
        signal.raise_signal(signal.SIGTSTP)  # The program stands still here until fg.
        take()
        if redraw:
            redraw()

    take()
    try:
        yield
    finally:
        hand_back()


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
