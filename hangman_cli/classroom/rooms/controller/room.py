"""The way into a room. A room keeps its own games, so nothing is dealt."""

from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from hangman_cli.classroom.rooms.controller import door, homework, live, seating, setups, teacher
from hangman_cli.classroom.rooms.controller.room_session import Ejected, RoomSession, entering
from hangman_cli.classroom.rooms.requests import Entered
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE, Setup
from hangman_cli.classroom.sentences import ROOMS_TITLE
from hangman_cli.classroom.session import ROOM
from hangman_cli.game.controller import player, prompts
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit, Show
from hangman_cli.game.controller.mode import GoTo, Mode
from hangman_cli.game.controller.round.loop import one_round
from hangman_cli.game.controller.session import Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Question

# A room's code; a room to open; or the dialogue that asks for one of those.
WayIn = str | Setup | Callable[[Session], Dialogue[str | Setup]]


def deal(session: Session, way_in: WayIn) -> Dialogue[NoReturn]:
    try:
        entered, name = (yield from _enter(session, way_in)), ""
        yield from door.pass_through(session, entered)
        while True:
            visitor = RoomSession(session, entered, name)
            successor = yield from _visit(visitor)
            entered, name = (yield from _enter(session, successor)), visitor.name
    except (BackToMenu, GoTo, Quit, Refused):
        yield from player.choose(session, ROOM, "")
        raise


def _enter(session: Session, way_in: WayIn) -> Dialogue[Entered]:
    if callable(way_in):
        way_in = yield from way_in(session)
    if isinstance(way_in, Setup):
        return Entered((yield from setups.open_room(session, way_in)), is_host=True)
    return (yield from entering(session, way_in).ask())


def ask_code(session: Session) -> Dialogue[str]:
    """Asks until a code opens a room."""
    while code := (
        yield from prompts.ask(Question(Sentence("Room code (Enter for the menu):")), str.strip)
    ):
        try:
            return (yield from _enter(session, code)).room.code
        except Refused as refusal:
            yield Show([refusal.reason])
    raise BackToMenu


def ask_word_for_a_friend(session: Session) -> Dialogue[Setup]:
    entry = yield from prompts.ask_entry()
    return setups.of_entries(session, [entry], pace=HOMEWORK, sender=session.player.name)


def _meet_a_newcomer(session: Session, way_in: WayIn) -> Dialogue[None]:
    if isinstance(way_in, str):
        with suppress(Refused, BackToMenu):  # Dealing says why, once they have a name.
            yield from door.pass_through(session, (yield from _enter(session, way_in)))


def _visit(visitor: RoomSession) -> Dialogue[str]:
    """Returns the code of the room to go on to."""
    yield from player.choose(visitor.session, ROOM, visitor.code)
    while True:
        if visitor.plays:
            yield from visitor.take_a_seat()
        try:
            if visitor.race.setup.pace == LIVE:
                return (yield from _attend(visitor))
            if visitor.is_host:
                yield from teacher.oversee(visitor)
            raise GoTo((yield from homework.do(visitor)))
        except Ejected as ejected:
            if visitor.player not in visitor.race.roster.removed or visitor.room.gone:
                raise Refused(ejected.reason) from None
        yield from seating.wait_outside(visitor)


def _attend(visitor: RoomSession) -> Dialogue[str]:
    try:
        return (yield from live.attend(visitor))
    except (BackToMenu, GoTo, Quit):
        if visitor.seat:
            with suppress(Refused):  # One can leave while the store is down.
                yield from visitor.act(Event(EventKind.LEFT, visitor.player))
        raise


MODE = Mode("room", deal, one_round, lambda _: ROOMS_TITLE, meets_a_newcomer=_meet_a_newcomer)
