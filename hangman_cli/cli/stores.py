"""Opens the store that a command asks for."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from hangman_cli.model.text import Refused
from hangman_cli.storage.database import Database
from hangman_cli.storage.sqlite import SQLite, default_path
from hangman_cli.storage.store import Store

NEEDS_WEB = 'This needs the web extra. In the game\'s folder, run: pip install ".[web]"'


@contextmanager
def open_store(url: str | None) -> Iterator[Store]:
    """PostgreSQL at ``url``, or without one the local SQLite file."""
    with closing(_postgres(url) if url else SQLite(default_path())) as database:
        yield Store(database)


def _postgres(url: str) -> Database:
    import logging

    try:
        from hangman_cli.storage.postgres import Postgres
    except ImportError:
        raise Refused(NEEDS_WEB) from None
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # It would report every retry.
    return Postgres(url)
