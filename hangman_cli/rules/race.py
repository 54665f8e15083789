"""A room's game, rebuilt by replaying its events.

Any server can rebuild any room. An event that does not fit when its turn comes, such as a guess
after the word has ended, changes nothing: so servers need agree on nothing but the order.
"""

from enum import Enum, auto
from typing import NamedTuple

from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.model.text import name_key
from hangman_cli.rules.attempt import Attempt, Practice, Slot, Terms
from hangman_cli.rules.challenge import Challenge
from hangman_cli.rules.scoring import Outcome

MAX_PLAYERS = 200
MAX_HOMEWORK_WORDS = 200
DEFAULT_SECONDS, MAX_SECONDS = 90, 3600
MAX_TITLE = 60

FOUND_POINTS, LIFE_POINTS = 1000, 500
FASTEST_POINTS = 9  # One fewer for each later finder. Over 50 words that is still less than a life.

REMOVED = Sentence("The host has removed you from this room.")
FULL = Sentence("This room is full: it holds {most} players.")(most=MAX_PLAYERS)


class Kind(Enum):
    JOINED = auto()  # text: the name
    LEFT = auto()
    STARTED = auto()
    GUESSED = auto()  # text: the letter
    ANSWERED = auto()  # text: the whole answer
    HINTED = auto()  # text: the letter
    GAVE_UP = auto()
    ENDED = auto()  # The word: by the clock, or by the host.
    KICKED = auto()
    PAUSED = auto()  # text: since when
    CLOSED = auto()
    REOPENED = auto()
    CONTINUED = auto()  # text: the code of the room that the players go on to


class Event(NamedTuple):
    kind: Kind
    player: str = ""
    word: int = 0  # Counted from 1.
    text: str = ""
    connection: str = ""
    at: int = 0  # In milliseconds.


class Phase(Enum):
    WAITING = auto()
    PLAYING = auto()
    BETWEEN = auto()
    OVER = auto()


class Setup(NamedTuple):
    challenge: Challenge
    title: str = ""
    homework: bool = False
    seconds: int = DEFAULT_SECONDS  # For each word; 0 is no clock.
    sender: str = ""  # Who set this word for a friend.
    drawn_from: tuple[str, str] | None = None  # The difficulty and category, if the game chose.


class Mark:
    """How one player did on one word."""

    __slots__ = ("found", "hints", "misses", "over")

    def __init__(self) -> None:
        self.found = self.over = False
        self.misses = self.hints = 0


class Seat:
    def __init__(self, name: str, lives: int) -> None:
        self.name = name
        self.connection = ""  # The latest; empty once the player has left.
        self.points = 0
        self.milliseconds = 0  # Spent on the words found.
        self.marks: dict[int, Mark] = {}  # By word.
        self.attempt: Attempt | None = None  # At the latest word; earlier ones are only marks.
        self.word = 0
        self.lives, self.blanks = lives, 0

    @property
    def finished(self) -> int:
        return sum(mark.over for mark in self.marks.values())

    def outcomes(self) -> tuple[Outcome, ...]:
        ended = (mark for mark in self.marks.values() if mark.over)
        return tuple(Outcome(mark.found, mark.misses, bool(mark.hints)) for mark in ended)


