"""Opens the store that a command asks for."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from hangman_cli.app.store.handlers import store_on
from hangman_cli.app.world import home_is_shared
from hangman_cli.game.request import Request
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.database import Database
from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.requests import SHELL, Failed, FindPlayer, LoadDevice
from hangman_cli.game.storage.sqlite import SQLite, default_path
from hangman_cli.game.storage.store import Store

T = TypeVar("T")


@contextmanager
def needing_the_web_extra() -> Iterator[None]:
    try:
        yield
    except ImportError:
        advice = 'This needs the web extra. In the game\'s folder, run: pip install ".[web]"'
        raise Refused(advice) from None


@contextmanager
def open_store(url: str | None) -> Iterator[Store]:
    """Opens PostgreSQL at ``url``, or without one the local SQLite file."""
    with closing(_postgres(url) if url else SQLite(default_path())) as database:
        yield store_on(database)


def ask(store: Store, request: Request[T | Failed]) -> T:
    answer: T | Failed = store.answer([request])[0]
    if isinstance(answer, Failed):
        raise StoreError(answer.reason)
    return answer


def player_of(store: Store, name: str) -> str:
    """The id of the shell's player of that name, by default its last; empty if there is none."""
    player = None
    if name:
        player = ask(store, FindPlayer(SHELL, name))
    elif not home_is_shared() and (remembered := ask(store, LoadDevice(SHELL))):
        player = remembered.player
    return player.id if player else ""


def _postgres(url: str) -> Database:
    with needing_the_web_extra():
        from hangman_cli.game.storage.postgres import Postgres
    return Postgres(url)
