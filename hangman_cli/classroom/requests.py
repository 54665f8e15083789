"""What a dialogue may ask of the store about a device's desk, and what it knows of a pupil."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.game.storage.requests import Failed
from hangman_cli.lists.kept import KeptList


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
    """Signs a device out of its desk."""

    device: str

    def ask(self) -> Answer[Failed | None]:
        return (yield self)


class CheckAccess(NamedTuple):
    """Is this device still signed in as that pupil, and to that desk? Either may be empty."""

    device: str
    pupil: str
    desk: str

    def ask(self) -> Answer[bool | Failed]:
        return (yield self)


class ClassDoor(NamedTuple):
    title: str
    names: Mapping[str, str]  # By id.


class ShowDoor(NamedTuple):
    """A class's names, by the code of its door."""

    door: str

    def ask(self) -> Answer[ClassDoor | Failed]:
        return (yield self)


class GivePin(NamedTuple):
    """Signs a pupil in. False if that must first be confirmed, since it signs a teacher out."""

    door: str
    pupil: str
    pin: str
    device: str

    def ask(self) -> Answer[bool | Failed]:
        return (yield self)


class ConfirmSignIn(NamedTuple):
    """Goes on with the sign-in that waits at a device, or drops it. True if it has gone on."""

    device: str
    is_agreed: bool

    def ask(self) -> Answer[bool | Failed]:
        return (yield self)


class LoadSetLists(NamedTuple):
    """The words of a pupil's latest homework. A test's are there only once it is taken."""

    player: str
    most: int = 4

    def ask(self) -> Answer[Sequence[KeptList] | Failed]:
        return (yield self)


class Assignment(NamedTuple):
    """Homework that a player has words left in."""

    code: str
    title: str
    activity: str
    to_do: int
    from_a_friend: bool = False
    due: str = ""


class Membership(NamedTuple):
    """A player's part in the classroom, which is loaded with their profile."""

    assignments: Sequence[Assignment] = ()  # Oldest first.
    class_code: str = ""  # Of the door of their class, if they are a pupil.
    replies: Sequence[tuple[str, str]] = ()  # A room's code and a friend, for each unseen result.


MEMBERSHIP = "classroom"  # Its name among a profile's facts.