class Race:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.size = len(setup.challenge.entries)
        self.phase = Phase.PLAYING if setup.homework else Phase.WAITING
        self.word = 0  # The live word, from 1.
        self.seats: dict[str, Seat] = {}
        self.kicked: dict[str, str] = {}  # Each one's name.
        self.finders: list[Seat] = []  # Of the live word, in order.
        self.successor = ""
        self.events = 0
        self._began = self._paused_until = 0  # A pause moves the beginning on.
        self._standings: list[Seat] | None = None

    @property
    def deadline(self) -> int | None:
        timed = self.phase is Phase.PLAYING and self.setup.seconds and not self.setup.homework
        return self._began + 1000 * self.setup.seconds if timed else None

    def standings(self) -> list[Seat]:
        if self._standings is None:
            self._standings = sorted(
                self.seats.values(),
                key=lambda it: (-it.points, it.milliseconds, it.blanks, -it.lives),
            )
        return self._standings

    def refusal(self, player: str, name: str) -> Sentence | None:
        """Why this player cannot come in. A browser is what comes before the / in a player."""
        browser = player.partition("/")[0]
        if any(other.partition("/")[0] == browser for other in self.kicked):
            return REMOVED
        if player in self.seats:
            return None
        if name_key(name) in map(name_key, self.kicked.values()):
            return REMOVED
        return FULL if len(self.seats) >= MAX_PLAYERS else None

    def word_for(self, seat: Seat) -> int:
        """The word that this player is to guess at, or else 0."""
        word = seat.finished + 1 if self.setup.homework else self.word
        is_open = self.phase is Phase.PLAYING and word <= self.size
        return word if is_open and not (word in seat.marks and seat.marks[word].over) else 0

    def attempt(self, seat: Seat | None, word: int) -> Attempt:
        if seat and seat.attempt and seat.word == word:
            return seat.attempt
        challenge = self.setup.challenge
        terms = Terms("", "", "", Slot.PRACTICE, clue=challenge.entries[word - 1].clue)
        return Attempt(challenge.round(word - 1), terms, Practice.CHALLENGE)

    def apply(self, event: Event) -> None:
        self.events += 1
        self._standings = None
        seat = self.seats.get(event.player)
        match event.kind:
            case Kind.JOINED:
                self._join(event)
            case Kind.LEFT if seat and seat.connection == event.connection:
                seat.connection = ""
            case Kind.KICKED if seat:
                self.kicked[event.player] = self.seats.pop(event.player).name
                self.finders = [each for each in self.finders if each is not seat]
            case Kind.STARTED if self.phase in (Phase.WAITING, Phase.BETWEEN):
                self._start(event)
            case Kind.GUESSED | Kind.ANSWERED | Kind.HINTED | Kind.GAVE_UP if seat:
                self._move(seat, event)
            case Kind.ENDED if event.word == self.word and not self.setup.homework:
                self._end_word()
            case Kind.PAUSED if self.deadline:
                self._began += max(0, event.at - max(int(event.text), self._paused_until))
                self._paused_until = max(self._paused_until, event.at)
            case Kind.CLOSED:
                self._end_word()
                self.phase = Phase.OVER
            case Kind.REOPENED if self.setup.homework:
                self.phase = Phase.PLAYING
            case Kind.CONTINUED if self.phase is Phase.OVER:
                self.successor = self.successor or event.text
        if self._all_have_finished():
            self._end_word()

    def _join(self, event: Event) -> None:
        if self.refusal(event.player, event.text):
            return
        if event.player not in self.seats:
            if self.phase is Phase.OVER:
                return
            self.seats[event.player] = Seat(
                self._told_apart(event.text), self.setup.challenge.lives
            )
        seat = self.seats[event.player]
        seat.connection = event.connection
        if not self.setup.homework and self.phase is Phase.PLAYING:
            self._begin(seat, self.word)

    def _told_apart(self, name: str) -> str:
        taken = {name_key(seat.name) for seat in self.seats.values()}
        names = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
        return next(each for each in names if name_key(each) not in taken)

    def _start(self, event: Event) -> None:
        if event.word == self.word + 1:
            self.phase, self.word, self.finders = Phase.PLAYING, event.word, []
            self._began = self._paused_until = event.at
            for seat in self.seats.values():
                if seat.connection:
                    self._begin(seat, self.word)

    def _begin(self, seat: Seat, word: int) -> Attempt:
        seat.attempt = attempt = self.attempt(seat, word)
        seat.word, seat.lives, seat.blanks = word, attempt.round.lives, attempt.round.blanks
        seat.marks.setdefault(word, Mark())
        return attempt

    def _move(self, seat: Seat, event: Event) -> None:
        if (
            not event.word
            or event.word != self.word_for(seat)
            or event.at > (self.deadline or event.at)
        ):
            return
        attempt = self._begin(seat, event.word)
        round, mark = attempt.round, seat.marks[event.word]
        try:
            if event.kind is Kind.GAVE_UP:
                attempt.gave_up = True
            elif event.kind is not Kind.HINTED:
                read = round.read_letter if event.kind is Kind.GUESSED else round.read_answer
                mark.misses += not attempt.play(read(event.text))
            elif event.text not in attempt.hinted:
                attempt.hinted.append(event.text)
        except Refused:  # The same guess twice, as when its first answer was lost.
            return
        seat.lives, seat.blanks = round.lives, round.blanks
        mark.found, mark.over, mark.hints = round.won, attempt.over, len(attempt.hinted)
        if round.won:
            seat.points += FOUND_POINTS + LIFE_POINTS * round.lives
            if not self.setup.homework:
                seat.points += max(0, FASTEST_POINTS - len(self.finders))
                seat.milliseconds += event.at - self._began
                self.finders.append(seat)

    def _all_have_finished(self) -> bool:
        if self.setup.homework or self.phase is not Phase.PLAYING:
            return False
        present = (seat for seat in self.seats.values() if seat.connection)
        first = next(present, None)
        return (
            first is not None and not self.word_for(first) and not any(map(self.word_for, present))
        )

    def _end_word(self) -> None:
        if self.phase is Phase.PLAYING and not self.setup.homework:
            self.phase = Phase.OVER if self.word == self.size else Phase.BETWEEN
            for seat in self.seats.values():
                if self.word in seat.marks:
                    seat.marks[self.word].over = True

    def hardest_first(self) -> list[int]:
        """The words that anyone has begun: by the share who missed each, then by its misses."""

        def hardness(word: int) -> tuple[float, float]:
            marks = [seat.marks[word] for seat in self.seats.values() if word in seat.marks]
            missed = sum(mark.over and not mark.found for mark in marks)
            return -missed / len(marks), -sum(mark.misses for mark in marks) / len(marks)

        return sorted(
            sorted({word for seat in self.seats.values() for word in seat.marks}), key=hardness
        )

    def most_missed(self) -> list[int]:
        """Those that someone did not find; failing any, those that cost a life."""
        marks = [(word, mark) for seat in self.seats.values() for word, mark in seat.marks.items()]
        missed = {word for word, mark in marks if mark.over and not mark.found}
        hard = missed or {word for word, mark in marks if mark.misses}
        return [word for word in self.hardest_first() if word in hard]
