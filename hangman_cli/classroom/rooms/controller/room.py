"""The way into a room, and the menu of rooms. A room keeps its own games, so nothing is dealt."""

from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from hangman_cli.classroom.rooms.controller import homework, live, setups, teacher
from hangman_cli.classroom.rooms.controller.room_session import Ejected, RoomSession
from hangman_cli.classroom.rooms.requests import Entered, EnterRoom
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, LIVE, Setup
from hangman_cli.classroom.sentences import ROOMS_TITLE
from hangman_cli.game.controller import player, prompts, setting_table
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit, Show
from hangman_cli.game.controller.mode import GoTo, Mode
from hangman_cli.game.controller.mode_table import RoomWay
from hangman_cli.game.controller.round.loop import one_round
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.context import Text
from hangman_cli.game.view.page import Heading

Way = Callable[[Session], Dialogue[Entered]]
WayIn = str | Setup | Entry | RoomWay | None  # A string is a room's code.


def deal(session: Session, way_in: WayIn) -> Dialogue[NoReturn]:
    try:
        entered = yield from _enter(session, way_in)
        while True:
            successor = yield from _visit(RoomSession(session, entered))
            entered = yield from _enter(session, successor)
    except (BackToMenu, GoTo, Quit, Refused):
        yield from player.choose(session, setting_table.ROOM, "")
        raise


def _enter(session: Session, way_in: WayIn) -> Dialogue[Entered]:
    device = session.world.device
    match way_in:
        case str(code):
            return (yield from EnterRoom(code, device=device).ask())
        case Setup():
            return Entered((yield from setups.open_room(session, way_in)), is_host=True)
        case RoomWay():
            _, way = _WAYS[way_in.value]
            return (yield from way(session))
        case Entry():
            return (yield from _for_a_friend(session, way_in))
    way = yield from prompts.submenu(session, ROOMS_TITLE, _WAYS)
    return (yield from way(session))


def _visit(visitor: RoomSession) -> Dialogue[str]:
    """Returns the code of the room to go on to."""
    yield from player.choose(visitor.session, setting_table.ROOM, visitor.code)
    if visitor.plays:
        yield from visitor.take_a_seat()
    try:
        if visitor.race.setup.pace == LIVE:
            return (yield from _attend(visitor))
        if visitor.is_host:
            yield from teacher.oversee(visitor)
        raise GoTo((yield from homework.do(visitor)))
    except Ejected as ejected:
        raise Refused(ejected.reason) from None


def _attend(visitor: RoomSession) -> Dialogue[str]:
    try:
        return (yield from live.attend(visitor))
    except (BackToMenu, GoTo, Quit):
        if visitor.seat:
            with suppress(Refused):  # One can leave while the store is down.
                yield from visitor.act(Event(EventKind.LEFT, visitor.player))
        raise


def _by_code(session: Session) -> Dialogue[Entered]:
    while code := (
        yield from prompts.ask(Question(Sentence("Room code (Enter for the menu):")), str.strip)
    ):
        try:
            return (yield from _enter(session, code))
        except Refused as refusal:
            yield Show([refusal.reason])
    raise BackToMenu


def _host(session: Session) -> Dialogue[Entered]:
    return (yield from _enter(session, (yield from setups.live(session))))


def _for_a_friend(session: Session, entry: Entry | None = None) -> Dialogue[Entered]:
    setup = setups.of_entries(session, [entry or (yield from prompts.ask_entry())])
    return (yield from _enter(session, setup._replace(pace=HOMEWORK, sender=session.player.name)))


def _to_the_desk(session: Session) -> Dialogue[NoReturn]:
    yield session.screen(Heading([ROOMS_TITLE]), "", *teacher.way_to_the_desk(session), "")
    yield from prompts.pause()
    raise BackToMenu


_WAYS: dict[str, tuple[Text, Way]] = {
    RoomWay.JOIN.value: (Sentence("Join with a code"), _by_code),
    RoomWay.HOST.value: (Sentence("Host a live room"), _host),
    RoomWay.SET_HOMEWORK.value: (Sentence("Set homework"), _to_the_desk),
    RoomWay.FOR_A_FRIEND.value: (Sentence("Set a friend a word"), _for_a_friend),
    RoomWay.MINE.value: (Sentence("Your rooms and homework"), _to_the_desk),
}

MODE = Mode("room", deal, one_round, lambda _: ROOMS_TITLE)
