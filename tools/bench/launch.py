"""Starts the game as a player would, and times its first prompt."""

import os
import pty
import subprocess
import sys
import time
from pathlib import Path

HANGMAN = str(Path(sys.executable).with_name("hangman"))


def until_prompt(
    arguments: list[str], prompt: bytes, home: str, program: str = HANGMAN
) -> tuple[float, float]:
    """Seconds until ``prompt`` shows on a pty, and the most megabytes in use by then."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"HANGMAN_HOME": home, "TERM": "xterm"}
    began = time.perf_counter()
    game = subprocess.Popen(
        [program, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    os.close(theirs)
    seen = b""
    while prompt not in seen:
        seen += os.read(ours, 65536)
    seconds, memory = time.perf_counter() - began, megabytes(game.pid)
    game.kill()
    game.wait()
    os.close(ours)
    return seconds, memory


def megabytes(pid: int | str = "self", field: str = "VmHWM") -> float:
    """By default the most that was ever in use."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024
