"""The subcommands and their options."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from hangman_cli import __version__
from hangman_cli.model.pictures import MAX_LIVES, PICTURES
from hangman_cli.model.scoring import LIVES
from hangman_cli.model.text import Refused

COMMANDS = {
    "play": "go straight into a round",
    "words": "print the words that the options select",
    "challenge": "print a challenge code for WORD..., or for a list",
    "scores": "print the leaderboard",
    "solve": "find the best letter for a PATTERN such as _a_a_a",
    "serve": "host the game for browsers",
}

_SWITCH: dict[str, Any] = {"action": "store_true"}
_NUMBER: dict[str, Any] = {"type": int, "metavar": "N"}

# The flags, the commands that they are for, how they are read, and their help.
_OPTIONS: list[tuple[str, str, dict[str, Any], str]] = [
    ("--name", "play scores", {}, "the player"),
    ("--word", "play", {"metavar": "TEXT"}, "play this word or phrase"),
    ("--difficulty", "play words challenge serve", {"choices": list(LIVES)}, "8, 6 or 5 lives"),
    ("--lives", "play challenge solve serve", _NUMBER, f"1 to {MAX_LIVES}"),
    ("--category", "play words challenge solve serve", {"metavar": "NAME"}, "animals, food, ..."),
    ("-d --words", "play words challenge solve serve", {"metavar": "FILE"}, "your own word list"),
    ("-m --min-length", "play words challenge serve", _NUMBER, "at least N letters"),
    ("--seed", "play challenge serve", _NUMBER, "the same words every time"),
    ("--daily", "play", _SWITCH, "today's word, the same for everyone"),
    ("--challenge", "play", {"metavar": "CODE"}, "play a challenge"),
    ("--resume", "play", _SWITCH, "continue your saved round"),
    ("--evil", "play", _SWITCH, "the word changes to dodge your guesses"),
    ("--invented", "play", _SWITCH, "made-up words"),
    ("--strict-accents", "play challenge solve serve", _SWITCH, "accents are guessed apart"),
    ("--picture", "play challenge serve", {"choices": list(PICTURES)}, "what misses draw"),
    ("--screen-reader", "play scores serve", _SWITCH, "sentences instead of pictures"),
    ("--no-color", " ".join(COMMANDS), _SWITCH, "no colour"),
    ("--clue", "challenge", {"action": "append", "metavar": "TEXT"}, "once for each WORD"),
    ("--link", "challenge", {"metavar": "URL"}, "print a link to the game hosted there"),
    ("--json", "scores solve", _SWITCH, "print JSON"),
    ("--csv", "scores", _SWITCH, "print CSV"),
    ("--forget", "scores", {"metavar": "NAME"}, "remove a player"),
    ("--database", "scores", {"metavar": "URL"}, "a hosted game's PostgreSQL database"),
    ("--missed", "solve", {"metavar": "LETTERS", "default": ""}, "letters not in the word"),
    ("--host", "serve", {"default": "127.0.0.1"}, "default 127.0.0.1"),
    ("--port", "serve", {"type": int}, "default $PORT, else 8000"),
    ("--max-visitors", "serve", _NUMBER | {"default": 10_000}, "default 10,000"),
]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message} (see {self.prog} --help)")


def _formatter(prog: str) -> argparse.HelpFormatter:
    # A fixed width spares argparse the import of shutil to measure the terminal.
    return argparse.RawDescriptionHelpFormatter(prog, width=79)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Every option is in the result. Without a command, the options are play's."""
    command, rest = _split(arguments)
    commands = "\n".join(f"  {name:<11}{does}" for name, does in COMMANDS.items())
    parser = _Parser(
        prog=f"hangman {command}".strip(),
        description=COMMANDS.get(command, f"Hangman. With no command: the menu.\n\n{commands}"),
        formatter_class=_formatter,
        allow_abbrev=False,  # An abbreviation would stop working once a new option shared it.
    )
    parser.add_argument("--version", action="version", version=f"hangman {__version__}")
    if command == "challenge":
        parser.add_argument("secrets", nargs="*", metavar="WORD", help="quote a phrase")
    if command == "solve":
        parser.add_argument("pattern", metavar="PATTERN", help="_ for each hidden letter")
    for flags, users, how, help in _OPTIONS:
        if (command or "play") in users.split():
            parser.add_argument(*flags.split(), **how, help=help)
        else:
            parser.set_defaults(**{flags.rpartition("--")[2].replace("-", "_"): None})
    parser.set_defaults(command=command)
    return parser.parse_intermixed_args(rest) if command == "challenge" else parser.parse_args(rest)


def _split(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """Finds the command, which options may come before."""
    valued = {flag for flags, _, how, _ in _OPTIONS if how != _SWITCH for flag in flags.split()}
    for place, argument in enumerate(arguments):
        if argument in COMMANDS and not (place and arguments[place - 1] in valued):
            return argument, [*arguments[:place], *arguments[place + 1 :]]
    return "", list(arguments)
