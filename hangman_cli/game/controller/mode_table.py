"""The one table of the ways to play. A row says how a mode is reached; its file has the rest."""

from enum import Enum
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from hangman_cli.game.controller.session import Choice
from hangman_cli.game.sentence import Sentence

if TYPE_CHECKING:
    from hangman_cli.game.controller.mode import Mode


class Entry(NamedTuple):
    menu: str  # main, together or computer
    key: str  # Scripts type these, so one never changes its meaning.
    label: Sentence


class Flag(NamedTuple):
    names: str
    help: str
    value: str = ""  # What it takes, if anything.
    commands: str = "play"  # Those that have it.


class Row(NamedTuple):
    entry: Entry | None = None
    flag: Flag | None = None
    english_only: bool = False


class RoomWay(Enum):
    """A way into a room. The values are its keys in the menu of rooms."""

    JOIN = "1"
    HOST = "2"
    SET_HOMEWORK = "3"
    FOR_A_FRIEND = "4"
    MINE = "5"


_OF_WORDS = "play learn teams words challenge solve serve host"

ROWS = {
    "random": Row(Entry("main", "1", Sentence("Random word"))),
    "custom": Row(
        Entry("main", "2", Sentence("Custom word or phrase")),
        Flag("--word", "play this word or phrase", "TEXT"),
    ),
    "list": Row(flag=Flag("-d --words", "your own word list", "FILE", _OF_WORDS)),
    "category": Row(
        flag=Flag("--category", "animals, food, ...", "NAME", _OF_WORDS),
    ),
    "daily": Row(
        Entry("main", "3", Sentence("Daily word")),
        Flag("--daily", "today's word, the same for everyone"),
    ),
    "challenge": Row(
        Entry("together", "1", Sentence("Play a code that a friend has sent")),
        Flag("--challenge", "play a challenge", "CODE", "play teams"),
    ),
    "match": Row(Entry("together", "3", Sentence("Match: 2 to 6 here set each other words"))),
    "teams": Row(Entry("together", "t", Sentence("Teams: one screen, no devices"))),
    "duel": Row(
        Entry("computer", "1", Sentence("I think of a word, you guess")), english_only=True
    ),
    "evil": Row(
        Entry("computer", "2", Sentence("Evil host: the word dodges you")),
        Flag("--evil", "the word changes to dodge your guesses"),
    ),
    "invented": Row(
        Entry("computer", "3", Sentence("Invented words")),
        Flag("--invented", "made-up words"),
        english_only=True,
    ),
    "learn": Row(),
    "room": Row(),
}

RANDOM = Choice("random")  # What a name and Enter start.
LIST = Choice("list")  # What missed words are practised as.
LEARN = Choice("learn")
TEAMS = Choice("teams")
ROOM = Choice("room")
CHALLENGE = Choice("challenge")  # What a link or a message opens.


@cache
def load(name: str) -> "Mode":
    """Each file is imported when first played, so that a plain round starts at once."""
    mode: Mode = import_module(
        f"hangman_cli.{_HOMES.get(name, 'game.controller.modes')}.{name}"
    ).MODE
    return mode


_HOMES = {
    "duel": "computer.controller",
    "evil": "computer.controller",
    "invented": "computer.controller",
    "learn": "learning.controller",
    "teams": "teams.controller",
    "room": "classroom.rooms.controller",
}
