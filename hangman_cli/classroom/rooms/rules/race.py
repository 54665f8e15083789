"""A room's game as it stands: what its log of events adds up to. Any server can rebuild it."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from hangman_cli.classroom.rooms.rules.activity import ACTIVITIES, Hangman
from hangman_cli.classroom.rooms.rules.events import MOVES, Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import PACES, Pace, Phase
from hangman_cli.classroom.rooms.rules.progress import Progress
from hangman_cli.classroom.rooms.rules.roster import Roster, Seat
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.other_words import among
from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.game.rules.question import Task, question_for


class RaceStanding(NamedTuple):
    place: int  # Equal points share one.
    seat: Seat
    points: int
    lives: int
    blanks: int


class Race:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.title = setup.shown_title
        self.size = len(setup.challenge.entries)
        self.activity = ACTIVITIES[setup.activity]
        self.roster = Roster()
        self.pace: Pace = PACES[setup.pace](setup)
        self.last_event = 0
        self.last_at = 0
        self._progress: dict[str, Progress] = {}
        self._standings: list[RaceStanding] | None = None

    def apply(self, event: Event) -> None:
        """Takes an event that the referee has recorded, and so asks no questions."""
        self.last_event, self.last_at = event.number, max(self.last_at, event.at)
        self._standings = None
        if event.kind in MOVES or event.kind in (EventKind.FINISHED, EventKind.PUT_OFF):
            self.progress(event.player).apply(event)
        elif event.kind in (EventKind.ADDED, EventKind.MENDED, EventKind.WITHDRAWN):
            self._change(event)
        else:
            self.roster.apply(event)
        self.pace.apply(event)
        # Whoever drops out of a locked lobby keeps their seat, or they could not come back.
        is_gone = event.kind is EventKind.LEFT or (
            event.kind is EventKind.DROPPED and not self.roster.locked
        )
        if is_gone and self.pace.phase is Phase.WAITING:
            self.roster.free(event.player)

    def progress(self, player: str) -> Progress:
        if player not in self._progress:
            self._progress[player] = Progress(self.setup, player)
        return self._progress[player]

    def seated(self) -> Iterator[tuple[Seat, Progress]]:
        return ((seat, self.progress(player)) for player, seat in self.roster.seats.items())

    def word_for(self, player: str, skipping: Container[int] = ()) -> int:
        """The word that this player is to work on now, or else 0."""
        seat = self.roster.seats.get(player)
        return self.pace.word_for(seat, self.progress(player), skipping) if seat else 0

    def as_shown(self, entry: Entry, player: str, word: int) -> Entry:
        """The entry without the words that are not over: the later ones, or all of a test's."""
        entries = self.setup.entries_for(player)
        return among(entry, entries if self.activity.marks_are_held_back else entries[word:])

    @property
    def has_no_question(self) -> bool:
        """Is the word that everyone is on neither heard nor askable by a clue?"""
        if self.pace.is_heard or self.setup.drawn_from:
            return False
        entries, word = self.setup.challenge.entries, self.pace.word
        return not question_for(self.as_shown(entries[word - 1], "", word), Task.SPELL)

    def work(self, player: str, word: int) -> Hangman:
        return self.progress(player).work(word)

    def outcome(self, player: str, word: int, mark: Mark) -> Outcome:
        work = self.work(player, word)
        attempt = work.attempt
        return Outcome(
            player,
            work.entry.word,
            attempt.round.alphabet.code,
            self.setup.activity,
            mark,
            attempt.misses,
            attempt.hints,
            work.typed,
            number=word,
        )

    def standings(self) -> list[RaceStanding]:
        """Ranks the seats by points. Among equals, the quicker is listed first."""
        if self._standings is None:
            self._standings = []
            for order, it in enumerate(sorted(self._unplaced(), key=self._merit), 1):
                ahead = self._standings[-1] if self._standings else None
                place = ahead.place if ahead and ahead.points == it.points else order
                self._standings.append(it._replace(place=place))
        return self._standings

    def standing(self, seat: Seat) -> RaceStanding:
        """One seat's points, lives and blanks. Its place is left at 0."""
        progress = self.progress(seat.player)
        word = self.pace.word or progress.moved_on
        if not word:
            return RaceStanding(0, seat, progress.score.points, self.setup.challenge.lives, 0)
        work = progress.work(word)
        return RaceStanding(0, seat, progress.score.points, work.attempt.round.lives, work.blanks)

    def _change(self, event: Event) -> None:
        """Follows a change to the setup. One that was loaded later has it already."""
        if event.kind is EventKind.ADDED:
            self.setup = self.setup.with_a_pupil(event.player)
        elif event.kind is EventKind.MENDED:
            self.setup = self.setup.with_entry(event.word, Entry(*event.text.split("\t")))
            self.title = self.setup.shown_title
        for progress in self._progress.values():
            progress.follow(self.setup)
            if event.kind is EventKind.WITHDRAWN:
                progress.withdraw(event.word)

    def _unplaced(self) -> Iterator[RaceStanding]:
        return map(self.standing, self.roster.seats.values())

    def _merit(self, it: RaceStanding) -> tuple[int, int, int, int]:
        return -it.points, self.progress(it.seat.player).score.milliseconds, it.blanks, -it.lives
