"""Survival: word after word on one stock of lives, until they run out.

``python -m tools.bench.survival`` measures the runs that these numbers give.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.model.lives import MAX_LIVES
from hangman_cli.game.rules.attempt import Attempt

SLOT = "survival"
FIRST_LIVES = MAX_LIVES
FEWEST_WORDS = 50
WORDS_A_GIFT = 3  # Each so many words earn a hint and a clue in turn.


class Stretch(NamedTuple):
    """How hard the words are, and how many lives each gives back, once so many are found."""

    found: int
    level: str
    shortest: int  # A long word gives more to go on, and so is kinder than a short one.
    lives_back: int

    def among(self, words: Sequence[str]) -> Sequence[str]:
        """Those that are long enough, unless a language has too few of them."""
        kept = [word for word in words if len(word) >= self.shortest]
        return kept if len(kept) >= FEWEST_WORDS else words


# The last gives nothing back, so that every run ends.
STRETCHES = (
    Stretch(0, "easy", 6, 6),
    Stretch(2, "normal", 6, 5),
    Stretch(6, "normal", 0, 4),
    Stretch(10, "hard", 6, 3),
    Stretch(16, "hard", 0, 2),
    Stretch(24, "hard", 0, 1),
    Stretch(32, "hard", 0, 0),
)


class Run(NamedTuple):
    """A run as it stands between two words.

    >>> Run().after(lives_left=2, clues_used=0, hints_used=0)
    Run(found=1, lives=8, clues=1, hints=0, best_before=0, counts=True)
    """

    found: int = 0
    lives: int = FIRST_LIVES
    clues: int = 1
    hints: int = 0
    best_before: int = 0  # The player's best when it began.
    counts: bool = True  # False if the odds were bent, so that it cannot be a best.

    @property
    def stretch(self) -> Stretch:
        return [it for it in STRETCHES if it.found <= self.found][-1]

    def after(self, lives_left: int, clues_used: int, hints_used: int) -> "Run":
        """The run once another word is found."""
        found = self.found + 1
        gifts, is_due = found // WORDS_A_GIFT, found % WORDS_A_GIFT == 0
        return self._replace(
            found=found,
            lives=min(MAX_LIVES, lives_left + self.stretch.lives_back),
            clues=self.clues - clues_used + (1 if is_due and not gifts % 2 else 0),
            hints=self.hints - hints_used + (1 if is_due and gifts % 2 else 0),
        )


class RunAttempt(Attempt):
    """An attempt at one word of a run."""

    def __init__(self, attempt: Attempt, run: Run) -> None:
        vars(self).update(vars(attempt))
        self.run = run  # As it stood when this word began.

    @property
    def so_far(self) -> Run:
        """The run with this word in it, if it has been found."""
        if not self.round.won:
            return self.run
        return self.run.after(self.round.lives, int(self.paid_for_the_clue), len(self.hinted))

    @property
    def clues_left(self) -> int:
        return self.run.clues - int(self.paid_for_the_clue)

    @property
    def hints_left(self) -> int:
        return self.run.hints - len(self.hinted)

    @property
    def most_lives(self) -> int:
        return MAX_LIVES

    @property
    def run_to_keep(self) -> int:
        return self.so_far.found if self.run.counts else 0

    @property
    def begun(self) -> bool:
        return self.touched or self.run.found > 0
