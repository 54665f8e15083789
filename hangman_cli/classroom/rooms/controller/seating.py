"""The commands that change who is in a room, live or homework."""

from contextlib import suppress
from typing import NoReturn

from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import Company, News, SeeRoom
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.roster import REMOVED, named
from hangman_cli.classroom.rooms.rules.setup import LIVE
from hangman_cli.game.controller import identity
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import Ask, BackToMenu, Dialogue, Show
from hangman_cli.game.controller.mode import GoTo
from hangman_cli.game.controller.session import Choice
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import BACK, ENTER_FOR_MENU
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.page import Heading


def wait_outside(visitor: RoomSession) -> Dialogue[None]:
    """Keeps a removed player's screen waiting, and returns if the host lets them back."""
    question = Question(ENTER_FOR_MENU, (Button("", BACK, BACK),), only_commands=True)
    yield visitor.session.screen(Heading([visitor.name]), "", REMOVED._replace(tone="notice"), "")
    while visitor.player in visitor.race.roster.removed:
        company = Company(visitor.room, visitor.player, 0, (), is_host=False)
        answer: str | News = yield from Ask(question, company).ask()
        if not isinstance(answer, News):
            raise BackToMenu
        visitor.room, question = (
            (yield from SeeRoom(visitor.code).ask()),
            question._replace(continued=True),
        )


def _kick(visitor: RoomSession, name: str) -> Dialogue[Reply]:
    seat = named(visitor.race.roster.seats, name)
    if not seat or seat.player == visitor.player:
        raise Refused("Nobody here has that name.")
    yield from visitor.act(Event(EventKind.REMOVED, seat.player))
    return [Sentence("That player has been removed. /unkick undoes it.")]


def _unkick(visitor: RoomSession, name: str) -> Dialogue[Reply]:
    """Lets a removed player back: by default, whoever was removed last."""
    removed = visitor.race.roster.removed
    seat = named(removed, name) if name else next(reversed(removed.values()), None)
    if not seat:
        raise Refused("Nobody of that name has been removed.")
    yield from visitor.act(Event(EventKind.READMITTED, seat.player))
    return [Sentence("{name} may come back, and has their results again.")(name=seat.name)]


def _in_mid_game(visitor: RoomSession) -> Sentence | None:
    """Asks first in a live game, where a word's end can put this button under a finger."""
    is_under_way = visitor.phase in (Phase.PLAYING, Phase.BETWEEN)
    is_live = visitor.race.setup.pace == LIVE
    return Sentence("Leave this game, and give another name?") if is_live and is_under_way else None


def _not_you(visitor: RoomSession, _: str) -> Dialogue[NoReturn]:
    yield Show([], fresh=True)
    with suppress(BackToMenu):
        # A class's room asks who is next at its door.
        yield from (identity.sign_out if visitor.room.door else identity.hand_over)(visitor.session)
    raise GoTo(Choice("room", visitor.code))


KICK: Command[RoomSession] = Command(
    "/kick",
    Sentence("Remove a player"),
    Sentence("remove a player"),
    _kick,
    usage=Sentence("/kick NAME"),
)
UNKICK: Command[RoomSession] = Command(
    "/unkick",
    Sentence("Let a player back"),
    Sentence("undo a removal"),
    _unkick,
    listed=lambda visitor: bool(visitor.race.roster.removed),
    usage=Sentence("/unkick NAME"),
    needs_its_argument=False,
)
NOT_YOU: Command[RoomSession] = Command(
    "/notyou", Sentence("Not you?"), Sentence("give another name"), _not_you, confirm=_in_mid_game
)
