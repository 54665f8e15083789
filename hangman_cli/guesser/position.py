"""What a player can see of a round."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from hangman_cli.model import letters
from hangman_cli.model.aword import Pattern
from hangman_cli.model.letters import Letter
from hangman_cli.model.round import Round
from hangman_cli.model.text import Refused, clean


class Position(NamedTuple):
    pattern: Pattern
    missed: frozenset[Letter]
    lives: int
    wrong_answers: frozenset[str] = frozenset()

    @classmethod
    def of(cls, round: Round) -> Position:
        wrong = frozenset(move.text for move in round.history.done if move.whole)
        return cls(round.word.pattern(), frozenset(round.missed), round.lives, wrong)

    @classmethod
    def parse(cls, pattern: str, missed: str = "", lives: int = 6) -> Position:
        """Reads a pattern such as "_a_a_a"."""
        cells = letters.cells(clean(pattern, "A pattern", letters.MAX_SECRET))
        if "_" not in cells:
            raise Refused("A pattern needs an _ for each hidden letter, as in _a_a_a.")
        return cls(
            tuple(None if cell == "_" else cell for cell in cells),
            frozenset(letters.letters_in(missed, strict_accents=True)),
            lives,
        )

    def words(self, strict_accents: bool) -> list[Pattern]:
        """Each run of letters and blanks, in the form that letters are compared in."""
        runs = groupby(self.pattern, lambda cell: cell is None or letters.is_letter(cell))
        return [
            tuple(cell and letters.letter_of(cell, strict_accents) for cell in run)
            for is_word, run in runs
            if is_word
        ]

    def tried(self, strict_accents: bool) -> frozenset[Letter]:
        seen = (cell for cell in self.pattern if cell and letters.is_letter(cell))
        return frozenset(letters.letter_of(cell, strict_accents) for cell in (*seen, *self.missed))
