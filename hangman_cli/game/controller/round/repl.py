"""The REPL: read a line, take it as a command or a guess, and show what came of it.

Every way to play uses this one loop, and differs only in the ``Guessing`` that it gives it.
"""

from typing import Protocol

from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean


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
    """Takes guesses until the word is over. Returns what the last line brought."""
    reader = _MoveReader()
    while guessing.goes_on:
        reader.next_line()
        try:
            text = yield from guessing.read(news)
            if text is None:
                return []
            if is_command(text):
                news = yield from guessing.obey(text)
            else:
                news = yield from guessing.make(reader.read(guessing.round, text))
        except Refused as refusal:
            news = [refusal.reason]
        yield from guessing.settle()
    return news


class _MoveReader:
    """Reads a line as a letter or as the whole word, which an empty line must then confirm."""

    def __init__(self) -> None:
        self._offered = ""
        self._confirmable = ""

    def next_line(self) -> None:
        """An offer holds for one line."""
        self._confirmable, self._offered = self._offered, ""

    def read(self, round: Round, text: str) -> Move:
        if self._confirmable and not text.strip():
            return round.read_answer(self._confirmable)
        alphabet, text = round.alphabet, clean(text)
        typed = alphabet.letters_in(text[:500])
        is_a_word = len(typed) > 1 and not alphabet.is_one_key(text)
        if is_a_word and len(typed) == len(alphabet.letters_in(round.secret)):
            self._offered = round.read_answer(text).text
            raise Refused(
                "Press Enter to solve as {answer}", answer=alphabet.capitals(self._offered)
            )
        return round.read_letter(text)
