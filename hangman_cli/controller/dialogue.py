"""What a dialogue may ask of a front end.

A dialogue is a generator: it yields a request and is sent the answer. The terminal
answers with input() and direct calls, the server with await, and a test from a list.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from hangman_cli.model.text import MAX_LINE
from hangman_cli.storage.store import Store
from hangman_cli.storage.values import Finished, Saved
from hangman_cli.view.styled import Line

T = TypeVar("T")


class Show(NamedTuple):
    lines: Sequence[Line]
    fresh: bool = False  # These replace the screen, where a screen can be replaced.
    speech: Sequence[Line] = ()  # What the page says to a screen reader instead, if anything.


class Button(NamedTuple):
    line: str  # What pressing it types.
    help: str
    enabled: bool = True
    more: bool = False  # The player has more to type after it.


class Ask(NamedTuple):
    """Answered with one line."""

    prompt: str
    buttons: Sequence[Button] = ()
    keys: Sequence[tuple[str, str]] = ()  # Each letter, and "hit", "miss" or "".
    secret: bool = False
    multiline: bool = False
    limit: int = MAX_LINE


class Think(NamedTuple):
    """Work that may take a while. Answered with its value; a Refused is thrown back."""

    job: Callable[[], object]


class Fetch(NamedTuple):
    """Like Think, but only reads the built-in words, which a server keeps in memory."""

    job: Callable[[], object]


class Consult(NamedTuple):
    """Uses the store now. Answered with None if that fails: the front end says so."""

    job: Callable[[Store], object]


class Save(NamedTuple):
    """May be put off for a moment, and dropped for a later save of the same slot."""

    saved: Saved


class Finish(NamedTuple):
    """Answered, once the result is durable, with the player's record; else with None."""

    finished: Finished


Request = Show | Ask | Think | Fetch | Consult | Save | Finish
Dialogue = Generator[Request, Any, T]


class Quit(Exception):
    """The player has left. A front end also throws this in at the end of input."""


class BackToMenu(Exception):
    """The player has asked for the menu."""


def think(job: Callable[[], T]) -> Dialogue[T]:
    value: T = yield Think(job)
    return value


def fetch(job: Callable[[], T]) -> Dialogue[T]:
    value: T = yield Fetch(job)
    return value


def consult(job: Callable[[Store], T]) -> Dialogue[T | None]:
    value: T | None = yield Consult(job)
    return value
