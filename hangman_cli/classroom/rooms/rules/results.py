"""A room's results: its outcomes, set out by player and by word."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.race import Race
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.text import name_key


class ResultRow(NamedTuple):
    player: str
    name: str
    points: int
    outcomes: dict[int, Outcome]  # By the word's number; with the word in play, if it is begun.
    asked: int  # The words that count for this player.
    is_a_guest: bool = False  # In a class's room, and not on its list.
    put_off: Collection[int] = ()  # The words that their device had no fair way to ask.

    @property
    def has_yet_to_begin(self) -> bool:
        """Were they asked for words, and have they begun none?"""
        return self.asked > 0 and not self.outcomes

    @property
    def is_under_way(self) -> bool:
        return bool(self.outcomes) and self.finished < self.asked

    @property
    def finished(self) -> int:
        return sum(1 for it in self.outcomes.values() if it.mark is not Mark.PLAYING)

    @property
    def found_alone(self) -> int:
        return sum(1 for it in self.outcomes.values() if it.found and not it.hints)

    @property
    def found_with_hints(self) -> int:
        return sum(1 for it in self.outcomes.values() if it.found and it.hints)


class Roll(NamedTuple):
    """What a teacher knows of a room's players, and its log does not."""

    pupils: Mapping[str, str] = {}  # Their names as they are now, with those who never came.
    same_as: Mapping[str, str] = {}  # Each player whose row is merged, and into whose.
    is_a_class: bool = False


class Results(NamedTuple):
    setup: Setup
    rows: list[ResultRow]  # By name. A removed player's is kept back until they are readmitted.
    secret: int = 0  # The number of a word that a host who plays must not read here.

    def word(self, number: int, player: str = "") -> str:
        return "?" if number == self.secret else self.setup.entries_for(player)[number - 1].word

    def by_word(self) -> dict[int, list[Outcome]]:
        """The outcomes of each word that all were set, the hardest word first."""
        found, size = defaultdict(list), len(self.setup.challenge.entries)
        for row in self.rows:
            for number, outcome in row.outcomes.items():
                if number <= size:
                    found[number].append(outcome)
        return dict(sorted(found.items(), key=lambda item: (_ease(item[1]), item[0])))

    def most_missed(self) -> tuple[Entry, ...]:
        """Those that anyone did not find; failing any, those that cost a life."""
        words, size = self.by_word(), len(self.setup.challenge.entries)
        missed = [n for n in words if any(it.mark is Mark.MISSED for it in words[n])]
        own = [
            self.setup.entries_for(row.player)[number - 1]
            for row in self.rows
            for number, it in row.outcomes.items()
            if number > size and it.mark is Mark.MISSED
        ]
        hard = missed if missed or own else [n for n in words if any(it.misses for it in words[n])]
        shared = (self.setup.challenge.entries[n - 1] for n in hard if n != self.secret)
        return (*shared, *(entry for entry, _ in Counter(own).most_common()))

    def place(self, row: ResultRow) -> int:
        return 1 + sum(1 for other in self.rows if other.points > row.points)


def results_of(race: Race, stored: Iterable[Outcome], roll: Roll = Roll()) -> Results:  # noqa: B008
    outcomes: dict[str, dict[int, Outcome]] = defaultdict(dict)
    for outcome in stored:
        outcomes[outcome.player][outcome.number] = outcome
    pace, rows = race.pace, []
    for seat, progress in race.seated():
        own = outcomes[seat.player]
        # Homework is all asked at once. Together, a word counts once it has ended for the player.
        asked = len(own) if pace.minds_presence else len(progress.entries)
        if pace.has_begun(seat, progress):
            word = pace.word or progress.moved_on
            own.setdefault(word, race.outcome(seat.player, word, Mark.PLAYING))
        name = roll.pupils.get(seat.player, seat.name)
        is_a_guest = roll.is_a_class and seat.player not in roll.pupils
        put_off = progress.put_off.difference(own)
        rows.append(
            ResultRow(seat.player, name, progress.score.points, own, asked, is_a_guest, put_off)
        )
    for pupil, name in roll.pupils.items():
        if pupil not in race.roster.seats and pupil not in race.roster.removed:
            rows.append(ResultRow(pupil, name, 0, {}, len(race.setup.entries_for(pupil))))
    rows = _merged(rows, roll.same_as, pace.minds_presence)
    rows.sort(key=lambda row: name_key(row.name))
    is_secret = race.setup.drawn_from and pace.phase is Phase.PLAYING
    return Results(race.setup, rows, pace.word if is_secret else 0)


def commonest_mistakes(outcomes: Iterable[Outcome], most: int = 3) -> list[tuple[str, int]]:
    """Wrong spellings, and how many wrote each."""
    wrong = (it.typed.lower() for it in outcomes if it.mark is Mark.MISSED and it.typed)
    return Counter(wrong).most_common(most)


def _merged(rows: list[ResultRow], same_as: Mapping[str, str], is_live: bool) -> list[ResultRow]:
    by_player = {row.player: row for row in rows}
    for player, other in same_as.items():
        if player in by_player and other in by_player:
            given, row = by_player.pop(player), by_player[other]
            tries = [*given.outcomes.values(), *row.outcomes.values()]
            first: dict[int, Outcome] = {}
            for it in sorted(tries, key=lambda it: (it.mark is Mark.PLAYING, it.at)):
                first.setdefault(it.number, it)
            row = row._replace(outcomes=first, points=row.points + given.points)
            by_player[other] = row._replace(asked=row.finished) if is_live else row
    return list(by_player.values())


def _ease(outcomes: list[Outcome]) -> tuple[float, float]:
    """A key that sorts words by the share who missed them, and then by their misses."""
    missed = sum(1 for it in outcomes if it.mark is Mark.MISSED)
    return -missed / len(outcomes), -sum(it.misses for it in outcomes) / len(outcomes)
