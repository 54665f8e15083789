"""One sitting of learning: a few words to spell, of which the new ones are first found."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman_cli.game.model.round import Round
from hangman_cli.game.rules.attempt import Attempt, Practice, Terms
from hangman_cli.game.rules.entry import Entry

WORDS = 10


class Card(NamedTuple):
    entry: Entry
    language: str
    is_new: bool = False
    is_a_second_try: bool = False


class Sitting:
    begun = False  # Each answer is kept as it is given, so replacing a sitting loses nothing.

    def __init__(
        self, terms: Terms, cards: Iterable[Card], lives: int, picture: str, source: str = ""
    ) -> None:
        self.terms = terms
        self.to_do = list(cards)
        self.lives = lives
        self.picture = picture
        self.source = source  # Tells the words that it was dealt from apart from any others.
        self.right: list[str] = []  # These two go by the first try.
        self.wrong: list[str] = []
        self.slips = 0  # Each is a part of the picture.
        self.attempt: Attempt | None = None  # At finding the new word in hand.

    @property
    def card(self) -> Card:
        return self.to_do[0]

    @property
    def size(self) -> int:
        return (
            len(self.right)
            + len(self.wrong)
            + sum(1 for it in self.to_do if not it.is_a_second_try)
        )

    def finding(self) -> Attempt:
        if not self.attempt:
            entry, language = self.card.entry, self.card.language
            round = Round(entry.word, self.lives, picture=self.picture, language=language)
            self.attempt = Attempt(round, self.terms, Practice.LIST)
        return self.attempt

    def spelled(self, right: bool) -> None:
        """A word that is wrong at its first try comes once more, at the end."""
        card = self.drop()
        if not right:
            self.slips += 1
        if card.is_a_second_try:
            return
        (self.right if right else self.wrong).append(card.entry.word)
        if not right:
            self.to_do.append(card._replace(is_new=False, is_a_second_try=True))

    def drop(self) -> Card:
        self.attempt = None
        return self.to_do.pop(0)
