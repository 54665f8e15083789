"""A game that one player sends to another: the words, the rules, and how the sender did."""

import zlib
from collections.abc import Sized
from typing import NamedTuple

from hangman_cli.game.alphabets import languages
from hangman_cli.game.model.lives import check_lives
from hangman_cli.game.model.round import Round
from hangman_cli.game.pictures.pictures import check_picture
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.sentence import Refused

MAX_WORDS = 50
MAX_MISSES = 9999
ORIGINS = ("evil", "invented")


class Challenge(NamedTuple):
    entries: tuple[Entry, ...]
    lives: int = 6
    strict_accents: bool = False
    picture: str = ""  # Empty leaves the choice to whoever plays.
    sender: str = ""
    tallies: tuple[Tally, ...] = ()
    language: str = ""  # Empty leaves it to each word's script.
    origin: str = ""  # One of ORIGINS, if the sender's round was no ordinary one.

    def round(self, number: int, picture: str = "gallows") -> Round:
        """The round on one of the words, counted from 0."""
        return Round(
            self.entries[number].word,
            self.lives,
            strict_accents=self.strict_accents,
            picture=self.picture or picture,
            language=self.language or None,
        )

    def of_any_sender(self) -> str:
        """A digest that a challenge shares with the replies to it."""
        return _digest(self.lives, self.strict_accents, *(entry.word for entry in self.entries))

    def of_this_sender(self) -> str:
        tallies = (f"{it.won} {it.misses} {it.helped}" for it in self.tallies)
        return _digest(self.of_any_sender(), self.sender, *tallies)


def _digest(*parts: object) -> str:
    text = "\t".join(map(str, parts)).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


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
    has_each = len(challenge.tallies) == (count if challenge.sender else 0)
    are_possible = all(_is_possible(each, challenge.lives) for each in challenge.tallies)
    if not (has_each and are_possible and challenge.origin in ("", *ORIGINS)):
        raise Refused("The sender's results do not fit the words.")
    return challenge


def _is_possible(it: Tally, lives: int) -> bool:
    if it.helped:  # Undo gives lives back.
        return 0 <= it.misses <= MAX_MISSES
    return 0 <= it.misses < lives if it.won else 0 <= it.misses <= lives
