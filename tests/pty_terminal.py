"""The real program on a pty, read through a terminal emulator."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time

import pyte

from tests.helpers import PROGRAM


def _run_in_foreground():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # Tests started with "&" ignore Ctrl+C, and the game would inherit that.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, arguments, columns, rows, environment, program=PROGRAM):
        self.screen, self.raw = pyte.Screen(columns, rows), b""
        self._stream = pyte.ByteStream(self.screen)
        self._pty, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.process = subprocess.Popen(
            [*program, *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"} | environment,
            start_new_session=True,
            preexec_fn=_run_in_foreground,
        )
        os.close(theirs)

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def press(self, keys, then, new_line=True):
        """Types, and waits for a redrawing that leaves the cursor just after ``then``."""
        os.write(self._pty, keys.encode())
        seen = len(self.raw)

        def answered():
            moved_on = not new_line or b"\n" in self.raw[seen:]
            return moved_on and self._before_cursor().endswith(then)

        self._read_until(answered)
        return self.text

    def wait_for(self, text):
        self._read_until(lambda: text in self.text)

    def wait_until_gone(self, text, then):
        """Anything is gone from a screen that is half redrawn, so this waits for its prompt too."""
        self._read_until(lambda: text not in self.text and self._before_cursor().endswith(then))

    def guess(self, *lines, then="Guess a letter: "):
        for line in lines[:-1]:
            self.press(line + "\r", "Guess a letter: ")
        return self.press(lines[-1] + "\r", then)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._pty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def read_for(self, seconds):
        until = time.monotonic() + seconds
        self._read_until(lambda: time.monotonic() > until)

    def exit_status(self, keys):
        os.write(self._pty, keys.encode())
        self._read_until(lambda: self.process.poll() is not None)
        self._read()
        assert b"Traceback" not in self.raw
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._pty)

    def _before_cursor(self):
        return self.screen.display[self.screen.cursor.y][: self.screen.cursor.x]

    def _read_until(self, done):
        deadline = time.monotonic() + 20
        while not done():
            assert time.monotonic() < deadline, self.text
            self._read()

    def _read(self):
        if select.select([self._pty], [], [], 0.1)[0]:
            try:
                data = os.read(self._pty, 65536)
            except OSError:  # The game has exited.
                return
            self.raw += data
            self._stream.feed(data)
