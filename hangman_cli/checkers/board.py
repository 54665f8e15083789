"""The rules of English draughts.

Squares have their PDN numbers, 1 to 32. Black starts on 1 to 12 and moves first. Men
step and jump forwards, kings both ways. A capture is compulsory and goes on while it
can; reaching the far row crowns a man and ends the move. A side with no move loses.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hangman_cli.game.sentence import Refused

Square = int

SQUARES = range(1, 33)
BLACK, WHITE = "black", "white"
_OTHER = {BLACK: WHITE, WHITE: BLACK}
_FORWARDS = {BLACK: 1, WHITE: -1}
_FAR_ROW = {BLACK: 7, WHITE: 0}


def place(square: Square) -> tuple[int, int]:
    """The row and column, with square 1 in row 0."""
    row, number = divmod(square - 1, 4)
    return row, 2 * number + 1 - row % 2


_SQUARE_AT = {place(square): square for square in SQUARES}


class Piece(NamedTuple):
    side: str
    king: bool = False


class CheckersMove(NamedTuple):
    path: tuple[Square, ...]
    captured: tuple[Square, ...] = ()

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join(map(str, self.path))


_OPENING = (Piece(BLACK),) * 12 + (None,) * 8 + (Piece(WHITE),) * 12


@dataclass(frozen=True, repr=False)
class Board:
    """
    >>> board = Board.from_fen("B:W18,K26:B15")
    >>> [str(move) for move in board.legal_moves()]
    ['15x22x31']
    >>> board.play("15x22x31")
    Board.from_fen('W:W:BK31')
    """

    squares: tuple[Piece | None, ...] = _OPENING
    turn: str = BLACK

    @classmethod
    def from_fen(cls, fen: str) -> Board:
        text = "".join(fen.split()).upper().removesuffix(".")
        fields = re.fullmatch(r"([BW]):([BW])([K\d,-]*):(?!\2)([BW])([K\d,-]*)", text, re.ASCII)
        if not fields:
            raise Refused("A position looks like B:W18,K26:B15.")
        sides = {"B": BLACK, "W": WHITE}
        pieces: dict[Square, Piece] = {}
        for side, listed in (fields.group(2, 3), fields.group(4, 5)):
            for square, king in _read_squares(listed):
                if square in pieces:
                    raise Refused(f"Square {square} holds two pieces.")
                pieces[square] = Piece(sides[side], king)
        return cls(tuple(map(pieces.get, SQUARES)), sides[fields[1]])

    def fen(self) -> str:
        def listed(side: str) -> str:
            own = ((square, piece) for square, piece in self.pieces.items() if piece.side == side)
            return ",".join("K" * piece.king + str(square) for square, piece in own)

        return f"{self.turn[0].upper()}:W{listed(WHITE)}:B{listed(BLACK)}"

    def __repr__(self) -> str:
        return f"Board.from_fen({self.fen()!r})"

    @property
    def pieces(self) -> dict[Square, Piece]:
        return {square: piece for square, piece in enumerate(self.squares, 1) if piece}

    @property
    def winner(self) -> str | None:
        return None if self.legal_moves() else _OTHER[self.turn]

    def legal_moves(self) -> list[CheckersMove]:
        """A whole multiple jump is one move."""
        return list(self._moves)

    def play(self, move: CheckersMove | str) -> Board:
        """The board after a move, given as such or as text like "11-15"."""
        chosen = self.find(move)
        squares = list(self.squares)
        start, end = chosen.path[0], chosen.path[-1]
        king = self.pieces[start].king or place(end)[0] == _FAR_ROW[self.turn]
        for square in (start, *chosen.captured):
            squares[square - 1] = None
        squares[end - 1] = Piece(self.turn, king)
        return Board(tuple(squares), _OTHER[self.turn])

    def find(self, move: CheckersMove | str) -> CheckersMove:
        for legal in self._moves:
            if move in (legal, str(legal)):
                return legal
        raise Refused(f"{move} is not a legal move.")

    @cached_property
    def _moves(self) -> tuple[CheckersMove, ...]:
        own = [(square, piece) for square, piece in self.pieces.items() if piece.side == self.turn]
        jumps = tuple(
            jump for square, piece in own for jump in self._jumps(piece, CheckersMove((square,)))
        )
        return jumps or tuple(
            CheckersMove((square, target))
            for square, piece in own
            for target, _ in _diagonals(square, piece)
            if not self.squares[target - 1]
        )

    def _jumps(self, piece: Piece, so_far: CheckersMove) -> Iterator[CheckersMove]:
        """Every way to finish the jump. A man has none from the far row, so crowning ends it."""
        onward = [
            CheckersMove((*so_far.path, beyond), (*so_far.captured, over))
            for over, beyond in _diagonals(so_far.path[-1], piece)
            if beyond
            and (victim := self.squares[over - 1])
            and victim.side != piece.side
            and over not in so_far.captured
            and (beyond == so_far.path[0] or not self.squares[beyond - 1])
        ]
        for move in onward:
            yield from self._jumps(piece, move)
        if so_far.captured and not onward:
            yield so_far


def _diagonals(square: Square, piece: Piece) -> Iterator[tuple[Square, Square | None]]:
    """Each neighbour that the piece faces, with the square beyond it."""
    row, column = place(square)
    for down in (-1, 1) if piece.king else (_FORWARDS[piece.side],):
        for across in (-1, 1):
            if neighbour := _SQUARE_AT.get((row + down, column + across)):
                yield neighbour, _SQUARE_AT.get((row + 2 * down, column + 2 * across))


def _read_squares(listed: str) -> Iterator[tuple[Square, bool]]:
    for item in listed.split(",") if listed else ():
        parts = re.fullmatch(r"(K?)(\d\d?)(?:-(\d\d?))?", item)
        first, last = (int(parts[2]), int(parts[3] or parts[2])) if parts else (0, 0)
        if not 1 <= first <= last <= len(SQUARES):
            raise Refused(f"{item or 'An empty item'} is not a square from 1 to 32.")
        yield from ((square, item[0] == "K") for square in range(first, last + 1))
