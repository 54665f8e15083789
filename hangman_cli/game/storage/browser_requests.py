"""What only a browser asks of the store: to sign out, to move a player, or to forget one."""

from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.game.storage.requests import Failed, Player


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


class Desk(NamedTuple):
    id: str
    key: str
    rooms: int  # How many it holds.
    key_is_kept: bool = False  # The teacher has said so.


class ShowDesk(NamedTuple):
    """The desk that a device is signed in to."""

    device: str

    def ask(self) -> Answer[Desk | Failed | None]:
        return (yield self)


class SignOut(NamedTuple):
    device: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class SignPupilOut(NamedTuple):
    """Only their card can sign them in again."""

    device: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)
