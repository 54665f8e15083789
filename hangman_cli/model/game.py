"""A round with everything that stands outside its history, which undo must not erase."""

from __future__ import annotations

from typing import NamedTuple

from hangman_cli.model import scoring
from hangman_cli.model.entry import Entry
from hangman_cli.model.round import Round
from hangman_cli.model.scoring import Result


class Outcome(NamedTuple):
    won: bool
    misses: int

    @property
    def merit(self) -> tuple[bool, int]:
        """Greater is better: any win beats any loss, then fewer misses win."""
        return self.won, -self.misses if self.won else 0


class Series(NamedTuple):
    """Rounds that belong together: a list, a challenge or a match."""

    kind: str
    entries: tuple[Entry, ...] = ()  # In a match, only those set so far.
    outcomes: tuple[Outcome, ...] = ()
    players: tuple[str, ...] = ()  # The seats in a match; the sender of a challenge.
    rival: tuple[Outcome, ...] = ()  # How the sender did.
    length: int = 0  # The rounds in a match.

    @property
    def size(self) -> int:
        return self.length or len(self.entries)

    @property
    def finished(self) -> bool:
        return len(self.outcomes) == self.size


class Terms(NamedTuple):
    """What is fixed when a round begins."""

    round_id: str
    day: str
    mode: str  # random, daily, evil, invented, category, custom, or the kind of a series
    title: str
    level: str  # The key to the word's points.
    clue: str = ""
    keys: str = ""  # Letters beyond A to Z that the word's list uses, space-separated.
    slot: str = "practice"  # A player has one saved round a slot: ranked, daily, practice.


class Game:
    def __init__(
        self, round: Round, terms: Terms, practice: str = "", series: Series | None = None
    ) -> None:
        self.round = round
        self.terms = terms
        self.practice = practice  # Why the round earns no points; empty while it is ranked.
        self.series = series
        self.hinted: list[str] = []
        self.clue_shown = False
        self.gave_up = False

    @property
    def over(self) -> bool:
        return self.gave_up or self.round.over

    @property
    def at_stake(self) -> bool:
        """Is walking away from this round a loss?"""
        return not self.practice and self.round.history.can_undo

    def make_practice(self, reason: str) -> None:
        self.practice = self.practice or reason

    def outcome(self) -> Outcome:
        return Outcome(self.round.won, self.round.starting_lives - self.round.lives)

    def result(self) -> Result:
        round, terms = self.round, self.terms
        earned = round.won and not self.practice
        return Result(
            terms.round_id,
            terms.day,
            round.secret,
            round.won,
            marks="".join("+" if round.hits(move) else "x" for move in round.history.done),
            ranked=self.at_stake,
            points=scoring.points(terms.level, round.lives, len(self.hinted)) if earned else 0,
            abandoned=not self.over,
        )
