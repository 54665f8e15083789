"""A game at the table: made a hop at a time, undone a whole move at a time."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from hangman_cli.checkers.board import SQUARES, Board, CheckersMove, Piece, Square
from hangman_cli.game.model.history import History
from hangman_cli.game.sentence import Refused, Sentence

MAX_MOVES = 1000  # Kings can wander for ever, and every move is kept.


WRONG_SIDE = {
    "black": Sentence("It is black's turn: move a black piece."),
    "white": Sentence("It is white's turn: move a white piece."),
}


class PlayedMove(NamedTuple):
    move: CheckersMove
    board: Board  # After the move. Boards are immutable, so keeping them is safe.


class CheckersGame:
    def __init__(
        self,
        moves: Iterable[str] = (),
        undone: int = 0,
        begun_jump: Iterable[Square] = (),
        just_undone: bool = False,
        abandoned_jump: Iterable[Square] = (),
    ) -> None:
        self.history: History[PlayedMove] = History()
        for move in moves:
            self._play(self.board.find(move))
        for _ in range(undone):
            self.history.undo()
        self.begun_jump = tuple(begun_jump)  # The squares of a multiple jump so far.
        self.just_undone = just_undone
        self.abandoned_jump = tuple(abandoned_jump)  # The hops that were just taken back.
        can_show_the_undo = self.history.can_redo or self.abandoned_jump
        if (self.begun_jump and not self._open_moves()) or (just_undone and not can_show_the_undo):
            raise Refused("That is not a game of checkers.")

    @property
    def board(self) -> Board:
        return self.history.done[-1].board if self.history.can_undo else Board()

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or bool(self.begun_jump)

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo and not self.begun_jump

    def pieces(self) -> dict[Square, Piece]:
        """The pieces as they stand, part-way through a jump too."""
        pieces = self.board.pieces
        if path := self.begun_jump:
            pieces[path[-1]] = pieces.pop(path[0])
            for square in self._open_moves()[0].captured[: len(path) - 1]:
                del pieces[square]
        return pieces

    def liftable(self) -> list[Square]:
        board = self.board
        if self.begun_jump or board.winner:
            return list(self.begun_jump[-1:])
        return [square for square, piece in board.pieces.items() if piece.side == board.turn]

    def must_capture(self) -> list[Square]:
        if not any(move.captured for move in self._open_moves()):
            return []
        return sorted({start for start, _ in self.hops()})

    def hops(self) -> list[tuple[Square, Square]]:
        """Where a piece may be dropped next, and from where."""
        made = max(len(self.begun_jump) - 1, 0)
        return sorted({(move.path[made], move.path[made + 1]) for move in self._open_moves()})

    def arrow(self) -> tuple[Square, ...]:
        """The last thing that happened; backwards if that was an undo."""
        if self.begun_jump:
            return self.begun_jump
        if self.just_undone:
            return (self.abandoned_jump or self.history.undone[0].move.path)[::-1]
        return self.history.done[-1].move.path if self.history.can_undo else ()

    def hop(self, start: Square, end: Square) -> None:
        """One hop; or a whole jump, given its last square, if only one way leads there."""
        begun = self.begun_jump or (start,)
        path = (*begun, end)
        if (start, end) not in self.hops():
            ways = [
                m.path
                for m in self._open_moves()
                if (m.path[len(begun) - 1], m.path[-1]) == (start, end)
            ]
            if len(ways) > 1:
                raise Refused("Two ways lead there: jump one hop at a time.")
            if not ways:
                raise Refused(self._why_not(start, end))
            [path] = ways
        if complete := [move for move in self._open_moves() if move.path == path]:
            self._play(complete[0])
        else:
            self.begun_jump, self.just_undone = path, False

    def auto_move(self, rng: Random) -> None:
        if self.board.winner:
            raise Refused("The game is over.")
        self._play(rng.choice(self._open_moves()))

    def undo(self) -> None:
        """Takes back the hops of an unfinished jump, or else the last move."""
        if self.begun_jump:
            self.abandoned_jump, self.begun_jump = self.begun_jump, ()
        else:
            self.history.undo()
            self.abandoned_jump = ()
        self.just_undone = True

    def redo(self) -> None:
        if self.begun_jump:
            raise Refused("Finish the jump or undo it first.")
        self.history.redo()
        self.just_undone = False

    def _open_moves(self) -> list[CheckersMove]:
        begun = self.begun_jump
        return [move for move in self.board.legal_moves() if move.path[: len(begun)] == begun]

    def _play(self, move: CheckersMove) -> None:
        if len(self.history.done) >= MAX_MOVES:
            raise Refused("A game can have at most {most} moves. Call it a draw.", most=MAX_MOVES)
        self.history.record(PlayedMove(move, self.board.play(move)))
        self.begun_jump, self.just_undone = (), False

    def _why_not(self, start: Square, end: Square) -> Sentence:
        if self.board.winner:
            return Sentence("The game is over.")
        if self.begun_jump:
            return Sentence("A capture is compulsory: the same piece must jump again.")
        if start not in self.liftable():
            return WRONG_SIDE[self.board.turn]
        if self._open_moves()[0].captured:
            return Sentence("A capture is compulsory: you must jump.")
        if end not in SQUARES:
            return Sentence("Pieces stay on the board's dark squares.")
        if end in self.board.pieces:
            return Sentence("That square is taken.")
        return Sentence("That piece cannot move there.")
