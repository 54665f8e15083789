"""Which word a seat is on, and when that word ends."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from enum import Enum

from hangman_cli.classroom.rooms.rules.events import Event, EventKind, Score
from hangman_cli.classroom.rooms.rules.progress import Progress
from hangman_cli.classroom.rooms.rules.roster import Presence, Seat
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE, Setup

WAIT_FOR_THE_DROPPED = 20_000  # milliseconds
# The first to find a word gets this, and each later one a point less. Over 50 words that is
# still less than one life earns.
POINTS_FOR_SPEED = 9

Seated = Iterable[tuple[Seat, Progress]]


class Phase(Enum):
    """The values are what a script is told."""

    WAITING = "waiting"
    PLAYING = "playing"
    BETWEEN = "between"
    OVER = "over"


class Pace(ABC):
    phase: Phase
    minds_presence: bool  # Does it matter who is connected?
    word = 0  # The one that everyone is on, if they go together.
    is_heard = True  # False if the host's device could not speak that word.
    deadline: int | None = None
    ended_by: EventKind | None = None  # What ended that word.
    finders: Sequence[str] = ()  # The players who have found it, in order.
    successor = ""  # The code of the room that the players have gone on to.
    predecessor = ""  # That of the room that they have come from.

    @abstractmethod
    def word_for(self, seat: Seat, progress: Progress, skipping: Container[int] = ()) -> int:
        """The word that this seat is to work on now, or else 0."""

    def takes_a_late_answer(self, seat: Seat, progress: Progress, word: int) -> bool:
        """Has that word only just ended?"""
        return False

    @abstractmethod
    def has_begun(self, seat: Seat, progress: Progress) -> bool:
        """Has that word been put to the player?"""

    @abstractmethod
    def accepts(self, proposal: Event) -> bool: ...

    @abstractmethod
    def apply(self, event: Event) -> None: ...

    @abstractmethod
    def last_spent(self, finished: int) -> int:
        """The last word whose moves no screen needs, once a seat has finished this one."""

    def ending(self, seated: Seated) -> Event | None:
        """What will end the word, and when, unless something else happens first."""
        return None

    def had_its_time(self, seat: Seat, now: int) -> bool:
        """Is it fair to mark this seat when the clock runs out?"""
        return False

    def is_a_latecomer(self, seat: Seat) -> bool:
        """Was this seat taken after the latest word began?"""
        return False

    def speed(self, at: int) -> tuple[int, int]:
        """The points for finding the word now, and the milliseconds that it took."""
        return 0, 0


class EachTheirOwn(Pace):
    """Homework."""

    minds_presence = False

    def __init__(self, setup: Setup) -> None:
        self.phase = Phase.PLAYING

    def word_for(self, seat: Seat, progress: Progress, skipping: Container[int] = ()) -> int:
        if self.phase is not Phase.PLAYING:
            return 0
        if self.has_begun(seat, progress):
            return progress.moved_on
        return next((word for word in progress.to_do() if word not in skipping), 0)

    def has_begun(self, seat: Seat, progress: Progress) -> bool:
        return progress.is_to_do(progress.moved_on)

    def accepts(self, proposal: Event) -> bool:
        return proposal.kind is (
            EventKind.REOPENED if self.phase is Phase.OVER else EventKind.CLOSED
        )

    def apply(self, event: Event) -> None:
        if event.kind in (EventKind.CLOSED, EventKind.REOPENED):
            self.phase = Phase.OVER if event.kind is EventKind.CLOSED else Phase.PLAYING

    def last_spent(self, finished: int) -> int:
        return finished


class Together(Pace):
    """A live room."""

    minds_presence = True

    def __init__(self, setup: Setup) -> None:
        self.phase = Phase.WAITING
        self._size = len(setup.challenge.entries)
        self._allowed = 1000 * setup.seconds
        self._started = self._resumed = self._paused_for = 0
        self._starting_event = 0

    def word_for(self, seat: Seat, progress: Progress, skipping: Container[int] = ()) -> int:
        may_play = self.phase is Phase.PLAYING and seat.first_word <= self.word
        return self.word if may_play and progress.finished < self.word else 0

    def takes_a_late_answer(self, seat: Seat, progress: Progress, word: int) -> bool:
        latest = self.word - 1 if self.phase is Phase.PLAYING else self.word
        has_gone_on = max(progress.finished, progress.moved_on) > word
        return word == latest >= max(1, seat.first_word) and not has_gone_on

    def has_begun(self, seat: Seat, progress: Progress) -> bool:
        was_there = seat.is_here or progress.moved_on == self.word
        return was_there and bool(self.word_for(seat, progress))

    def accepts(self, proposal: Event) -> bool:
        match proposal.kind:
            case EventKind.STARTED:
                return (
                    self.phase in (Phase.WAITING, Phase.BETWEEN) and proposal.word == self.word + 1
                )
            case EventKind.SKIPPED:
                return self.phase is Phase.PLAYING and proposal.word == self.word
            case EventKind.UNHEARD:
                return self.phase is Phase.PLAYING and proposal.word == self.word and self.is_heard
            case EventKind.PAUSED:
                return self.phase is Phase.PLAYING
            case EventKind.CLOSED:
                return self.phase is not Phase.OVER
            case EventKind.CONTINUED:
                return self.phase is Phase.OVER and not self.successor
            case EventKind.FOLLOWED:
                return self.phase is Phase.WAITING and not self.predecessor
        return False

    def apply(self, event: Event) -> None:
        match event.kind:
            case EventKind.STARTED:
                self.phase, self.word, self.finders = Phase.PLAYING, event.word, []
                self._started, self._resumed, self._paused_for = event.at, event.at, 0
                self.deadline = event.at + self._allowed if self._allowed else None
                self.ended_by, self._starting_event, self.is_heard = None, event.number, True
            case EventKind.UNHEARD:
                self.is_heard = False
            case EventKind.PAUSED:
                self._resumed = event.at
                self._paused_for += int(event.text)
                if self.deadline:
                    self.deadline += int(event.text)
            case EventKind.SKIPPED | EventKind.TIMED_OUT | EventKind.ALL_DONE:
                self.phase = Phase.OVER if self.word == self._size else Phase.BETWEEN
                self.deadline, self.ended_by = None, event.kind
            case EventKind.CLOSED:
                self.ended_by = self.ended_by or event.kind
                self.phase, self.deadline = Phase.OVER, None
            case EventKind.CONTINUED:
                self.successor = event.text
            case EventKind.FOLLOWED:
                self.predecessor = event.text
            case EventKind.FINISHED if event.word == self.word and Score.read(event.text).found:
                self.finders = [*self.finders, event.player]

    def last_spent(self, finished: int) -> int:
        return finished - 1

    def ending(self, seated: Seated) -> Event | None:
        if self.phase is not Phase.PLAYING:
            return None
        all_done = self._when_all_are_done(seated)
        if all_done is not None and (self.deadline is None or all_done < self.deadline):
            return Event(EventKind.ALL_DONE, word=self.word, at=all_done)
        return (
            Event(EventKind.TIMED_OUT, word=self.word, at=self.deadline) if self.deadline else None
        )

    def had_its_time(self, seat: Seat, now: int) -> bool:
        away = seat.away_since(self._started)
        return seat.is_here and away <= min(WAIT_FOR_THE_DROPPED, (now - self._started) // 3)

    def is_a_latecomer(self, seat: Seat) -> bool:
        is_under_way = self.phase in (Phase.PLAYING, Phase.BETWEEN)
        return is_under_way and seat.arrival > self._starting_event

    def speed(self, at: int) -> tuple[int, int]:
        return max(0, POINTS_FOR_SPEED - len(self.finders)), at - self._started - self._paused_for

    def _when_all_are_done(self, seated: Seated) -> int | None:
        """None while someone who is here is guessing, or nobody is here."""
        moment, anyone_here = self._started, False
        for seat, progress in seated:
            is_guessing = self.word_for(seat, progress)
            if is_guessing and seat.is_here:
                return None
            anyone_here = anyone_here or seat.is_here
            if is_guessing and seat.presence is Presence.DROPPED and seat.since >= self._started:
                moment = max(moment, max(seat.since, self._resumed) + WAIT_FOR_THE_DROPPED)
        return moment if anyone_here else None


PACES: dict[str, type[Together | EachTheirOwn]] = {LIVE: Together, HOMEWORK: EachTheirOwn}
