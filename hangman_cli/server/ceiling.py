"""The size past which a store takes no new rooms, so that there is space left for games."""

import logging
from collections.abc import Sequence

from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.database import Cursor, Database
from hangman_cli.game.storage.store import Handler

MEGABYTES = 800  # Heroku's smallest database holds 1 GB.

log = logging.getLogger(__name__)


class Ceiling:
    def __init__(self, database: Database, megabytes: int) -> None:
        self._database = database
        self._megabytes = megabytes
        self._was_reached = False

    def over(self, handler: Handler) -> Handler:
        """The same handler, but it refuses its requests while the store is full."""

        def answer(cursor: Cursor, requests: Sequence[object]) -> Sequence[object]:
            if self._is_reached(cursor):
                return [
                    Refused(
                        "This server's storage is full. Games go on, but nothing new can be set up."
                    )
                    for _ in requests
                ]
            return handler.answer(cursor, requests)

        return handler._replace(answer=answer)

    def _is_reached(self, cursor: Cursor) -> bool:
        is_reached = self._database.size(cursor) >= self._megabytes * 2**20
        if is_reached and not self._was_reached:
            log.warning("The store has passed --max-store, %d MB: no new rooms.", self._megabytes)
        self._was_reached = is_reached
        return is_reached
