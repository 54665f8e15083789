"""English draughts, with no I/O. The public classes are the two in ``__all__``."""

from hangman_cli.checkers.board import Board, CheckersMove

__all__ = ["Board", "CheckersMove"]
