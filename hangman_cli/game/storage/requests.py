"""What a dialogue may ask of the store, and the answers that it may get.

Any request may be answered with Failed. That is never the same as "nothing is stored".
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.game.rules import scoring
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Outcome
from hangman_cli.game.rules.scoring import Record, Result
from hangman_cli.game.sentence import Sentence

SHELL = ""  # The device that a shell's home is. A browser's is the hash of its cookie.
COOKIELESS = "once-"  # How the device of a client without a cookie begins. It never comes back.

Settings = Mapping[str, object]  # What was chosen, by each setting's name.


class Player(NamedTuple):
    id: str  # It never changes. Empty for a guest, whose record could not be read.
    name: str


class Remembered(NamedTuple):
    """What a device is known by."""

    player: Player | None  # Whoever used it last.
    settings: Settings


class Profile(NamedTuple):
    record: Record
    recent_words: Sequence[str] = ()
    saved: Sequence[tuple[str, str]] = ()  # Each game's key and state, oldest first.
    is_managed: bool = False  # Somebody else looks after their name and their record.
    facts: Mapping[str, object] = {}  # What each feature has to say about them, by its name.
    devices: int = 1  # On how many they are known, or are about to be.


class Standing(NamedTuple):
    place: int
    record: Record
    own: bool = False


class Failed(NamedTuple):
    reason: Sentence | str
    waiting: bool = False  # The write is kept, to be made when the store is back.


class Stale:
    """The stored game is not the one that the request was based on. Nothing was changed."""


class LoadDevice(NamedTuple):
    """None is a device that has never been here."""

    device: str

    def ask(self) -> Answer[Remembered | Failed | None]:
        return (yield self)


class FindPlayer(NamedTuple):
    """The player who goes by this name on this device."""

    device: str
    name: str

    def ask(self) -> Answer[Player | Failed | None]:
        return (yield self)


class LoadPlayer(NamedTuple):
    """None is a player whose record has been deleted."""

    player: str
    today: str = ""

    def ask(self) -> Answer[Profile | Failed | None]:
        return (yield self)


class LoadStandings(NamedTuple):
    """The leaders, and then this player if they are further down."""

    player: str
    leaders: int = 10

    def ask(self) -> Answer[Sequence[Standing] | Failed]:
        return (yield self)


class LoadResults(NamedTuple):
    """A player's results in the rounds whose ids begin like this."""

    player: str
    prefix: str

    def ask(self) -> Answer[Sequence[Result] | Failed]:
        return (yield self)


class LoadLatest(NamedTuple):
    """A player's latest outcome in one activity and language."""

    player: str
    activity: str
    language: str

    def ask(self) -> Answer[Outcome | Failed | None]:
        return (yield self)


class Enrol(NamedTuple):
    """Adds a new player. If the device has one of that name by now, that is the answer."""

    device: str
    player: Player

    def ask(self) -> Answer[Player | Failed]:
        return (yield self)


class SaveDevice(NamedTuple):
    """A server may answer first and write a moment later."""

    device: str
    player: str
    settings: Settings

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class SaveGame(NamedTuple):
    """Replaces a saved game, if it is still as it was.

    A server may answer first and write a moment later.
    """

    player: str
    key: str
    round_id: str
    replaces: str  # The state that was last read or written; empty for a new game.
    state: str  # Empty retires the game.

    def ask(self) -> Answer[Stale | Failed | None]:
        return (yield self)


class Commit(NamedTuple):
    """Makes a save and counts its result, both or neither, before it is answered."""

    save: SaveGame
    result: Result | None = None
    outcome: Outcome | None = None  # Its player is filled in: whoever the result counts for.
    kept_word: Entry | None = None  # The outcome's word with its notes, if it is to come back.
    counted_for: Enrol | None = None  # In a match: whoever guessed, who may be new.
    ends_streak: bool = False
    run: int = 0  # The words found so far in Survival, which may be the best yet.
    resent: bool = False  # An earlier try failed, perhaps only after it was committed.

    def ask(self) -> Answer[Record | Stale | Failed]:
        return (yield self)


class NoteChallenge(NamedTuple):
    """Keeps how a player did in a challenge, unless they have played it before."""

    player: str
    digest: str
    tallies: Sequence[scoring.Tally]

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class LoadChallenge(NamedTuple):
    """What was noted under the first of these digests that has anything."""

    player: str
    digests: Sequence[str]

    def ask(self) -> Answer[Sequence[scoring.Tally] | Failed | None]:
        return (yield self)


class Rename(NamedTuple):
    """False if someone else has that name on one of the player's devices."""

    player: str
    name: str

    def ask(self) -> Answer[bool | Failed]:
        return (yield self)


class Forget(NamedTuple):
    """Deletes all that is kept about a player, and nothing of anyone else's."""

    player: str
    device: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class OfferMove(NamedTuple):
    """Lets whoever has the ticket add their browser to a player's devices, once."""

    player: str
    device: str
    ticket: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class Moved(NamedTuple):
    player: Player
    namesake: str = ""  # The new name of the player who had the same one on this device.


class MoveHere(NamedTuple):
    """None is a ticket that is used, or too old."""

    device: str
    ticket: str

    def ask(self) -> Answer[Moved | Failed | None]:
        return (yield self)


class SignManagedOut(NamedTuple):
    """Signs a device's managed player out. Their name alone cannot sign them in again."""

    device: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


# These wait through an outage.
DeferrableWrite = Enrol | SaveDevice | SaveGame | Commit | NoteChallenge
