"""The REPL: read a line, take it as a command or a guess, and show what came of it.

Playing alone, in a live room and as homework differ only in the ``Guessing`` that they give it.
"""

from typing import Protocol

from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round.typing import Typing
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.sentence import Refused


class Guessing(Protocol):
    @property
    def round(self) -> Round: ...

    @property
    def goes_on(self) -> bool: ...

    def read(self, news: Reply) -> Dialogue[str | None]:
        """Shows the board and the news, and reads a line. None if the word ends meanwhile."""

    def obey(self, command: str) -> Dialogue[Reply]: ...

    def make(self, move: Move) -> Dialogue[Reply]: ...

    def settle(self) -> Dialogue[None]:
        """Keeps whatever the line has changed."""


def guess(guessing: Guessing, news: Reply) -> Dialogue[Reply]:
    """Until the word is over. Returns what the last line brought."""
    typing = Typing()
    while guessing.goes_on:
        typing.next_line()
        try:
            text = yield from guessing.read(news)
            if text is None:
                return []
            if is_command(text):
                news = yield from guessing.obey(text)
            else:
                news = yield from guessing.make(typing.read(guessing.round, text))
        except Refused as refusal:
            news = [refusal.reason]
        yield from guessing.settle()
    return news
