"""Who is in a room, who is away, and who has been removed."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import name_key

MAX_PLAYERS = 200
SEATS_A_DEVICE = 50  # More than a class that shares one computer.

ABSENCES_KEPT = 10

REMOVED = Sentence("The host has removed you from this room.")
FULL = Sentence("This room is full: it holds {most} players.")(most=MAX_PLAYERS)
DEVICE_IS_FULL = Sentence("One device can add at most {most} players to a room.")(
    most=SEATS_A_DEVICE
)


class Presence(Enum):
    HERE = auto()
    DROPPED = auto()
    LEFT = auto()


class Seat:
    """One player's place in a room."""

    def __init__(self, event: Event) -> None:
        self.player = event.player
        self.name = event.text
        self.first_word = event.word
        self.arrival = event.number
        self.devices: list[str] = []  # The first is where the seat was taken.
        self.server = ""
        self.presence = Presence.LEFT
        self.since = 0  # When its presence last changed.
        self.absences: list[tuple[int, int]] = []  # The latest few: when each began and ended.
        self.zone = ""

    @property
    def is_here(self) -> bool:
        return self.presence is Presence.HERE

    def away_since(self, moment: int) -> int:
        """For how many milliseconds it has been empty since then."""
        return sum(max(0, back - max(left, moment)) for left, back in self.absences)


class Bar(NamedTuple):
    player: str  # Whose removal it came with.
    device: str
    at: int


class Roster:
    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {}  # By player, in order of arrival.
        self.removed: dict[str, Seat] = {}
        self.bars: list[Bar] = []
        self.locked = False
        # Each player's first event. It is kept when a seat is freed, so every copy has the same.
        self.numbers: dict[str, int] = {}

    def here(self) -> Iterator[Seat]:
        return (seat for seat in self.seats.values() if seat.is_here)

    def refusal(self, player: str, name: str, device: str, known_since: int) -> Sentence | None:
        """Why this player cannot come in. ``known_since`` is when they first used the device."""
        if player in self.seats:
            return None
        if player in self.removed or named(self.removed, name):
            return REMOVED
        if any(bar.device == device and bar.at <= known_since for bar in self.bars):
            return Sentence(
                "The host has removed a player at this device, so it can add no new names."
            )
        if self.locked:
            return Sentence("The host has locked this room.")
        if len(self.seats) >= MAX_PLAYERS:
            return FULL
        from_there = [seat for seat in self.seats.values() if seat.devices[:1] == [device]]
        return DEVICE_IS_FULL if len(from_there) >= SEATS_A_DEVICE else None

    def told_apart(self, player: str, name: str) -> str:
        """The name, with a number after it if another seat has it already."""
        others = (*self.seats.values(), *self.removed.values())
        taken = {name_key(seat.name) for seat in others if seat.player != player}
        if name_key(name) not in taken:
            return name
        numbered = (f"{name} {number}" for number in count(2))
        return next(each for each in numbered if name_key(each) not in taken)

    def apply(self, event: Event) -> None:
        seat = self.seats.get(event.player)
        if event.kind in (EventKind.JOINED, EventKind.REMOVED):
            self.numbers.setdefault(event.player, event.number)
        match event.kind:
            case EventKind.JOINED:
                self._join(self.seats.setdefault(event.player, Seat(event)), event)
            case EventKind.LEFT if seat:
                seat.presence, seat.since = Presence.LEFT, event.at
            case EventKind.DROPPED if seat:
                seat.presence, seat.since = Presence.DROPPED, event.at
            case EventKind.REMOVED:
                self.removed[event.player] = seat or Seat(event)
                self.free(event.player)
                self.removed[event.player].presence = Presence.LEFT
            case EventKind.BARRED:
                self.bars.append(Bar(event.player, event.device, event.at))
            case EventKind.READMITTED:
                self.seats[event.player] = self.removed.pop(event.player)
                self.bars = [bar for bar in self.bars if bar.player != event.player]
            case EventKind.ERASED:
                self._erase(event.word)
            case EventKind.LOCKED | EventKind.UNLOCKED:
                self.locked = event.kind is EventKind.LOCKED

    def free(self, player: str) -> None:
        self.seats.pop(player, None)

    def _erase(self, number: int) -> None:
        for player in [player for player, each in self.numbers.items() if each == number]:
            self.free(player)
            self.removed.pop(player, None)
            del self.numbers[player]

    def _join(self, seat: Seat, event: Event) -> None:
        seat.name, seat.server = event.text, event.server
        seat.first_word = max(seat.first_word, event.word)
        if event.device not in seat.devices:
            seat.devices.append(event.device)
        seat.zone = event.zone
        if not seat.is_here:
            seat.absences = [*seat.absences[-ABSENCES_KEPT:], (seat.since, event.at)]
            seat.presence, seat.since = Presence.HERE, event.at


def named(seats: dict[str, Seat], name: str) -> Seat | None:
    wanted = name_key(" ".join(name.split()))
    return next((seat for seat in seats.values() if name_key(seat.name) == wanted), None)
