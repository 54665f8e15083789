"""What a dialogue may ask of the store, and the answers that it may get.

Any request may be answered with Failed. That is never the same as "nothing is stored".
"""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.model.sentence import Sentence
from hangman_cli.model.text import name_key
from hangman_cli.rules.scoring import Record, Result

AS_SPOKEN = "as spoken"  # Words in whatever language the game speaks.


class Player(NamedTuple):
    name: str
    scope: str = ""  # Whose names these are: empty in the shell, a visitor's key on the page.

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), self.scope


class Settings(NamedTuple):
    name: str = ""
    difficulty: str = "normal"
    picture: str = "gallows"
    strict_accents: bool = False
    screen_reader: bool = False
    quick_keys: bool = False
    language: str = ""  # The words'. Until one is chosen: empty for English, or AS_SPOKEN.
    locale: str = ""  # The game's own; empty follows the system.
    room: str = ""  # The code of the one that a visitor is in, and comes back to.


class Profile(NamedTuple):
    record: Record
    recent_words: Sequence[str] = ()
    saved: Sequence[tuple[str, str]] = ()  # Each game's key and state, oldest first.


class Standing(NamedTuple):
    place: int
    record: Record
    own: bool = False


class Failed(NamedTuple):
    reason: Sentence | str
    waiting: bool = False  # The write is kept, to be made when the store is back.


class Stale:
    """The stored game is not the one that the request was based on. Nothing was changed."""


class LoadSettings(NamedTuple):
    """Answered with Settings, or with None if none are stored."""

    scope: str


class LoadPlayer(NamedTuple):
    """Answered with a Profile."""

    player: Player


class LoadStandings(NamedTuple):
    """Answered with the leaders' Standings, and then the player's own if it is further down."""

    player: Player
    leaders: int = 10


class LoadDailies(NamedTuple):
    """Answered with the Result of each daily word."""

    player: Player


class SaveSettings(NamedTuple):
    """Answered with None. A server may answer first and write a moment later."""

    scope: str
    settings: Settings


class SaveGame(NamedTuple):
    """Replaces a saved game, if it is still as it was. Answered with None, or Stale.

    A server may answer first and write a moment later.
    """

    player: Player
    key: str
    round_id: str
    replaces: str  # The state that was last read or written; empty for a new game.
    state: str  # Empty retires the game.


class Commit(NamedTuple):
    """Makes a save and counts its result, both or neither, before it is answered.

    Answered with the player's Record, or Stale.
    """

    save: SaveGame
    result: Result | None = None
    counted_for: Player | None = None  # In a match, whoever guessed.
    ends_streak: bool = False
    resent: bool = False  # An earlier try failed, perhaps only after it was committed.


class Rename(NamedTuple):
    """Answered with True, or with False if another record has that name."""

    player: Player
    name: str


class Forget(NamedTuple):
    """Deletes all that is kept for a visitor."""

    scope: str


class OfferMove(NamedTuple):
    """Lets whoever has the ticket move a visitor's record to their own browser, once."""

    scope: str
    ticket: str


class MoveHere(NamedTuple):
    """Answered with True; False for a bad ticket; or a name that has a record in both browsers."""

    scope: str
    ticket: str


Read = LoadSettings | LoadPlayer | LoadStandings | LoadDailies
Kept = SaveSettings | SaveGame | Commit  # These wait through an outage.
StoreRequest = Read | Kept | Rename | Forget | OfferMove | MoveHere
