"""Who may do what in a room. The store asks this in the transaction that would do it."""

from hangman_cli.classroom.rooms.rules.events import MOVES, Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.game.sentence import Refused, Sentence

ONLY_THE_HOST = Sentence("Only the host can do that.")
KNOWS_THE_WORDS = Sentence("You can play only when the game has chosen the words.")

# Each for their own seat.
PLAYERS = MOVES - {EventKind.COLLECTED} | {EventKind.JOINED, EventKind.LEFT, EventKind.PUT_OFF}
HOSTS = frozenset(
    {
        EventKind.STARTED,
        EventKind.SKIPPED,
        EventKind.UNHEARD,
        EventKind.CLOSED,
        EventKind.REOPENED,
        EventKind.CONTINUED,
        EventKind.FOLLOWED,
        EventKind.REMOVED,
        EventKind.READMITTED,
        EventKind.LOCKED,
        EventKind.UNLOCKED,
    }
)


def depends_on_the_desk(proposal: Event) -> bool:
    return proposal.kind in HOSTS or proposal.kind is EventKind.JOINED


def check(proposal: Event, player: str, is_host: bool, setup: Setup) -> None:
    """Refuses an event that its author may not make. A host is whoever holds the room's desk."""
    if proposal.kind is EventKind.JOINED and is_host and not setup.drawn_from:
        raise Refused(KNOWS_THE_WORDS)
    is_own = proposal.kind in PLAYERS and proposal.player == player
    if not (is_own or (is_host and proposal.kind in HOSTS)):
        raise Refused(ONLY_THE_HOST)
