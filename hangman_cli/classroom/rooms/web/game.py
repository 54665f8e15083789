"""A visitor's Hangman on a server that has rooms."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from hangman_cli.classroom.requests import MEMBERSHIP, CheckAccess, Desk, Membership, ShowDesk
from hangman_cli.classroom.rooms.controller import door, setups
from hangman_cli.classroom.rooms.controller.room_session import RoomSession, entering
from hangman_cli.classroom.rooms.requests import (
    Act,
    Company,
    Entered,
    EnterRoom,
    News,
    NoSuchRoom,
    OpenRoom,
    RoomsRequest,
)
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import HOMEWORK, Setup
from hangman_cli.classroom.rooms.web import messages
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.rooms.web.replica import Watcher
from hangman_cli.classroom.sentences import NEEDS_A_DATABASE
from hangman_cli.classroom.session import ROOM, membership
from hangman_cli.game.controller.dialogue import Ask, Dialogue, Driver
from hangman_cli.game.controller.session import Choice
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Profile
from hangman_cli.game.text import clean
from hangman_cli.learning.rules.spelling import MAX_TYPED
from hangman_cli.lists import storage as lists
from hangman_cli.server.hangman import HostedHangman
from hangman_cli.server.hosted_game import Services
from hangman_cli.server.wire import Message

T = TypeVar("T")

WRONG_CODES = 10  # For each connection.
SMALL_ROOM = 8 * 1024  # bytes of words


class HangmanWithRooms(HostedHangman):
    def __init__(self, hub: RoomHub, services: Services) -> None:
        super().__init__(services)
        self._hub = hub
        self._company: Company | None = None
        self._watching: tuple[str, Watcher] | None = None
        self._room: Message = {}
        self._once: Message = {}  # Goes with the next message, and with no other.
        self._wrong_codes = 0

    async def answer(self, message: Message) -> None:
        match message:
            case {"join": str(code)}:
                asks_who = self._services.world.is_a_page or bool(message.get("door"))
                await self._go_to(Choice("room", await self._admit(code, asks_who)))
            case {"host": dict(fields)}:
                await self._host(messages.setup(fields))
            case {"draft": str(text), "word_id": str(word_id)}:
                await self._pass_on(EventKind.DRAFTED, text, word_id)
                self._once = {"news": True}
            case {"line": str(text), "word_id": str(word_id)} if word_id != self._question.word_id:
                await self._pass_on(EventKind.RESENT, text, word_id)
            case _:
                await super().answer(message)

    def view(self) -> Message:
        waits_at = "" if self._room else self._session.setting(ROOM)
        message = (
            super().view() | self._room | self._once | ({"entering": waits_at} if waits_at else {})
        )
        self._once = {}
        return message

    def watch(self, wake: Callable[[], None] | None) -> None:
        if self._watching:
            self._hub.unwatch(*self._watching)
        self._watching = None
        if wake and (company := self._company):
            watcher = Watcher(company.player, company.is_host, wake)
            self._watching = company.room.code, watcher
            self._hub.watch(company.room, watcher)

    async def hear_news(self, has_reconnected: bool = False) -> bool:
        if has_reconnected:
            self._wrong_codes = 0
        if not self._company:
            return False
        self._driver.reply(News())
        await self._run_to_question()
        return True

    async def _run_to_question(self) -> None:
        await super()._run_to_question()
        assert isinstance(self._driver.request, Ask)
        company = self._company = self._driver.request.others
        self._room = messages.room(company) if company else {}
        self.is_projected = bool(
            company and company.is_host and company.room.race.pace.minds_presence
        )
        self.keeps_its_place = bool(company and company.room.race.pace.phase is not Phase.OVER)

    async def has_access(self) -> bool:
        """Is the device still signed in as its pupil, and to the desk of the room that it hosts?"""
        session, company = self._session, self._company
        pupil = session.player.id if session.is_managed else ""
        hosts = company and company.is_host and not company.room.race.setup.sender
        desk = company.room.desk if company and hosts else ""
        if not (pupil or desk):
            return True
        # While the store is down, nothing can be done with the access either.
        return (
            await self._services.store.ask(CheckAccess(session.world.device, pupil, desk))
            is not False
        )

    async def _pass_on(self, kind: EventKind, text: str, word_id: str) -> None:
        """Puts a draft or a late spelling to a live room's referee, past the dialogue."""
        company, device = self._company, self._session.world.device
        whose, _, word = word_id.rpartition(" ")
        is_live = (
            company and company.room.race.pace.minds_presence and re.fullmatch("[0-9]{1,3}", word)
        )
        if company and is_live and whose == f"{company.room.code} {company.player}":
            with suppress(Refused):
                event = Event(kind, company.player, int(word), clean(text, MAX_TYPED))
                await self._hub.act(Act(company.room.code, event, company.player, device))
        self._display.next_reply()
        await self.hear_news()

    async def _ask(self, request: object) -> object:
        if not isinstance(request, RoomsRequest):
            return await super()._ask(request)
        if isinstance(request, EnterRoom) and self._wrong_codes >= WRONG_CODES:
            return Refused("Too many wrong codes. Check the code, then reload the page.")
        try:
            if isinstance(request, OpenRoom):
                await self._find_space_for(request.setup)
            return await self._hub.answer(request)
        except NoSuchRoom as refusal:
            self._wrong_codes += 1
            return refusal
        except Refused as refusal:
            return refusal

    async def _agrees_with(self, profile: Profile) -> bool:
        """False if a pupil has new homework, or the device has gained or lost a desk."""
        before, now = membership(self._session), profile.facts.get(MEMBERSHIP)
        if isinstance(now, Membership) and now.replies != before.replies and not self._company:
            return False
        if before.class_code and isinstance(now, Membership):
            known = {it.code for it in before.assignments}
            if any(it.code not in known for it in now.assignments):
                return False
        if not self._company:
            return True
        entered = await self._ask(entering(self._session, self._company.room.code))
        return isinstance(entered, Entered) and entered.is_host == self._company.is_host

    async def _find_space_for(self, setup: Setup) -> None:
        """A small live room, or a word for a friend, is play, and so is not limited by address."""
        is_homework = setup.pace == HOMEWORK and not setup.sender
        if is_homework and not self._services.world.is_durable:
            raise Refused(NEEDS_A_DATABASE)
        size = len(lists.dump(setup.challenge.entries).encode())
        if is_homework or size > SMALL_ROOM:
            await self._services.find_space_for(size)
        else:
            await self._services.store.check_space(may_use_the_reserve=True)

    async def _host(self, setup: Setup) -> None:
        way_in: str | Setup = setup
        if self._session.player.name:
            way_in = (await self._carry_out(setups.open_room(self._session, setup))).code
        await self._go_to(Choice("room", way_in))
        desk = await self._ask(ShowDesk(self._session.world.device))
        if isinstance(desk, Desk) and self._services.world.is_durable:
            self._once = {"desk": f"/desk/key/{desk.key}"}

    async def _admit(self, code: str, asks_who: bool) -> str:
        """Seats the visitor at once, unless a class's door is to ask who they are."""
        entered = await self._carry_out(entering(self._session, code).ask())
        asks_who = asks_who or entered.room.race.setup.pace == HOMEWORK
        if asks_who and door.stands_before(self._session, entered):
            return entered.room.code
        if self._session.player.id and not entered.is_host:
            await self._carry_out(RoomSession(self._session, entered).take_a_seat())
        elif not self._session.player.id and (sender := entered.room.race.setup.sender):
            self._session.tell(Sentence("{name} has set you a word.", "notice")(name=sender))
        return entered.room.code

    async def _carry_out(self, dialogue: Dialogue[T]) -> T:
        """Runs a dialogue that shows and asks nothing, so that a refusal changes no screen."""
        driver = Driver(dialogue)
        while driver.request:
            driver.reply(await self._ask(driver.request))
        result: T = driver.result
        return result
