"""Starts the game as a player would, and times its first prompt."""

import os
import pty
import subprocess
import sys
import time
from pathlib import Path

HANGMAN = str(Path(sys.executable).with_name("hangman"))


def until_prompt(arguments: list[str], prompt: bytes, home: str) -> tuple[float, float]:
    """Seconds until ``prompt`` shows on a pty, and the most megabytes in use by then."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"HANGMAN_HOME": home, "TERM": "xterm"}
    began = time.perf_counter()
    game = subprocess.Popen(
        [HANGMAN, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    os.close(theirs)
    seen = b""
    while prompt not in seen:
        seen += os.read(ours, 65536)
    seconds, megabytes = time.perf_counter() - began, peak_megabytes(game.pid)
    game.kill()
    game.wait()
    os.close(ours)
    return seconds, megabytes


def bare_python() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.perf_counter() - began


def peak_megabytes(pid: int | str = "self") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
