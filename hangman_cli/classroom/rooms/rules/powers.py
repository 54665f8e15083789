"""Who may do what in a room. The store asks this in the transaction that would do it."""

from hangman_cli.classroom.rooms.rules.events import MOVES, Event, Kind
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.sentence import Refused, Sentence

ONLY_THE_HOST = Sentence("Only the host can do that.")
KNOWS_THE_WORDS = Sentence("You can play only when the game has chosen the words.")

PLAYERS = MOVES | {Kind.JOINED, Kind.LEFT}  # Each for their own seat.
HOSTS = frozenset(
    {
        Kind.STARTED,
        Kind.SKIPPED,
        Kind.CLOSED,
        Kind.REOPENED,
        Kind.CONTINUED,
        Kind.FOLLOWED,
        Kind.REMOVED,
        Kind.READMITTED,
        Kind.LOCKED,
        Kind.UNLOCKED,
    }
)


def depends_on_the_desk(wish: Event) -> bool:
    return wish.kind in HOSTS or wish.kind is Kind.JOINED


def check(wish: Event, player: str, is_host: bool, setup: Setup) -> None:
    """``is_host`` is true if the device is signed in to the room's desk. No name can make it so."""
    if wish.kind is Kind.JOINED and is_host and not setup.drawn_from:
        raise Refused(KNOWS_THE_WORDS)
    is_own = wish.kind in PLAYERS and wish.player == player
    if not (is_own or (is_host and wish.kind in HOSTS)):
        raise Refused(ONLY_THE_HOST)
