"""Opens the store that a command asks for."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from hangman_cli.model.sentence import Refused
from hangman_cli.storage.database import Database
from hangman_cli.storage.sqlite import SQLite, default_path
from hangman_cli.storage.store import Store


@contextmanager
def needing_the_web_extra() -> Iterator[None]:
    try:
        yield
    except ImportError:
        advice = 'This needs the web extra. In the game\'s folder, run: pip install ".[web]"'
        raise Refused(advice) from None


@contextmanager
def open_store(url: str | None) -> Iterator[Store]:
    """PostgreSQL at ``url``, or without one the local SQLite file."""
    with closing(_postgres(url) if url else SQLite(default_path())) as database:
        yield Store(database)


def _postgres(url: str) -> Database:
    with needing_the_web_extra():
        from hangman_cli.storage.postgres import Postgres
    return Postgres(url)
