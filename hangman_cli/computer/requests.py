"""What a dialogue may ask of the computer player. ``thinking`` answers."""

from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.request import Answer
from hangman_cli.game.words.requests import Source

SHORTEST_INVENTED, LONGEST_INVENTED = 5, 10  # letters


class Advice(NamedTuple):
    letter: Letter
    fitting: int  # Known words that fit; in a phrase, its unfinished words added up.
    chances: dict[Letter, float]  # That each letter is there. Empty if it has no honest odds.
    parts: int = 1  # The unfinished words of a phrase.


class Advise(NamedTuple):
    """The letter goes only by what a player can see."""

    round: Round
    known: Source | tuple[str, ...]  # The words that the secret should be among.

    def ask(self) -> Answer[Advice]:
        return (yield self)


class AdviseInvented(NamedTuple):
    """Like Advise, for a word that no dictionary holds."""

    round: Round

    def ask(self) -> Answer[Advice]:
        return (yield self)


class GuessNext(NamedTuple):
    """For an English word that the player has in mind."""

    pattern: tuple[str | None, ...]
    missed: frozenset[str]
    lives: int

    def ask(self) -> Answer[Advice]:
        return (yield self)


class Knows(NamedTuple):
    word: str

    def ask(self) -> Answer[bool]:
        return (yield self)


class Dodge(NamedTuple):
    """The evil host's next secret, or None to keep this one."""

    round: Round
    move: Move
    mood: str

    def ask(self) -> Answer[str | None]:
        return (yield self)


class Invent(NamedTuple):
    seed: int
    shortest: int
    already_drawn: frozenset[str]

    def ask(self) -> Answer[str]:
        return (yield self)


ALL = (Advise, AdviseInvented, GuessNext, Knows, Dodge, Invent)
