"""The loop that answers a dialogue's requests in a shell."""

from collections.abc import Callable
from typing import TypeVar

from hangman_cli.controller.dialogue import (
    Ask,
    Consult,
    Dialogue,
    Fetch,
    Finish,
    Quit,
    Request,
    Save,
    Show,
    Think,
)
from hangman_cli.model.text import Refused, printable
from hangman_cli.storage.database import StoreError
from hangman_cli.storage.store import Store
from hangman_cli.terminal.keyboard import Keyboard
from hangman_cli.terminal.screen import Transcript
from hangman_cli.view.styled import Line, notice

T = TypeVar("T")


class Console:
    def __init__(self, screen: Transcript, store: Store | None = None) -> None:
        self._screen = screen
        self._keyboard = Keyboard(screen.stream)
        self._store = store
        self._warning: list[Line] = []

    def run(self, dialogue: Dialogue[T]) -> T:
        try:
            request = next(dialogue)
            while True:
                try:
                    answer = self._answer(request)
                except EOFError:
                    request = dialogue.throw(Quit())
                except Refused as refusal:
                    request = dialogue.throw(refusal)
                else:
                    request = dialogue.send(answer)
        except StopIteration as stop:
            self._screen.flush()
            value: T = stop.value
            return value

    def _answer(self, request: Request) -> object:
        match request:
            case Show(lines, fresh):
                self._screen.add(lines, fresh)
            case Ask():
                self._screen.add(self._warning)
                self._warning = []
                self._screen.flush(request.prompt)
                return self._keyboard.read(request)
            case Think(job) | Fetch(job):
                return job()
            case Consult(job):
                return self._use_store(job)
            case Save(saved):
                self._use_store(lambda store: store.save([saved]))
            case Finish(finished):
                return self._use_store(lambda store: store.finish([finished])[0])
        return None

    def _use_store(self, job: Callable[[Store], object]) -> object:
        """After one failure the store is left alone, so that nothing in it is overwritten."""
        try:
            return job(self._store) if self._store else None
        except StoreError as error:
            self._store = None
            self._warning = notice(f"Playing on without saving: {printable(str(error))}.")
            return None
