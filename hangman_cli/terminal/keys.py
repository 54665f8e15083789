"""Takes keys from a terminal as they are pressed. Windows lacks termios, and gets whole lines."""

import codecs
import os
import re
import select
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from hangman_cli.game.text import is_plain

AVAILABLE = sys.platform != "win32"
if AVAILABLE:
    import termios

ENTER, END_OF_INPUT = "enter", "end of input"
END_OF_A_ROW, END_OF_A_CELL = "pasted line break", "pasted tab"
_IN_A_PASTE = {ENTER: END_OF_A_ROW, "tab": END_OF_A_CELL}
_MARK_PASTES, _STOP_MARKING = "\x1b[?2004h", "\x1b[?2004l"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_ONE_KEY = r"\r\n|\x1b(?:\[[\d;]*[@-~]|O.)?|."
_CUT_SHORT = r"\x1b(?:\[[\d;]*|O)?\Z"
_REST_OF_A_KEY = 0.05  # seconds
_NAMES = {
    ENTER: ("\r", "\n", "\r\n"),
    END_OF_INPUT: ("\x04",),
    "tab": ("\t",),
    "escape": ("\x1b",),
    "backspace": ("\x7f", "\b"),
    "delete": ("\x1b[3~",),
    "up": ("\x1b[A", "\x1bOA"),
    "down": ("\x1b[B", "\x1bOB"),
    "right": ("\x1b[C", "\x1bOC", "\x06"),
    "left": ("\x1b[D", "\x1bOD", "\x02"),
    "home": ("\x1b[H", "\x1bOH", "\x1b[1~", "\x01"),
    "end": ("\x1b[F", "\x1bOF", "\x1b[4~", "\x05"),
    "page up": ("\x1b[5~",),
    "page down": ("\x1b[6~",),
    "erase line": ("\x15",),
    "erase to the end": ("\x0b",),
    "erase word": ("\x17",),
    "redraw": ("\x0c",),
}
_NAME_OF = {code: name for name, codes in _NAMES.items() for code in codes}


class Press(NamedTuple):
    """A key that has a name, or else some text."""

    name: str = ""
    text: str = ""
    is_alone: bool = False  # It came by itself, and so was not pasted.


class KeyReader:
    """Reads keys while ``taken``. A resize, and coming back from Ctrl-Z, arrive as "redraw"."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder(sys.stdin.encoding)("replace").decode
        self._in_a_paste = False
        self._wake_up = self._waker = -1

    @property
    def sources(self) -> tuple[int, int]:
        """The file descriptors that become readable when there is something to ``read``."""
        return sys.stdin.fileno(), self._wake_up

    @contextmanager
    def taken(self, on_leaving: Callable[[], None]) -> Iterator[None]:
        """Turns echo off, and turns it on again however the block is left or paused."""
        before, during = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        during[3] &= ~(termios.ICANON | termios.ECHO)
        during[6][termios.VMIN], during[6][termios.VTIME] = 1, 0
        self._wake_up, self._waker = os.pipe()

        def take() -> None:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, during)
            send(_MARK_PASTES)

        def hand_back() -> None:
            with suppress(OSError, termios.error):  # The terminal may have been closed.
                on_leaving()
                send(_STOP_MARKING)
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

        def wake(*_: object) -> None:
            os.write(self._waker, b".")

        def suspend(*_: object) -> None:
            hand_back()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)  # The program stands still here until fg.
            signal.signal(signal.SIGTSTP, suspend)
            take()
            wake()

        def stop(number: int, _: object) -> None:
            raise SystemExit(128 + number)

        handlers = {
            signal.SIGWINCH: signal.signal(signal.SIGWINCH, wake),
            signal.SIGTSTP: signal.signal(signal.SIGTSTP, suspend),
            **{it: signal.signal(it, stop) for it in (signal.SIGTERM, signal.SIGQUIT)},
        }
        try:
            take()
            yield
        finally:
            hand_back()
            for number, handler in handlers.items():
                signal.signal(number, handler)
            os.close(self._wake_up)
            os.close(self._waker)

    def read(self, seconds: float | None = None) -> list[Press]:
        """Waits that long, by default for ever, and returns whatever has been pressed."""
        ready, _, _ = select.select(self.sources, [], [], seconds)
        if self._wake_up in ready:
            os.read(self._wake_up, 4096)
            return [Press("redraw")]
        if not ready:
            return []
        if not (data := os.read(sys.stdin.fileno(), 1 << 16)):
            return [Press(END_OF_INPUT)]
        text = self._decode(data)
        while re.search(_CUT_SHORT, text) and select.select(ready, [], [], _REST_OF_A_KEY)[0]:
            text += self._decode(os.read(sys.stdin.fileno(), 1 << 16)) or " "
        codes = re.findall(_ONE_KEY, text, re.DOTALL)
        return [press for code in codes if (press := self._press(code, len(codes) == 1))]

    def _press(self, code: str, is_alone: bool) -> Press | None:
        if code in (_PASTE_START, _PASTE_END):
            self._in_a_paste = code == _PASTE_START
            return None
        if self._in_a_paste and code.isspace():  # Most questions take it for a space.
            return Press(_IN_A_PASTE.get(_NAME_OF.get(code, ""), ""), " ")
        if code in _NAME_OF:
            return None if self._in_a_paste else Press(_NAME_OF[code], is_alone=is_alone)
        if len(code) == 1 and is_plain(code):
            return Press(text=code, is_alone=is_alone and not self._in_a_paste)
        return None


def send(codes: str) -> None:
    """Writes past Python's buffer, which a signal handler may not touch."""
    os.write(sys.stdout.fileno(), codes.encode())
