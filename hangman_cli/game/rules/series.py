"""Words that are played one after another: a list, a challenge or a match."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Tally


class Series(NamedTuple):
    entries: tuple[Entry, ...] = ()  # In a match, only those set so far.
    tallies: tuple[Tally, ...] = ()
    players: tuple[str, ...] = ()  # The seats in a match; the sender of a challenge.
    rival: tuple[Tally, ...] = ()  # How the sender did.
    length: int = 0  # The rounds in a match.
    computer: int | None = None  # Its seat in a match.
    language: str = ""  # Empty leaves it to each word's script.
    origin: str = ""  # A challenge's.

    @property
    def size(self) -> int:
        return self.length or len(self.entries)

    @property
    def finished(self) -> bool:
        return len(self.tallies) == self.size

    @property
    def setter(self) -> int:
        """The seat of whoever sets the next word of a match."""
        return len(self.tallies) % len(self.players)

    @property
    def guesser(self) -> int:
        return (self.setter + 1) % len(self.players)

    def after(self, tally: Tally) -> "Series":
        return self._replace(tallies=(*self.tallies, tally))

    def with_next(self, place: int) -> "Series":
        """The series with the entry at ``place`` moved up, to be played next."""
        entries = list(self.entries)
        entries.insert(len(self.tallies), entries.pop(place))
        return self._replace(entries=tuple(entries))

    def missed(self) -> list[Entry]:
        played = zip(self.entries, self.tallies, strict=False)
        return [entry for entry, tally in played if not tally.won]


def merit(tallies: Sequence[Tally]) -> tuple[int, int, int]:
    """A key for ranking: most wins, then fewest of them with help, then fewest misses."""
    wins = [tally for tally in tallies if tally.won]
    helped = [win for win in wins if win.helped]
    return len(wins), -len(helped), -sum(win.misses for win in wins)
