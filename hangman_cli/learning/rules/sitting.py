"""One sitting: a few words to learn, a list to practise, or a test."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Practice, Terms
from hangman_cli.game.rules.entry import Entry
from hangman_cli.learning.rules.study import Course


class Purpose(Enum):
    """The values are stored, as the activities of the outcomes."""

    LEARN = "learn"
    PRACTICE = "practice"
    TEST = "test"


class Card(NamedTuple):
    entry: Entry
    language: str
    is_new: bool = False  # It is first found, as a round of Hangman.
    is_a_second_try: bool = False


class Spelled(NamedTuple):
    """A first try at a word."""

    entry: Entry
    typed: str
    right: bool


class Sitting:
    begun = False  # Each answer is kept as it is given, so replacing a sitting loses nothing.

    def __init__(
        self, terms: Terms, cards: Iterable[Card], course: Course, lives: int, picture: str
    ) -> None:
        self.terms = terms
        self.to_do = list(cards)
        self.course = course  # What it was dealt from.
        self.language = self.to_do[0].language if self.to_do else course.language
        self.lives = lives
        self.picture = picture
        self.purpose = Purpose.LEARN
        self.source = ""  # A digest of the words that were asked for, if any were.
        self.alike: tuple[Entry, ...] = ()  # The words that share a clue with one of its own.
        self.done: list[Spelled] = []
        self.unasked: list[str] = []  # A test's words for which there was no fair question.
        self.last_slip: Spelled | None = None  # The latest answer, if it was wrong.
        self.slips = 0  # Each is a part of the picture.
        self.attempt: Attempt | None = None  # At finding the new word in hand.
        self.is_covered = False  # That word has been seen, and must not be shown again.

    @property
    def card(self) -> Card:
        return self.to_do[0]

    @property
    def size(self) -> int:
        return len(self.done) + sum(1 for it in self.to_do if not it.is_a_second_try)

    @property
    def wrong(self) -> list[Spelled]:
        return [it for it in self.done if not it.right]

    def finding(self) -> Attempt:
        if not self.attempt:
            entry, language = self.card.entry, self.card.language
            round = Round(entry.word, self.lives, picture=self.picture, language=language)
            self.attempt = Attempt(round, self.terms, Practice.LIST)
        return self.attempt

    def spelled(self, typed: str, right: bool) -> None:
        """Outside a test, a word that is wrong at its first try comes once more, at the end."""
        card = self.drop()
        answer = Spelled(card.entry, typed, right)
        self.last_slip = None if right else answer
        self.slips += 0 if right else 1
        if not card.is_a_second_try:
            self.done.append(answer)
            if not (right or self.purpose is Purpose.TEST):
                self.to_do.append(card._replace(is_new=False, is_a_second_try=True))

    def overrule(self, slip: Spelled) -> None:
        """Counts a wrong answer as right."""
        if slip in self.done:
            self.done[self.done.index(slip)] = slip._replace(right=True)
            self.to_do = [it for it in self.to_do if it.entry != slip.entry]
        self.last_slip, self.slips = None, max(0, self.slips - 1)

    def drop(self) -> Card:
        self.attempt, self.is_covered = None, False
        return self.to_do.pop(0)
