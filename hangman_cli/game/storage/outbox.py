"""Requests on their way to the store, in order. Writes stay in it through an outage."""

from collections.abc import Callable, Sequence

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.requests import Commit, DeferrableWrite, Failed, SaveDevice, SaveGame

MAX_WAITING = 50_000


class PendingRequest:
    """A request, who is waiting for its answer, and who to tell if it turns out to be stale."""

    __slots__ = ("on_answer", "on_late_answer", "request")

    def __init__(
        self,
        request: object,
        on_answer: Callable[[object], None] | None,
        on_late_answer: Callable[[object], None],
    ) -> None:
        self.request = request
        self.on_answer = on_answer
        self.on_late_answer = on_late_answer

    @property
    def is_wanted(self) -> bool:
        return bool(self.on_answer) or isinstance(self.request, DeferrableWrite)

    def answer(self, answer: object) -> None:
        tell, self.on_answer = self.on_answer or self.on_late_answer, None
        tell(answer)


class Outbox:
    def __init__(self) -> None:
        self._sent: list[PendingRequest] = []  # The batch that the store has, or has failed on.
        self._queued: list[PendingRequest] = []
        # Each game's last save, if it is still queued.
        self._plain_saves: dict[tuple[str, str], PendingRequest] = {}
        self._devices: set[str] = set()  # Those with a save among the queued.

    def __len__(self) -> int:
        return len(self._sent) + len(self._queued)

    def add(self, pending: PendingRequest) -> None:
        request = pending.request
        if isinstance(request, Commit):
            self._plain_saves.pop((request.save.player, request.save.key), None)
        elif isinstance(request, SaveGame):
            earlier = self._plain_saves.get((request.player, request.key))
            if earlier and isinstance(earlier.request, SaveGame) and not pending.on_answer:
                # A move on top of a queued one travels in its place.
                earlier.request = request._replace(replaces=earlier.request.replaces)
                return
            self._plain_saves[request.player, request.key] = pending
        elif isinstance(request, SaveDevice):
            self._devices.add(request.device)
        self._queued.append(pending)

    def will_save(self, device: str) -> bool:
        return device in self._devices

    def keep(self, pending: PendingRequest, reason: Sentence | str) -> Failed:
        """Takes a request while the store is known to be down."""
        waiting = isinstance(pending.request, DeferrableWrite) and len(self) < MAX_WAITING
        if waiting:
            self.add(pending)
        return Failed(reason, waiting)

    def take(self, most: int) -> list[object]:
        """The next batch, which stays here until it is ``delivered``."""
        self._sent = [pending for pending in self._sent if pending.is_wanted]
        if not self._sent:
            self._sent, self._queued = self._queued[:most], self._queued[most:]
            self._plain_saves.clear()
            left = (pending.request for pending in self._queued)
            self._devices = {it.device for it in left if isinstance(it, SaveDevice)}
        return [pending.request for pending in self._sent]

    def delivered(self, answers: Sequence[object]) -> None:
        sent, self._sent = self._sent, []
        for pending, answer in zip(sent, answers, strict=True):
            pending.answer(answer)

    def undelivered(self, reason: Sentence | str) -> None:
        """Tells all who wait that the store has failed, and keeps the writes for later."""
        for pending in self._sent:
            if isinstance(pending.request, Commit):
                pending.request = pending.request._replace(resent=True)
        for pending in (*self._sent, *self._queued):
            if pending.on_answer:
                pending.answer(Failed(reason, waiting=isinstance(pending.request, DeferrableWrite)))
        self._queued = [pending for pending in self._queued if pending.is_wanted]
