"""Answers requests, a batch in each transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, get_args

from hangman_cli.storage import games, players
from hangman_cli.storage.database import Cursor, Database, migrate
from hangman_cli.storage.requests import (
    Commit,
    LoadDailies,
    LoadPlayer,
    LoadSettings,
    LoadStandings,
    Read,
    Rename,
    SaveGame,
    SaveSettings,
)

Server = Callable[[Cursor, Sequence[Any]], Sequence[object]]
Servers = list[tuple[tuple[type, ...], Server]]


def one_by_one(serve: Callable[[Cursor, Any], object]) -> Server:
    return lambda cursor, some: [players.readable(partial(serve, cursor, each)) for each in some]


# In this order. Whoever waits for an answer sends nothing more, so no read overtakes a write.
_SERVERS: Servers = [
    ((SaveSettings,), players.save_settings),
    ((SaveGame, Commit), games.write),
    ((Rename,), one_by_one(players.rename)),
    ((LoadSettings,), players.load_settings),
    ((LoadPlayer,), players.load_players),
    ((LoadStandings,), one_by_one(players.load_standings)),
    ((LoadDailies,), one_by_one(players.load_dailies)),
]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._migrated = False
        self._servers = _SERVERS
        self._reads = get_args(Read)

    def extend(self, servers: Servers, reads: tuple[type, ...]) -> None:
        """Teaches it the requests that only a server makes."""
        self._servers = self._servers + servers
        self._reads += reads

    def answer(self, requests: Sequence[object]) -> list[Any]:
        """An answer for each request; or a StoreError, and then nothing has changed."""
        answers: dict[int, object] = {}
        kinds_asked = set(map(type, requests))
        with self.transaction(write=not kinds_asked.issubset(self._reads)) as cursor:
            for kinds, serve in self._servers:
                if not kinds_asked.isdisjoint(kinds):
                    some = {n: each for n, each in enumerate(requests) if type(each) in kinds}
                    answers.update(zip(some, serve(cursor, list(some.values())), strict=True))
        return [answers[n] for n in range(len(requests))]

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        if not self._migrated:
            migrate(self.database)
            self._migrated = True
        with self.database.transaction(write) as cursor:
            yield cursor
