"""The size past which a store takes no new rooms, so that there is space left for games."""

import logging

from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.database import Cursor, Database

MEGABYTES = 800  # Heroku's smallest database holds 1 GB.

log = logging.getLogger(__name__)


class Ceiling:
    def __init__(self, database: Database, megabytes: int) -> None:
        self._database = database
        self._megabytes = megabytes
        self._was_reached = False

    def check(self, cursor: Cursor) -> None:
        """Refuses while the store is full, and logs when it first is."""
        was_reached, self._was_reached = (
            self._was_reached,
            self._database.size(cursor) >= self._megabytes * 2**20,
        )
        if self._was_reached:
            if not was_reached:
                log.warning(
                    "The store has passed --max-store, %d MB: no new rooms.", self._megabytes
                )
            raise Refused(
                Sentence(
                    "This server's storage is full. Games go on, but nothing new can be set up."
                )
            )
