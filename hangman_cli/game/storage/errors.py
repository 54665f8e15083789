"""How the store fails."""

from collections.abc import Container
from typing import TypeVar

from hangman_cli.game.sentence import Refused

T = TypeVar("T")


class StoreError(Exception):
    """The store cannot be used. The message says why."""


class Unreadable(StoreError):
    """The database works, but something in it is damaged or from a newer version."""


def expect(value: object, kind: type[T], among: Container[T] | None = None) -> T:
    if type(value) is not kind or (among is not None and value not in among):
        raise Unreadable(f"a stored record is damaged (it holds {str(value)[:20]!r})")
    return value


class NoSpace(Refused):
    """Nothing more may be added. All that is stored can still be read."""
