"""What a dialogue may ask of the store about a device's desk, and what it knows of a pupil."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.game.storage.requests import Failed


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
