"""Speaks through whichever speech program the computer has.

The text goes to the program's input, so it is never an option and no shell reads it.
"""

import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

ANSWER_SECONDS = 5


class Voice:
    def __init__(self) -> None:
        self._speaking: subprocess.Popen[bytes] | None = None

    def say(self, text: str, language: str) -> bool:
        """Returns at once; False if no program has a voice for the language."""
        if not (re.fullmatch("[a-z]{2,3}", language) and (command := _command_for(language))):
            return False
        if self._speaking:
            self._speaking.terminate()
            self._speaking.wait()
        quiet = subprocess.DEVNULL
        with suppress(OSError):
            self._speaking = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
            assert self._speaking.stdin
            with self._speaking.stdin as to_say:
                # Each program takes some of these characters for a command of its own.
                to_say.write(re.sub(r"[\[\]<>!]", " ", text).encode() + b"\n")
            return True
        return False


def is_installed() -> bool:
    return any(map(shutil.which, ("say", "espeak-ng", "spd-say")))


def languages() -> set[str]:
    """Those that have a voice, for a server that must know beforehand."""
    listings = (
        (r"(?m) ([a-z]+)_\w+ +#", ("say", "-v", "?")),
        (r"(?m)^ *\d+ +([a-z]+)", ("espeak-ng", "--voices")),
        (r"(?m) ([a-z]{2,3})(?:-\S+)? +\S+$", ("spd-say", "-L")),
    )
    return {code for listed, how in listings for code in re.findall(listed, _output(*how) or "")}


@cache
def _command_for(language: str) -> Sequence[str]:
    if shutil.which("say"):  # It lists a voice a line: its name, its locale and a sample.
        voices = re.findall(rf"(?m)^(.+?) +{language}_\w+ +#", _output("say", "-v", "?") or "")
        if voices:
            return "say", "-v", voices[0], "-f", "-"
    if (
        shutil.which("espeak-ng")
        and _output("espeak-ng", "-q", "-v", language, "--stdin") is not None
    ):
        return "espeak-ng", "-v", language, "--stdin"
    if shutil.which("spd-say"):  # It lists a voice a line: its name, its language and its variant.
        listed = _output("spd-say", "-L") or ""
        if re.search(rf"(?m) {language}(-\S+)? +\S+$", listed):
            return "spd-say", "-l", language, "-e"
    return ()


def _output(*command: str) -> str | None:
    """None if the program fails."""
    try:
        return subprocess.run(
            command,
            input="",
            capture_output=True,
            check=True,
            errors="replace",
            timeout=ANSWER_SECONDS,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
