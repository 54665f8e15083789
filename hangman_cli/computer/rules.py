"""A round in which the player has the word in mind and the game is only told about it."""

from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Alphabet, Letter
from hangman_cli.game.model.aword import Pattern
from hangman_cli.game.model.body import BodyPartList
from hangman_cli.game.model.history import History
from hangman_cli.game.model.lives import check_lives, deal
from hangman_cli.game.pictures import pictures
from hangman_cli.game.rules.attempt import Terms
from hangman_cli.game.sentence import Refused

MAX_LENGTH = 30


class DuelAnswer(NamedTuple):
    letter: Letter
    places: tuple[int, ...]  # Counted from 1; none for a miss.


class Duel:
    def __init__(self, length: int, lives: int, picture: str, terms: Terms) -> None:
        self.terms = terms
        self.length = length
        self.starting_lives = check_lives(lives)
        self.picture = pictures.check_picture(picture)
        self.history: History[DuelAnswer] = History()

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

    @property
    def begun(self) -> bool:
        return self.history.can_undo

    def parts(self) -> tuple[BodyPartList, BodyPartList]:
        undrawn, drawn = deal(self.picture, self.starting_lives)
        for _ in self.missed:
            drawn.push(undrawn.pop())
        return undrawn, drawn

    def answer(self, letter: Letter, places: list[int]) -> None:
        for place in places:
            if not 1 <= place <= self.length:
                raise Refused("The positions run from 1 to {last}.", last=self.length)
            if taken := self.pattern[place - 1]:
                raise Refused(
                    "You said that position {place} is {letter}. Use /undo to change that.",
                    place=place,
                    letter=taken.upper(),
                )
        self.history.record(DuelAnswer(letter, tuple(sorted(set(places)))))

    def contradiction(self, word: str) -> tuple[DuelAnswer, DuelAnswer] | None:
        """The first answer that is untrue of a word of the right length, and the true one."""
        spelled = Alphabet.of().letters_in(word)
        for given in self.history.done:
            places = (place for place, there in enumerate(spelled, 1) if there == given.letter)
            if (true := DuelAnswer(given.letter, tuple(places))) != given:
                return given, true
        return None
