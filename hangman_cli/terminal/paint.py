"""Gives each role its colour, and keeps to ASCII on a terminal that needs it."""

import locale
import os
import sys

from colorama import Back, Fore, Style
from colorama.ansi import CSI

from hangman_cli.game.view.styled import Line

# A terminal does not tell its background. So each colour is a middle tone, with a contrast of 3.5
# or more on white and on black, and has a stand-in for a terminal with only eight.
_COLOURS = {
    "wood banner heading": (130, Fore.RED),
    "grass hit found marked": (29, Fore.GREEN),
    "miss unfound": (167, Fore.RED),
    "command mention sky": (32, Fore.CYAN),
    "reward sun": (166, Fore.MAGENTA),
    "notice petal": (133, Fore.MAGENTA),
    "dim aside disabled head places note group standing article": (244, Style.DIM),
}
_BOLD = "strong heading word found hit marked own code large clock reward"
_IN_ASCII = str.maketrans(
    {
        "·": ".",
        "♥": "*",
        "♡": "-",
        "█": "#",
        "■": "#",
        "🟩": "+",
        "🟥": "x",
        "↑": "^",
        "↓": "v",
        "…": ".",
    }
    | {"▀": '"', "▄": ",", "\N{NO-BREAK SPACE}": " "}
)


class Painter:
    def __init__(self, colour: bool) -> None:
        self._codes = _codes() if colour else {}
        self.is_plain = not _can_show("♥█")

    def paint(self, line: Line) -> str:
        codes = self._codes
        text = "".join(
            codes[role] + text + Style.RESET_ALL if role in codes and text.strip() else text
            for role, text in line
        )
        return text.translate(_IN_ASCII) if self.is_plain else text


def _codes() -> dict[str, str]:
    has_many = "256" in os.environ.get("TERM", "") or "COLORTERM" in os.environ
    codes = {
        role: f"{CSI}38;5;{tone}m" if has_many else stand_in
        for roles, (tone, stand_in) in _COLOURS.items()
        for role in roles.split()
    }
    for role in _BOLD.split():
        codes[role] = codes.get(role, "") + Style.BRIGHT
    return codes | {"qr": Back.BLACK + Fore.LIGHTWHITE_EX}  # Light on dark, whatever the theme.


def _can_show(text: str) -> bool:
    """In the C locale Python writes UTF-8, though the terminal has not said that it reads it."""
    of_the_locale = locale.nl_langinfo(locale.CODESET) if sys.platform != "win32" else "utf-8"
    return all(
        text.encode(encoding or "ascii", "ignore").decode(encoding or "ascii") == text
        for encoding in (sys.stdout.encoding, of_the_locale)
    )
