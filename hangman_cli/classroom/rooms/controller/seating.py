"""The commands that change who is in a room, live or homework."""

from contextlib import suppress
from typing import NoReturn

from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.roster import named
from hangman_cli.game.controller import identity, mode_table
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Show
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.sentence import Refused
from hangman_cli.game.view.sentences import rooms as said


def _kick(visitor: RoomSession, name: str) -> Dialogue[Reply]:
    seat = named(visitor.race.roster.seats, name)
    if not seat or seat.player == visitor.player:
        raise Refused(said.NO_SUCH_PLAYER)
    yield from visitor.act(Event(EventKind.REMOVED, seat.player))
    return [said.WAS_REMOVED]


def _unkick(visitor: RoomSession, name: str) -> Dialogue[Reply]:
    """With no name, whoever was removed last."""
    removed = visitor.race.roster.removed
    seat = named(removed, name) if name else next(reversed(removed.values()), None)
    if not seat:
        raise Refused(said.NOT_REMOVED)
    yield from visitor.act(Event(EventKind.READMITTED, seat.player))
    return [said.READMITTED(name=seat.name)]


def _not_you(visitor: RoomSession, _: str) -> Dialogue[NoReturn]:
    yield Show([], fresh=True)
    with suppress(BackToMenu):
        yield from identity.hand_over(visitor.session)
    raise GoTo(mode_table.ROOM._replace(argument=visitor.code))


KICK: Command[RoomSession] = Command(
    "/kick", said.KICK, said.KICK_DOES, _kick, usage=said.KICK_USAGE
)
UNKICK: Command[RoomSession] = Command(
    "/unkick",
    said.UNKICK,
    said.UNKICK_DOES,
    _unkick,
    listed=lambda visitor: bool(visitor.race.roster.removed),
    usage=said.UNKICK_USAGE,
    needs_its_argument=False,
)
NOT_YOU: Command[RoomSession] = Command("/notyou", said.NOT_YOU, said.NOT_YOU_DOES, _not_you)
