"""The size past which a store takes no new rooms, so that there is space left for games."""

import logging

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.storage.errors import NoSpace

MEGABYTES = 800  # Heroku's smallest database holds 1 GB.

RESERVE = 0.15  # This last share is for games, and for the desks that a class is using.
log = logging.getLogger(__name__)


class Ceiling:
    def __init__(self, database: Database, megabytes: int) -> None:
        self._database = database
        self._megabytes = megabytes
        self._was_reached = False

    def check(self, cursor: Cursor, may_use_the_reserve: bool) -> None:
        """Refuses while the store is full, and logs when it first is."""
        used = self._database.size(cursor) / (self._megabytes * 2**20)
        was_reached, self._was_reached = self._was_reached, used >= 1 - RESERVE
        if self._was_reached and not was_reached:
            log.warning("The store is nearly at --max-store, %d MB: no new desks.", self._megabytes)
        if used >= (1 if may_use_the_reserve else 1 - RESERVE):
            raise NoSpace(
                Sentence(
                    "This server's storage is full. Games go on, but nothing new can be set up."
                )
            )
