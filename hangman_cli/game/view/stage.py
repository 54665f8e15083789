"""A screen for a whole room. A page is sent its values too, and lays them out to fill a window."""

from abc import ABC, abstractmethod
from typing import Any

from hangman_cli.game.view.board import BoardView
from hangman_cli.game.view.context import RenderContext
from hangman_cli.game.view.styled import Line

Values = dict[str, Any]


class Stage(ABC):
    """It is the first value of its screen. The others are the reply to the last line."""

    @abstractmethod
    def lines(self, context: RenderContext) -> list[Line]: ...

    @abstractmethod
    def values(self, context: RenderContext) -> Values: ...

    @property
    def board_in_play(self) -> BoardView | None:
        """The board, if guesses are made at this screen."""
        return None
