"""A round in which the player has the word in mind and the game is only told about it."""

from typing import NamedTuple

from hangman_cli.model import letters, pictures
from hangman_cli.model.aword import Pattern
from hangman_cli.model.body import BodyPartList
from hangman_cli.model.history import History
from hangman_cli.model.letters import Letter
from hangman_cli.model.text import Refused

MAX_LENGTH = 30


class Answer(NamedTuple):
    letter: Letter
    places: tuple[int, ...]  # Counted from 1; none for a miss.


class Duel:
    def __init__(self, length: int, lives: int, picture: str) -> None:
        self.length = length
        self.starting_lives = lives
        self.picture = picture
        self.history: History[Answer] = History()

    @property
    def pattern(self) -> Pattern:
        known = {place: letter for letter, places in self.history.done for place in places}
        return tuple(known.get(place) for place in range(1, self.length + 1))

    @property
    def missed(self) -> list[Letter]:
        return [letter for letter, places in self.history.done if not places]

    @property
    def over(self) -> bool:
        undrawn, _ = self.parts()
        return all(self.pattern) or not undrawn

    def parts(self) -> tuple[BodyPartList, BodyPartList]:
        undrawn, drawn = pictures.deal(self.picture, self.starting_lives)
        for _ in self.missed:
            drawn.push(undrawn.pop())
        return undrawn, drawn

    def answer(self, letter: Letter, places: list[int]) -> None:
        for place in places:
            if not 1 <= place <= self.length:
                raise Refused(f"The positions run from 1 to {self.length}.")
            if taken := self.pattern[place - 1]:
                raise Refused(
                    f"You said that position {place} is {letters.capital(taken)}. "
                    "Use /undo to change that."
                )
        self.history.record(Answer(letter, tuple(sorted(set(places)))))

    def contradiction(self, word: str) -> str:
        """The first thing said that is untrue of ``word``, or nothing."""
        spelled = letters.letters_in(word)
        if len(spelled) != self.length:
            return f"That has {len(spelled)} letters, but you said {self.length}."
        for letter, places in self.history.done:
            actual = tuple(place for place, there in enumerate(spelled, 1) if there == letter)
            if actual != places:
                return (
                    f"It has {letters.capital(letter)} {_where(actual)}, "
                    f"but you said {_where(places)}."
                )
        return ""


def _where(places: tuple[int, ...]) -> str:
    return "at " + " and ".join(map(str, places)) if places else "nowhere"
