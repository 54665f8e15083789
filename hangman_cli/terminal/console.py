"""Answers a dialogue's requests in a shell."""

from collections.abc import Callable
from typing import TypeVar

from hangman_cli.game.controller.conversation import keepsakes
from hangman_cli.game.controller.dialogue import Ask, Dialogue, Driver, Quit, Request, Say, Show
from hangman_cli.game.controller.session import Session
from hangman_cli.game.controller.setting_table import QUICK_KEYS
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium, RenderContext
from hangman_cli.terminal.retrying_store import RetryingStore
from hangman_cli.terminal.screen import Screen, Transcript
from hangman_cli.terminal.voice import Voice

T = TypeVar("T")


class Console:
    def __init__(
        self,
        session: Session,
        screen: Transcript | Screen,
        store: RetryingStore,
        answer: Callable[[object], object],
    ) -> None:
        """``answer`` takes each request that is not for the store."""
        self._session = session
        self._screen = screen
        self._voice = Voice()
        self._store = store
        self._answer_another = answer

    def run(self, dialogue: Dialogue[T]) -> T:
        driver = Driver(dialogue)
        try:
            with self._screen.opened():
                while driver.request:
                    driver.reply(self._answer(driver.request))
        finally:
            if not self._store.flush():
                self._tell(Sentence("Your latest moves and results could not be saved.", "notice"))
            self._screen.finish(self._context(), keepsakes(self._session))
        result: T = driver.result
        return result

    def _answer(self, request: Request) -> object:
        if isinstance(request, Show):
            self._screen.add(request)
            return None
        if isinstance(request, Ask):
            return self._ask(request.question)
        if isinstance(request, Say):
            return not self._session.world.is_piped and self._voice.say(
                request.text, request.language, request.region
            )
        if self._store.answers(request):
            return self._store.answer(request)
        return self._answer_another(request)

    def _ask(self, question: Question) -> str | Exception:
        if self._store.came_too_late:
            self._store.came_too_late = False
            self._tell(
                Sentence(
                    "A round that was waiting to be saved went on in another window, and "
                    "was not counted.",
                    "notice",
                )
            )
        try:
            return self._screen.ask(question, self._context(), self._session.setting(QUICK_KEYS))
        except EOFError:
            return Quit()

    def _tell(self, notice: Sentence) -> None:
        self._screen.add(Show([notice]))

    def _context(self) -> RenderContext:
        medium = self._screen.medium
        if self._session.spoken:
            return context_for(Medium.SPEECH, self._session.locale)
        small_letters = self._session.reading.small_letters and medium is Medium.SCREEN
        return context_for(medium, self._session.locale, small_letters)
