"""What the computer player says of a position."""

from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Letter


class Advice(NamedTuple):
    letter: Letter
    fitting: int  # Known words that fit; in a phrase, its unfinished words added up.
    chances: dict[Letter, float]  # That each letter is there. Empty if it has no honest odds.
    parts: int = 1  # The unfinished words of a phrase.
