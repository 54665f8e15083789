"""The subcommands and their options."""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from hangman_cli import __version__
from hangman_cli.app.modes import FLAGS
from hangman_cli.game.model.lives import MAX_LIVES
from hangman_cli.game.pictures import pictures
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Refused

COMMANDS = {
    "play": "go straight into a round",
    "learn": "learn words, practise a list, or take a test",
    "teams": "teams take turns at one screen",
    "words": "print the words that the options select",
    "languages": "print the languages that words come in",
    "challenge": "print a challenge code for WORD..., or for a list",
    "scores": "print the leaderboard",
    "solve": "find the best letter for a PATTERN such as _a_a_a",
    "serve": "host the game for browsers",
    "desks": "list a server's desks by size, or remove one",
    "host": "open a live room, or set homework",
    "join": "play in a room",
}

Option = tuple[str, str, dict[str, Any], str]  # Flags, the commands that have it, how, and help.

_SWITCH: dict[str, Any] = {"action": "store_true"}
_NUMBER: dict[str, Any] = {"type": int, "metavar": "N"}
_DEALING = "play learn teams challenge serve host"

_OPTIONS: list[Option] = [
    ("--name", "play learn teams scores host join", {}, "the player"),
    ("--resume", "play", _SWITCH, "continue your saved round"),
    ("--language", f"{_DEALING} words solve", {"metavar": "CODE"}, "of the words: es, Polish, ..."),
    ("--difficulty", f"{_DEALING} words", {"choices": list(LIVES)}, "8, 6 or 5 lives"),
    ("--lives", f"{_DEALING} solve", _NUMBER, f"1 to {MAX_LIVES}"),
    ("-m --min-length", f"{_DEALING} words", _NUMBER, "at least N letters"),
    ("--columns", f"{_DEALING} words solve", {"metavar": "W,C"}, "a list's word and clue columns"),
    ("--sheet", f"{_DEALING} words solve", {"metavar": "NAME"}, "a workbook's sheet"),
    ("--seed", _DEALING, _NUMBER, "the same words every time"),
    ("--strict-accents", f"{_DEALING} solve", _SWITCH, "accents are guessed apart"),
    ("--picture", _DEALING, {"choices": pictures.NAMES}, "what misses draw"),
    (
        "--locale",
        "play learn teams words scores serve host join",
        {"metavar": "CODE"},
        "what the game speaks",
    ),
    (
        "--screen-reader",
        "play learn teams scores serve host join",
        _SWITCH,
        "sentences instead of pictures",
    ),
    ("--quick-keys", "play learn teams serve join", _SWITCH, "a key is a guess, without Enter"),
    ("--no-color", " ".join(COMMANDS), _SWITCH, "no colour"),
    ("--practice", "learn", _SWITCH, "spell the whole list now, with corrections"),
    ("--test", "learn", _SWITCH, "spell each word once, with the marks at the end"),
    ("--list", "learn", {"metavar": "TITLE"}, "go on with a list that is kept"),
    ("--lists", "learn", _SWITCH, "print your lists"),
    ("--progress", "learn", _SWITCH, "print your words, and when each is due"),
    ("--rounds", "teams", _NUMBER, "how many words; default 10"),
    ("--clues", "words", _SWITCH, "general English words with their meanings"),
    ("--clue", "challenge host", {"action": "append", "metavar": "TEXT"}, "once for each WORD"),
    ("--link", "challenge", {"metavar": "URL"}, "print a link to the game hosted there"),
    ("--json", "scores solve", _SWITCH, "print JSON"),
    ("--csv", "scores", _SWITCH, "print CSV"),
    ("--forget", "scores", {"metavar": "NAME"}, "remove a player"),
    ("--remove", "desks", {"metavar": "ID"}, "delete a desk and all that is on it"),
    ("--database", "scores desks", {"metavar": "URL"}, "a hosted game's PostgreSQL database"),
    ("--missed", "solve", {"metavar": "LETTERS"}, "letters not in the word"),
    ("--host", "serve host", {}, "default 127.0.0.1"),
    ("--port", "serve host", {"type": int}, "default $PORT, else 8000"),
    ("--max-visitors", "serve", _NUMBER, "default 10,000"),
    ("--max-store", "serve", _NUMBER, "MB past which new rooms are refused; default 800"),
    ("--allow-http", "serve", _SWITCH, "on Heroku, do not redirect HTTP to HTTPS"),
    ("--server", "host", {"metavar": "URL"}, "a hosted game; without it, this serves"),
    ("--homework", "host", _SWITCH, "each at their own pace; needs --server"),
    ("--title", "host", {"metavar": "T"}, "shown to the players"),
    ("--activity", "host", {"choices": ["hangman", "learn", "test"]}, "default hangman"),
    ("--hints", "host", _NUMBER, "for each word"),
    ("--seconds", "host", _NUMBER, "for each word; default 90, and 0 for no clock"),
]
_WORDS: dict[str, Any] = {"nargs": "*", "metavar": "WORD", "help": "quote a phrase"}
_POSITIONALS: dict[str, tuple[str, dict[str, Any]]] = {
    "challenge": ("secrets", _WORDS),
    "host": ("secrets", _WORDS),
    "teams": ("teams", {"nargs": "*", "metavar": "NAME", "help": "2 to 6; default Red Blue"}),
    "solve": ("pattern", {"metavar": "PATTERN", "help": "_ for each hidden letter"}),
    "join": ("room", {"metavar": "LINK", "help": "as the host's screen shows it"}),
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **how: Any) -> None:
        # An abbreviation would stop working once a new option shared it.
        super().__init__(**how, allow_abbrev=False)
        self.color = False  # From 3.14 help is coloured before --no-color can be read.
        self.add_argument("--version", action="version", version=f"hangman {__version__}")

    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Every option is in the result. Options may come before the command, or stand without one."""
    parser = _Parser(prog="hangman", description="Hangman. With no command: the menu.")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", prog="hangman")
    for name, does in COMMANDS.items():
        _add_arguments(subparsers.add_parser(name, help=does, description=does), name)
    for flags, users, how, help in _options():
        shown = help if "play" in users else argparse.SUPPRESS
        parser.add_argument(*flags.split(), **how, help=shown)
    args, rest = parser.parse_known_args(arguments)
    for several in {"secrets", "teams"}.intersection(vars(args)):
        others = _Parser(prog=f"hangman {args.command}")  # They may follow an option too.
        others.add_argument("more", nargs="*")
        getattr(args, several).extend(others.parse_args(rest).more)
        rest = []
    if rest := rest or list(_not_for_the_command(args)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def _add_arguments(command: argparse.ArgumentParser, name: str) -> None:
    if name in _POSITIONALS:
        positional, how = _POSITIONALS[name]
        command.add_argument(positional, **how)
    for flags, users, how, help in _options():
        if name in users.split():
            command.add_argument(*flags.split(), **how, help=help, default=argparse.SUPPRESS)


def destination(flags: str) -> str:
    return flags.rpartition("--")[2].replace("-", "_")


def _options() -> list[Option]:
    of_modes = [
        (flag.names, flag.commands, {"metavar": flag.value} if flag.value else _SWITCH, flag.help)
        for flag in FLAGS.values()
    ]
    return of_modes + _OPTIONS


def _not_for_the_command(args: argparse.Namespace) -> Iterator[str]:
    for flags, users, _, _ in _options():
        value = getattr(args, destination(flags))
        if (
            value is not None
            and value is not False
            and (args.command or "play") not in users.split()
        ):
            yield flags.split()[-1]
