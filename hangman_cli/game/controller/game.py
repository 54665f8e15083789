"""A *game* is anything that can be saved and continued, such as an attempt at a word."""

from typing import Any, Generic, TypeVar

from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.storage import saved_game

P = TypeVar("P", bound=saved_game.Saveable)

_SET_BY_A_PERSON = (Practice.CUSTOM, Practice.CHALLENGE, Practice.MATCH)


class Game(Generic[P]):
    def __init__(self, current: P, key: str, stored: str = "", as_guest: bool = False) -> None:
        self.current: P = current  # In a series, the attempt at the word in hand.
        self.key = key
        self.stored = stored  # Its state in the store, as this session last saw it.
        self.as_guest = as_guest  # It lasts as long as the session, and is never stored.
        self.displaces: list[Game[Any]] = []  # The older games that its first move will end.
        self.from_a_flag = False  # The command line dealt it.

    @property
    def begun(self) -> bool:
        return self.current.begun

    @property
    def worth_keeping(self) -> bool:
        return self.begun or (
            isinstance(self.current, Attempt) and self.current.practice in _SET_BY_A_PERSON
        )

    @property
    def at_stake(self) -> bool:
        return isinstance(self.current, Attempt) and self.current.at_stake
