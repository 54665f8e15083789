"""What a dialogue may ask of the reader of lists."""

from typing import NamedTuple

from hangman_cli.game.request import Answer
from hangman_cli.lists.listed import WordList


class ReadList(NamedTuple):
    """What is in a user's text."""

    text: str
    columns: tuple[int, int] | None = None  # Of the words and the clues, from 0.

    def ask(self) -> Answer[WordList]:
        return (yield self)
