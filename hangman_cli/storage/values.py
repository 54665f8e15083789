"""What goes into the store and comes out of it."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.model.scoring import Record, Result
from hangman_cli.model.text import name_key


class Player(NamedTuple):
    name: str
    scope: str = ""  # Whose names these are: empty in the shell, a visitor's key on the page.

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), self.scope


class Preferences(NamedTuple):
    name: str = ""
    difficulty: str = "normal"
    picture: str = "gallows"
    strict_accents: bool = False
    screen_reader: bool = False


class Saved(NamedTuple):
    player: Player
    slot: str
    round_id: str
    state: str


class Profile(NamedTuple):
    record: Record
    recent_words: Sequence[str] = ()
    saved: Sequence[str] = ()  # The states of unfinished rounds, oldest first.


class Standing(NamedTuple):
    player: Player
    record: Record


class Finished(NamedTuple):
    player: Player
    result: Result
    saved_by: Player  # In a match, the one who signed in.
