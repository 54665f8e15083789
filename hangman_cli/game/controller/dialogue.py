"""What a dialogue may ask of a front end, and the one driver that runs a dialogue.

A dialogue is a generator: it yields a request and is sent the answer. The terminal
answers with input() and direct calls, the server with await, and a test from a list.
"""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from hangman_cli.game import request
from hangman_cli.game.request import Answer
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Shown

T = TypeVar("T")


class Show(NamedTuple):
    values: Sequence[Shown]
    fresh: bool = False  # These replace the screen, where a screen can be replaced.
    animated: bool = False  # A round has just ended.
    quiet: bool = False  # Only a screen changes: nothing is printed or spoken.


class Ask(NamedTuple):
    """Answered with one line. With ``others``, news of them may be the answer instead."""

    question: Question
    others: Any = None

    def ask(self) -> Answer[str]:
        return (yield self)


class Say(NamedTuple):
    """False if it is not spoken. A page finds that out later, and then raises Unheard."""

    text: str
    language: str
    region: str = ""  # Of the voice that is wanted, such as GB.
    is_needed: bool = False  # The next question depends on it.

    def ask(self) -> Answer[bool]:
        return (yield self)


# Only a Show needs no answer. The other requests are in storage, wordlists and rooms.
Request = Show | request.Request[Any]
Dialogue = Generator[Request, Any, T]


class Quit(Exception):
    """The player has left. A front end also answers with this at the end of input."""


class BackToMenu(Exception):
    """The player has asked for the menu."""


class Unheard(Refused):
    """Answers a question, to say that the speech which it needed has failed."""

    def __init__(self) -> None:
        super().__init__(Sentence("This word cannot be spoken here."))


class Driver:
    """
    >>> def doubling():
    ...     return 2 * (yield ("a number, please",))
    >>> driver = Driver(doubling())
    >>> while driver.request:
    ...     driver.reply(21)
    >>> driver.result
    42
    """

    def __init__(self, dialogue: Dialogue[Any]) -> None:
        self._dialogue = dialogue
        self.request: Request | None = None  # What it is waiting for; None once it has ended.
        self.result: Any = None
        self.reply(None)

    def reply(self, answer: object) -> None:
        """Runs on to the next request. An answer that is an exception is raised in the dialogue."""
        try:
            if isinstance(answer, Exception):
                self.request = self._dialogue.throw(answer)
            else:
                self.request = self._dialogue.send(answer)
        except StopIteration as stop:
            self.request, self.result = None, stop.value
