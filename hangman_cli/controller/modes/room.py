"""The way into a room, and the menu of rooms. A room keeps its own games, so nothing is dealt."""

from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from hangman_cli.controller import player, prompts
from hangman_cli.controller.dialogue import BackToMenu, Dialogue, Quit, Show
from hangman_cli.controller.mode import GoTo, Mode
from hangman_cli.controller.rooms import homework, live, setups, teacher
from hangman_cli.controller.rooms.presence import Presence
from hangman_cli.controller.rooms.requests import EnterRoom, ListMine, OpenRoom, Room
from hangman_cli.controller.round.loop import one_round
from hangman_cli.controller.session import Session
from hangman_cli.model.sentence import Refused
from hangman_cli.rules.entry import Entry
from hangman_cli.rules.race import Kind, Phase, Setup
from hangman_cli.storage.room_requests import Listed
from hangman_cli.view.asking import Question
from hangman_cli.view.look import Text
from hangman_cli.view.sentences import rooms as said

Way = Callable[[Session], Dialogue[Room]]


def deal(
    session: Session, way_in: str | Room | Setup | Entry | EnterRoom | None
) -> Dialogue[NoReturn]:
    try:
        room = yield from _room(session, way_in)
        while True:
            room = yield EnterRoom((yield from _visit(Presence(session, room))))
    except (BackToMenu, GoTo, Quit, Refused):
        yield from player.remember(session, session.settings._replace(room=""))
        raise


def _room(
    session: Session, way_in: str | Room | Setup | Entry | EnterRoom | None
) -> Dialogue[Room]:
    room: Room
    match way_in:
        case Room():
            room = way_in
        case str(code):
            room = yield EnterRoom(code)
        case Setup():
            room = yield OpenRoom(way_in, session.player)
        case Entry():
            room = yield from _for_a_friend(session, way_in)
        case EnterRoom():
            room = yield from _from_the_missed(session, (yield way_in))
        case None:
            room = yield from (yield from prompts.submenu(session, said.ROOMS_TITLE, _WAYS))(
                session
            )
    return room


def _visit(me: Presence) -> Dialogue[str]:
    session, race = me.session, me.race
    yield from player.remember(session, session.settings._replace(room=me.room.code))
    try:
        if not me.is_host or me.seat:
            yield from me.take_a_seat()
        if race.setup.homework:
            yield from teacher.oversee(me) if me.is_host else homework.do(me)
        return (yield from live.attend(me))
    except (BackToMenu, GoTo, Quit):
        with suppress(Refused):  # Leaving needs no database.
            if me.is_host and race.phase is Phase.OVER and not race.setup.homework:
                yield from me.act(Kind.CLOSED)
            elif me.seat and not race.setup.homework:
                yield from me.act(Kind.LEFT)
        raise


def _by_code(session: Session) -> Dialogue[Room]:
    while code := (yield from prompts.ask(Question(said.CODE), str.strip)):
        try:
            room: Room = yield EnterRoom(code)
            return room
        except Refused as refusal:
            yield Show([refusal.reason])
    raise BackToMenu


def _host(session: Session) -> Dialogue[Room]:
    return (yield from _room(session, (yield from setups.live(session))))


def _set_homework(session: Session) -> Dialogue[Room]:
    return (yield from _room(session, (yield from setups.homework(session))))


def _for_a_friend(session: Session, entry: Entry | None = None) -> Dialogue[Room]:
    setup = setups.of_entries(session, [entry or (yield from prompts.ask_entry())])
    return (yield from _room(session, setup._replace(homework=True, sender=session.player.name)))


def _from_the_missed(session: Session, earlier: Room) -> Dialogue[Room]:
    race, challenge = earlier.race, earlier.race.setup.challenge
    entries = tuple(challenge.entries[word - 1] for word in race.most_missed())
    if not entries:
        raise Refused(said.NOTHING_MISSED)
    setup = race.setup._replace(
        challenge=challenge._replace(entries=entries), homework=True, sender=""
    )
    return (yield from _room(session, setup))


def _mine(session: Session) -> Dialogue[Room]:
    mine: list[Listed] = yield ListMine(session.player)
    if not mine:
        raise Refused(said.NO_HOMEWORK)
    choices: list[tuple[Text, str]] = [
        (said.CLOSED_LABEL(title=title) if closed else title, code) for code, title, closed in mine
    ]
    return (
        yield from _room(
            session, (yield from prompts.submenu(session, said.HOMEWORK_TITLE, choices))
        )
    )


_WAYS: list[tuple[Text, Way]] = [
    (said.JOIN, _by_code),
    (said.HOST, _host),
    (said.SET_HOMEWORK, _set_homework),
    (said.FOR_A_FRIEND, _for_a_friend),
    (said.YOUR_HOMEWORK, _mine),
]

MODE = Mode("room", deal, one_round, lambda _: said.ROOMS_TITLE)
