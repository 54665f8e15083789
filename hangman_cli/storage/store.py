"""Answers requests, a batch in each transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from hangman_cli.storage import games, players
from hangman_cli.storage.database import Cursor, Database, migrate
from hangman_cli.storage.requests import (
    Commit,
    Forget,
    LoadDailies,
    LoadPlayer,
    LoadSettings,
    LoadStandings,
    Read,
    Rename,
    SaveGame,
    SaveSettings,
    StoreRequest,
)

Server = Callable[[Cursor, Sequence[Any]], Sequence[object]]


def _one_by_one(serve: Callable[[Cursor, Any], object]) -> Server:
    return lambda cursor, some: [players.readable(partial(serve, cursor, each)) for each in some]


# In this order. Whoever waits for an answer sends nothing more, so no read overtakes a write.
_SERVERS: list[tuple[tuple[type, ...], Server]] = [
    ((SaveSettings,), players.save_settings),
    ((SaveGame, Commit), games.write),
    ((Rename,), _one_by_one(players.rename)),
    ((Forget,), _one_by_one(players.forget_visitor)),
    ((LoadSettings,), players.load_settings),
    ((LoadPlayer,), players.load_players),
    ((LoadStandings,), _one_by_one(players.load_standings)),
    ((LoadDailies,), _one_by_one(players.load_dailies)),
]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._migrated = False

    def answer(self, requests: Sequence[StoreRequest]) -> list[Any]:
        """An answer for each request; or a StoreError, and then nothing has changed."""
        answers: dict[int, object] = {}
        with self.transaction(not all(isinstance(each, Read) for each in requests)) as cursor:
            for kinds, serve in _SERVERS:
                if some := {n: each for n, each in enumerate(requests) if type(each) in kinds}:
                    answers.update(zip(some, serve(cursor, list(some.values())), strict=True))
        return [answers[n] for n in range(len(requests))]

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        if not self._migrated:
            migrate(self.database)
            self._migrated = True
        with self.database.transaction(write) as cursor:
            yield cursor
