"""Answers requests, a batch in each transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from hangman_cli.app.store.migrations import migrate
from hangman_cli.game.request import Request
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage import challenges, devices, games, players
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import (
    Commit,
    Enrol,
    Failed,
    FindPlayer,
    LoadChallenge,
    LoadDevice,
    LoadPlayer,
    LoadResults,
    LoadStandings,
    NoteChallenge,
    Rename,
    SaveDevice,
    SaveGame,
)
from hangman_cli.learning.storage import words
from hangman_cli.learning.storage.requests import (
    ChooseCourse,
    DropWord,
    LoadMet,
    LoadProgress,
    LoadStudy,
)

T = TypeVar("T")


class Handler(NamedTuple):
    """Answers all of a batch's requests of some kinds."""

    kinds: tuple[type, ...]
    answer: Callable[[Cursor, Sequence[Any]], Sequence[object]]
    writes: bool


def at_once(
    kind: type[Request[T]],
    answer: Callable[[Cursor, Sequence[Any]], Sequence[T]],
    writes: bool = False,
) -> Handler:
    return Handler((kind,), answer, writes)


def one_by_one(
    kind: type[Request[T]], answer: Callable[[Cursor, Any], T], writes: bool = False
) -> Handler:
    """A refusal or a damaged row fails its own request, and no other in the batch."""

    def answer_one(cursor: Cursor, request: object) -> object:
        try:
            return answer(cursor, request)
        except Unreadable as error:
            return Failed(str(error))
        except Refused as refusal:
            return refusal

    return Handler((kind,), lambda cursor, some: [answer_one(cursor, it) for it in some], writes)


# A batch is answered kind by kind, in this order, so that many requests take few statements.
# What one visitor sends without waiting is only ever the first three, which they send in this
# order too. After any other request they wait, so nothing of theirs overtakes it.
_HANDLERS = (
    at_once(Enrol, devices.enrol, writes=True),
    at_once(SaveDevice, devices.save, writes=True),
    Handler((SaveGame, Commit), games.write, writes=True),
    one_by_one(Rename, players.rename, writes=True),
    one_by_one(NoteChallenge, challenges.note, writes=True),
    one_by_one(ChooseCourse, words.choose_course, writes=True),
    one_by_one(DropWord, words.drop, writes=True),
    at_once(LoadDevice, devices.load),
    at_once(FindPlayer, devices.find_players),
    at_once(LoadPlayer, players.load),
    one_by_one(LoadStandings, players.load_standings),
    one_by_one(LoadResults, players.load_results),
    one_by_one(LoadChallenge, challenges.load),
    one_by_one(LoadStudy, words.load_study),
    one_by_one(LoadMet, words.load_met),
    one_by_one(LoadProgress, words.load_progress),
)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.handlers: Sequence[Handler] = _HANDLERS  # A server adds its own.
        self.on_rollback: Callable[[], None] = lambda: None
        self._migrated = False

    def answer(self, requests: Sequence[object]) -> list[Any]:
        """An answer for each request; or a StoreError, and then nothing has changed."""
        answers: dict[int, object] = {}
        asked = set(map(type, requests))
        needed = [handler for handler in self.handlers if not asked.isdisjoint(handler.kinds)]
        with self.transaction(write=any(handler.writes for handler in needed)) as cursor:
            for handler in needed:
                some = {n: it for n, it in enumerate(requests) if type(it) in handler.kinds}
                answers.update(zip(some, handler.answer(cursor, list(some.values())), strict=True))
        return [answers[n] for n in range(len(requests))]

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Cursor]:
        if not self._migrated:
            migrate(self.database)
            self._migrated = True
        try:
            with self.database.transaction(write) as cursor:
                yield cursor
        except BaseException:
            self.on_rollback()
            raise
