"""The game on the board and the one beside it, so that New Game can be undone and redone."""

from random import Random
from typing import NamedTuple

from hangman_cli.checkers.board import Square
from hangman_cli.checkers.game import CheckersGame


class TakenBack(NamedTuple):
    """A game whose New Game was undone."""

    game: CheckersGame
    after: int  # How many moves of the game before it had been made.


class CheckersTable:
    def __init__(
        self,
        game: CheckersGame | None = None,
        replaced: CheckersGame | None = None,
        taken_back: TakenBack | None = None,
    ) -> None:
        self.game = game or CheckersGame()
        self.replaced = replaced  # The game before New Game, which Undo can bring back.
        self.taken_back = taken_back

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or bool(self.replaced)

    @property
    def can_redo(self) -> bool:
        return self.game.can_redo or bool(self._game_to_redo())

    @property
    def can_start_anew(self) -> bool:
        return self.game.can_undo or self.game.can_redo

    def hop(self, start: Square, end: Square) -> None:
        self.game.hop(start, end)
        self.taken_back = None

    def auto_move(self, rng: Random) -> None:
        self.game.auto_move(rng)
        self.taken_back = None

    def new_game(self) -> None:
        """Starts again. It leaves an unused board alone, so a double click loses no game."""
        if self.can_start_anew:
            self.game, self.replaced, self.taken_back = CheckersGame(), self.game, None

    def undo(self) -> None:
        if self.game.can_undo or not self.replaced:
            self.game.undo()
            return
        newer, self.game, self.replaced = self.game, self.replaced, None
        # An unused board must not stand between Redo and the older game's own undone moves.
        if newer.can_redo or not self.game.can_redo:
            self.taken_back = TakenBack(newer, len(self.game.history.done))

    def redo(self) -> None:
        if newer := self._game_to_redo():
            self.game, self.replaced, self.taken_back = newer, self.game, None
        else:
            self.game.redo()

    def _game_to_redo(self) -> CheckersGame | None:
        if self.taken_back and self.taken_back.after == len(self.game.history.done):
            return self.taken_back.game
        return None
