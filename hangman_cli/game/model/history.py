"""The accepted moves of any game, and a cursor between the done and the undone."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from hangman_cli.game.sentence import Refused

M = TypeVar("M")


class History(Generic[M]):
    """
    >>> history = History("abc")
    >>> history.undo(), history.undo(), history.redo()
    ('c', 'b', 'b')
    >>> history.record("x")
    >>> history.done, history.can_redo
    (['a', 'b', 'x'], False)
    """

    def __init__(self, moves: Iterable[M] = ()) -> None:
        self._moves = list(moves)
        self._cursor = len(self._moves)

    @property
    def done(self) -> list[M]:
        return self._moves[: self._cursor]

    @property
    def undone(self) -> list[M]:
        return self._moves[self._cursor :]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._moves)

    def record(self, move: M) -> None:
        """Adds a move at the cursor. Nothing else forgets the undone moves."""
        self._moves[self._cursor :] = [move]
        self._cursor += 1

    def undo(self) -> M:
        if not self.can_undo:
            raise Refused("There is nothing to undo.")
        self._cursor -= 1
        return self._moves[self._cursor]

    def redo(self) -> M:
        if not self.can_redo:
            raise Refused("There is nothing to redo.")
        self._cursor += 1
        return self._moves[self._cursor - 1]

    def __repr__(self) -> str:
        return f"<History done={self.done} undone={self.undone}>"
