"""A round with everything that stands outside its history, which undo must not erase."""

from typing import NamedTuple

from hangman_cli.model import scoring
from hangman_cli.model.round import Round
from hangman_cli.model.scoring import Result
from hangman_cli.model.series import Outcome, Series

SLOTS = ("ranked", "daily", "practice")  # A player has at most one saved round in each.


class Terms(NamedTuple):
    """What is fixed when a round begins."""

    round_id: str
    day: str
    mode: str  # random, daily, evil, invented, category, custom, or the kind of a series
    title: str
    level: str  # The key to the word's points.
    clue: str = ""
    keys: str = "abcdefghijklmnopqrstuvwxyz"  # For the page's keyboard.
    slot: str = "practice"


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

    @property
    def begun(self) -> bool:
        """Would anything be lost with this round?"""
        history = self.round.history
        return history.can_undo or history.can_redo or bool(self.series and self.series.outcomes)

    @property
    def guesser(self) -> str:
        """Whose turn it is in a match; otherwise nothing."""
        return self.series.guesser if self.series and self.series.kind == "match" else ""

    def progress(self) -> tuple[object, ...]:
        """Differs whenever there is something new to save."""
        return self.round.history.done, len(self.hinted), self.clue_shown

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
