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


_OTHER_CODES = {"no": "nb"}  # What the programs call a language.
_USUAL_REGIONS = {"pt": "BR", "en": "US"}  # Those of the game's words.
# A Mac lists joke voices and poor ones among the good.
_JOKES = re.compile(
    "Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids"
    "|Whisper|Wobble|Zarvox"
)
_POOR = re.compile(
    r"(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b"
)


class Voice:
    def __init__(self) -> None:
        self._speaking: subprocess.Popen[bytes] | None = None

    def say(self, text: str, language: str, region: str = "") -> bool:
        """Returns at once; False if no program has a voice for the language."""
        is_a_tag = re.fullmatch("[a-z]{2,3}-([A-Z]{2})?", f"{language}-{region}")
        if not (is_a_tag and (command := _command_for(language, region))):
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
    found = {code for listed, how in listings for code in re.findall(listed, _output(*how) or "")}
    return found | {ours for ours, theirs in _OTHER_CODES.items() if theirs in found}


@cache
def _command_for(language: str, region: str) -> Sequence[str]:
    region = region or _USUAL_REGIONS.get(language, language.upper())
    language = _OTHER_CODES.get(language, language)
    if shutil.which("say") and (name := _best_of_a_mac(language, region)):
        return "say", "-v", name, "-f", "-"
    if shutil.which("espeak-ng"):
        for name in (f"{language}-{region.lower()}", language):
            if _output("espeak-ng", "-q", "-v", name, "--stdin") is not None:
                return "espeak-ng", "-v", name, "--stdin"
    if shutil.which("spd-say"):  # It lists a voice a line: its name, its language and its variant.
        listed = _output("spd-say", "-L") or ""
        for name in (f"{language}-{region}", language):
            if re.search(rf"(?mi) {name}(-\S+)? +\S+$", listed):
                return "spd-say", "-l", name, "-e"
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


def _best_of_a_mac(language: str, region: str) -> str:
    """``say`` lists a voice a line: its name, its locale and a sample."""
    listed = re.findall(rf"(?m)^(.+?) +{language}_(\w+) +#", _output("say", "-v", "?") or "")
    voices = [it for it in listed if not _JOKES.match(it[0])]
    voices.sort(key=lambda it: (bool(_POOR.match(it[0])), it[1] != region))
    return str(voices[0][0]) if voices else ""
