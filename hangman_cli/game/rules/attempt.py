"""One player's attempt at one word: a round, and all that undo must not erase."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Letter
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules import scoring
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Result, Tally
from hangman_cli.game.rules.series import Series


class Practice(Enum):
    """Why an attempt earns no points."""

    CUSTOM = auto()
    LIST = auto()
    CHALLENGE = auto()
    REPLAY = auto()
    MATCH = auto()
    PAST_DAY = auto()
    SEED = auto()
    LIVES = auto()
    FEW_WORDS = auto()
    UNDO = auto()
    AUTO = auto()
    GUEST = auto()
    SURVIVAL = auto()


class Slot:
    """A new game replaces the saved games in its slot. Other kinds of game name their own."""

    RANKED = "ranked"
    DAILY = "daily"
    PRACTICE = "practice"
    MATCH = "match"
    CHALLENGE = "challenge"


class Terms(NamedTuple):
    """What is fixed when an attempt begins."""

    round_id: str
    day: str
    mode: str
    slot: str
    level: str = "normal"  # The key to the word's points.
    category: str = ""
    clue: str = ""
    emoji: str = ""
    clue_is_a_hint: bool = False  # The clue is the word's meaning, and costs points.
    sentence: str = ""  # These are as in an Entry.
    article: str = ""
    written: str = ""
    also: str = ""
    note: str = ""

    def about(self, entry: Entry) -> "Terms":
        """The same terms, with all that goes with this entry's word."""
        notes = entry._asdict()
        del notes["word"]
        return self._replace(**notes)

    def entry(self, word: str) -> Entry:
        return Entry(
            word, self.clue, self.sentence, self.article, self.written, self.also, self.note
        )


class Attempt:
    def __init__(
        self,
        round: Round,
        terms: Terms,
        practice: Practice | None = None,
        series: Series | None = None,
    ) -> None:
        self.round = round
        self.terms = terms
        self.practice = practice
        self.series = series  # As it stood when this word began.
        self.trail = ""  # "+" for each hit and "x" for each miss ever made.
        self.hinted: list[str] = []
        self.clue_shown = False
        self.assisted = False  # By undo, or by the computer's guess.
        self.gave_up = False

    @property
    def over(self) -> bool:
        return self.gave_up or self.round.over

    @property
    def hints(self) -> int:
        return len(self.hinted) + (1 if self.paid_for_the_clue else 0)

    @property
    def paid_for_the_clue(self) -> bool:
        return self.clue_shown and self.terms.clue_is_a_hint

    @property
    def percent_spent(self) -> int:
        """The share of the word's points that help has cost."""
        for_the_clue = scoring.CLUE_PERCENT if self.paid_for_the_clue else 0
        return min(100, for_the_clue + scoring.HINT_PERCENT * len(self.hinted))

    @property
    def clues_left(self) -> int | None:
        """How many more clues may be asked for. None is any number, as for ``hints_left``."""
        return None

    @property
    def hints_left(self) -> int | None:
        return None

    @property
    def most_lives(self) -> int:
        return self.round.starting_lives

    @property
    def run_to_keep(self) -> int:
        """The words of a run that count towards the player's best."""
        return 0

    @property
    def misses(self) -> int:
        return self.trail.count("x")

    @property
    def at_stake(self) -> bool:
        """Is walking away a loss?"""
        return not self.practice and bool(self.trail)

    @property
    def streak_at_risk(self) -> bool:
        """Would turning this into practice end the streak? Else no streak need ever end."""
        return not self.practice and "x" in self.trail

    @property
    def touched(self) -> bool:
        return bool(self.trail or self.hints)

    @property
    def begun(self) -> bool:
        return self.touched or bool(self.series and self.series.tallies)

    def play(self, move: Move) -> bool:
        hit = self.round.play(move)
        self.trail += "+" if hit else "x"
        return hit

    def next_hint(self) -> Letter:
        """The first letter that is still hidden.

        A hint is never a guess, so it cannot cost a life.
        """
        round = self.round
        return next(it for it in round.alphabet.letters_in(round.secret) if it not in round.guessed)

    def take_hint(self) -> Letter:
        """Counts the next hint, unless it has been given already."""
        if (letter := self.next_hint()) not in self.hinted:
            self.hinted.append(letter)
        return letter

    def assist(self, reason: Practice) -> None:
        self.practice = self.practice or reason
        self.assisted = True

    def progress(self) -> tuple[object, ...]:
        """Differs whenever there is something new to save."""
        return self.trail, len(self.round.history.done), len(self.hinted), self.clue_shown

    def tally(self) -> Tally:
        return Tally(self.round.won, self.misses, self.assisted or bool(self.hints))

    def result(self) -> Result:
        round, terms = self.round, self.terms
        earned = round.won and not self.practice
        return Result(
            terms.round_id,
            terms.day,
            round.secret,
            round.won,
            self.trail,
            ranked=self.at_stake,
            points=scoring.points(terms.level, round.lives, self.percent_spent) if earned else 0,
            abandoned=not self.over,
            helped=self.tally().helped,
        )
