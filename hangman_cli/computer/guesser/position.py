"""What a player can see of a round."""

from itertools import groupby
from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.alphabets.scripts import Cell
from hangman_cli.game.model.aword import Pattern
from hangman_cli.game.model.round import Round
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import MAX_SECRET, clean


class Position(NamedTuple):
    pattern: Pattern
    missed: frozenset[Letter]
    lives: int
    wrong_answers: frozenset[str] = frozenset()
    scripts: tuple[str, ...] = ()  # Those that the round accepts, which cost nothing to find out.

    @staticmethod
    def of(round: Round) -> "Position":
        wrong = frozenset(move.text for move in round.history.done if move.whole)
        missed = frozenset(round.missed)
        return Position(round.word.pattern(), missed, round.lives, wrong, round.scripts)

    @staticmethod
    def parse(
        pattern: str, missed: str = "", lives: int = 6, alphabet: Alphabet | None = None
    ) -> "Position":
        """Reads a pattern such as "_a_a_a"."""
        alphabet = alphabet or Alphabet.of()
        if len(pattern := clean(pattern)) > MAX_SECRET:
            raise Refused("A pattern can have at most {limit} characters.", limit=MAX_SECRET)
        if "_" not in pattern:
            raise Refused("A pattern needs an _ for each hidden letter, as in _a_a_a.")
        cells = [cell for part in pattern.split("_") for cell in (*alphabet.cells(part), None)]
        return Position(tuple(cells[:-1]), frozenset(alphabet.letters_in(missed)), lives)

    def words(self, alphabet: Alphabet) -> list[Pattern]:
        """Each run of letters, signs and blanks, with letters as they are compared."""
        runs = groupby(self.pattern, lambda cell: cell is None or in_a_word(cell, alphabet))
        return [
            tuple(cell and symbol(cell, alphabet) for cell in run)
            for is_word, run in runs
            if is_word
        ]

    def tried(self, alphabet: Alphabet) -> frozenset[Letter]:
        seen = (cell for cell in self.pattern if cell and alphabet.is_guessed(cell))
        return frozenset(map(alphabet.letter_of, (*seen, *self.missed)))


def in_a_word(cell: Cell, alphabet: Alphabet) -> bool:
    return alphabet.is_guessed(cell) or alphabet.is_sign(cell)


def symbol(cell: Cell, alphabet: Alphabet) -> Letter:
    return cell if alphabet.is_sign(cell) else alphabet.letter_of(cell)
