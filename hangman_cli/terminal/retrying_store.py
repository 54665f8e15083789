"""The store, seen from a shell: each request at once, and patient with outages."""

from hangman_cli.game.storage.errors import StoreError
from hangman_cli.game.storage.outbox import Outbox, PendingRequest
from hangman_cli.game.storage.requests import (
    Commit,
    LoadDevice,
    LoadPlayer,
    Profile,
    SaveDevice,
    SaveGame,
    Stale,
)
from hangman_cli.game.storage.store import Store
from hangman_cli.game.text import printable


class RetryingStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._outbox = Outbox()
        self.came_too_late = False  # A write waited out an outage, and was then stale.

    def answer(self, request: object) -> object:
        answers: list[object] = []
        self._outbox.add(PendingRequest(request, answers.append, self._note))
        self.flush()
        return answers[0]

    def answers(self, request: object) -> bool:
        return any(type(request) in handler.kinds for handler in self._store.handlers)

    def flush(self) -> bool:
        """Writes whatever is waiting; False if some of it still is."""
        try:
            while batch := self._outbox.take(len(self._outbox)):
                self._outbox.delivered(self._store.answer(batch))
        except StoreError as error:
            self._outbox.undelivered(printable(str(error)))
        return not self._outbox.take(len(self._outbox))

    def _note(self, answer: object) -> None:
        self.came_too_late |= isinstance(answer, Stale)


class SharedHomeStore(RetryingStore):
    """For a home that strangers share: results are stored, and all else lasts one session."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._games: dict[str, dict[str, str]] = {}

    def answer(self, request: object) -> object:
        match request:
            case LoadDevice() | SaveDevice():
                return None
            case SaveGame(player, key, _, _, state):
                games = self._games.setdefault(player, {})
                games.pop(key, None)
                games.update({key: state} if state else {})
                return None
            case Commit(save):
                self.answer(save)
                request = request._replace(save=save._replace(key="", replaces="", state=""))
        answer = super().answer(request)
        if isinstance(request, LoadPlayer) and isinstance(answer, Profile):
            return answer._replace(saved=list(self._games.get(request.player, {}).items()))
        return answer
