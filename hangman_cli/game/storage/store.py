"""Answers requests, a batch in each transaction."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from hangman_cli.game.request import Request
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.requests import (
    Failed,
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
    """A handler that is given all of its requests together, to use few statements."""
    return Handler((kind,), answer, writes)


def one_by_one(
    kind: type[Request[T]], answer: Callable[[Cursor, Any], T], writes: bool = False
) -> Handler:
    """A handler that takes its requests singly, so that one's failure spares the rest."""

    def answer_one(cursor: Cursor, request: object) -> object:
        try:
            return answer(cursor, request)
        except Unreadable as error:
            return Failed(str(error))
        except Refused as refusal:
            return refusal

    return Handler((kind,), lambda cursor, some: [answer_one(cursor, it) for it in some], writes)


class Store:
    def __init__(
        self, database: Database, migrate: Callable[[Database], None], handlers: Sequence[Handler]
    ) -> None:
        self.database = database
        self.handlers = handlers  # A batch is answered kind by kind, in this order.
        self.on_rollback: Callable[[], None] = lambda: None
        self._migrate = migrate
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
            self._migrate(self.database)
            self._migrated = True
        try:
            with self.database.transaction(write) as cursor:
                yield cursor
        except BaseException:
            self.on_rollback()
            raise
