"""Points, and what finished rounds add up to."""

from typing import NamedTuple

from hangman_cli.game.model.lives import MAX_LIVES

LIVES = {"easy": 8, "normal": 6, "hard": 5}
WORD_POINTS = {"easy": 10, "normal": 30, "hard": 60}
LIFE_POINTS = 5
CLUE_PERCENT, HINT_PERCENT = 50, 25  # The shares of a word's points that help costs.


def points(level: str, lives_left: int, percent_spent: int) -> int:
    """What a ranked win is worth.

    >>> points("normal", lives_left=4, percent_spent=HINT_PERCENT)
    37
    """
    return (WORD_POINTS[level] + LIFE_POINTS * lives_left) * max(0, 100 - percent_spent) // 100


class Tally(NamedTuple):
    won: bool
    misses: int  # Every one made, whether or not it was taken back.
    helped: bool = False


class Result(NamedTuple):
    round_id: str
    day: str  # When the round began, as YYYY-MM-DD.
    word: str
    won: bool
    trail: str  # "+" for each hit and "x" for each miss, in order.
    ranked: bool
    points: int
    abandoned: bool = False  # Replaced by a new round, with its word never shown.
    helped: bool = False

    @property
    def misses(self) -> int:
        return self.trail.count("x")

    @property
    def tally(self) -> Tally:
        return Tally(self.won, self.misses, self.helped)


class Record(NamedTuple):
    name: str
    played: int = 0
    won: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_misses: tuple[int, ...] = (0,) * MAX_LIVES
    best_run: int = 0  # The most words found in Survival.

    def after(self, result: Result) -> "Record":
        """Every round counts as played; only a ranked one touches the streak."""
        streak = self.streak
        if result.ranked:
            streak = streak + 1 if result.won else 0
        wins_by_misses = list(self.wins_by_misses)
        if result.won and result.misses < len(wins_by_misses):
            wins_by_misses[result.misses] += 1
        return self._replace(
            played=self.played + 1,
            won=self.won + 1 if result.won else self.won,
            points=self.points + result.points,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            wins_by_misses=tuple(wins_by_misses),
        )
