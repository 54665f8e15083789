"""Rounds that belong together: lists, challenges and matches."""

from typing import NamedTuple

from hangman_cli.model.entry import Entry


class Outcome(NamedTuple):
    won: bool
    misses: int


class Series(NamedTuple):
    kind: str  # list, challenge or match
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

    @property
    def setter(self) -> str:
        return self.players[len(self.outcomes) % len(self.players)]

    @property
    def guesser(self) -> str:
        return self.players[(len(self.outcomes) + 1) % len(self.players)]

    def after(self, outcome: Outcome) -> "Series":
        return self._replace(outcomes=(*self.outcomes, outcome))

    def with_next(self, place: int) -> "Series":
        """With the entry at ``place`` moved up, to be played next."""
        entries = list(self.entries)
        entries.insert(len(self.outcomes), entries.pop(place))
        return self._replace(entries=tuple(entries))

    def missed(self) -> list[Entry]:
        played = zip(self.entries, self.outcomes, strict=False)
        return [entry for entry, outcome in played if not outcome.won]


class Challenge(NamedTuple):
    entries: tuple[Entry, ...]
    lives: int = 6
    strict_accents: bool = False
    picture: str = ""  # Empty leaves the choice to whoever plays.
    sender: str = ""
    outcomes: tuple[Outcome, ...] = ()
