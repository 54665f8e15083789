"""A game that one player sends to another: the words, the rules, and how the sender did."""

from collections.abc import Sized
from typing import NamedTuple

from hangman_cli.model import languages
from hangman_cli.model.pictures import check_lives, check_picture
from hangman_cli.model.round import Round
from hangman_cli.model.sentence import Refused
from hangman_cli.rules.entry import Entry
from hangman_cli.rules.scoring import Outcome

MAX_WORDS = 50
MAX_MISSES = 9999


class Challenge(NamedTuple):
    entries: tuple[Entry, ...]
    lives: int = 6
    strict_accents: bool = False
    picture: str = ""  # Empty leaves the choice to whoever plays.
    sender: str = ""
    outcomes: tuple[Outcome, ...] = ()
    language: str = ""  # Empty leaves it to each word's script.

    def round(self, number: int, picture: str = "gallows") -> Round:
        """The round on one of the words, counted from 0."""
        return Round(
            self.entries[number].word,
            self.lives,
            strict_accents=self.strict_accents,
            picture=self.picture or picture,
            language=self.language or None,
        )


def check_size(entries: Sized, most: int = MAX_WORDS) -> int:
    if not 1 <= len(entries) <= most:
        raise Refused("There can be 1 to {most} words, not {given}.", most=most, given=len(entries))
    return len(entries)


def check(challenge: Challenge, most: int = MAX_WORDS) -> Challenge:
    count = check_size(challenge.entries, most)
    check_lives(challenge.lives)
    if challenge.picture:
        check_picture(challenge.picture)
    if challenge.language:
        languages.find(challenge.language)
    if len(challenge.outcomes) != (count if challenge.sender else 0) or any(
        not 0 <= misses <= (MAX_MISSES if helped else challenge.lives - won)
        for won, misses, helped in challenge.outcomes
    ):
        raise Refused("The sender's results do not fit the words.")
    return challenge
