"""Teams that take turns at one word and one picture.

A move earns a point for each blank that it fills, and the turn passes after every move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.model.round import Move
from hangman_cli.game.rules.attempt import Terms
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import clean_name, name_key

FEWEST, MOST = 2, 6
USUAL_WORDS = 10
POINTS_FOR_FINISHING = 3


class Gain(NamedTuple):
    team: int  # Counted from 0.
    points: int


class TeamGame:
    """
    >>> contest = TeamGame(None, ["Red", "Blue"], Challenge((Entry("banana"),)))
    >>> contest.play(contest.round.read_letter("a"))
    Gain(team=0, points=3)
    >>> contest.play(contest.round.read_answer("banana"))
    Gain(team=1, points=6)
    >>> contest.winners()
    [1]
    """

    def __init__(
        self,
        terms: Terms,
        teams: Sequence[str],
        words: Challenge,
        found: Sequence[bool] = (),
        banked: Sequence[int] = (),
    ) -> None:
        self.terms = terms
        self.teams = tuple(teams)  # Their names. One with none goes by a colour.
        self.words = words
        self.found = list(found)  # For each earlier word.
        self.banked = list(banked) or [0 for _ in teams]  # The points from those words.
        self.is_drawn = False  # The game chose the words, by the level or category of the terms.
        self.gave_up = False
        self._begin_the_word()

    @property
    def number(self) -> int:
        """The number of the word in hand, counted from 1."""
        return len(self.found) + 1

    @property
    def size(self) -> int:
        return len(self.words.entries)

    @property
    def entry(self) -> Entry:
        return self.words.entries[len(self.found)]

    @property
    def turn(self) -> int:
        """Each word is opened by the team after the one that opened the last."""
        return (len(self.found) + len(self.gains)) % len(self.teams)

    @property
    def points(self) -> list[int]:
        points = list(self.banked)
        for gain in self.gains:
            points[gain.team] += gain.points
        return points

    @property
    def begun(self) -> bool:
        return bool(self.found or self.gains or self.gave_up)

    @property
    def word_is_over(self) -> bool:
        return self.round.over or self.gave_up

    @property
    def finished(self) -> bool:
        return self.word_is_over and self.number == self.size

    def play(self, move: Move) -> Gain:
        blanks = self.round.blanks
        self.round.play(move)
        bonus = POINTS_FOR_FINISHING if self.round.won else 0
        self.gains.append(Gain(self.turn, blanks - self.round.blanks + bonus))
        return self.gains[-1]

    def undo(self) -> Move | None:
        """Takes back the last move, with its points and its turn; or else the giving up."""
        if self.gave_up:
            self.gave_up = False
            return None
        move = self.round.undo()
        self.gains.pop()
        return move

    def next_word(self) -> None:
        self.banked = self.points
        self.found.append(self.round.won)
        self._begin_the_word()

    def winners(self) -> list[int]:
        best = max(self.points)
        return [team for team, points in enumerate(self.points) if points == best]

    def lost_words(self) -> list[Entry]:
        """The words that nobody found, once the game is finished."""
        results = zip(self.words.entries, [*self.found, self.round.won], strict=True)
        return [entry for entry, was_found in results if not was_found]

    def _begin_the_word(self) -> None:
        self.round = self.words.round(len(self.found))
        self.gains: list[Gain] = []  # One for each move on this word.
        self.clue_shown = False
        self.gave_up = False


def check_teams(names: Sequence[str]) -> tuple[str, ...]:
    if not FEWEST <= len(names) <= MOST:
        raise Refused(
            "There can be {fewest} to {most} teams, not {given}.",
            fewest=FEWEST,
            most=MOST,
            given=len(names),
        )
    teams = tuple(map(clean_name, names))
    if len(set(map(name_key, teams))) < len(teams):
        raise Refused("Each team needs a name of its own.")
    return teams
