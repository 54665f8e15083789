"""A visitor's Hangman on a server that has rooms."""

from collections.abc import Callable
from typing import TypeVar

from hangman_cli.classroom.requests import MEMBERSHIP, Desk, Membership, ShowDesk
from hangman_cli.classroom.rooms.controller import setups
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import (
    Company,
    Entered,
    EnterRoom,
    News,
    NoSuchRoom,
    RoomsRequest,
)
from hangman_cli.classroom.rooms.rules.pace import Phase
from hangman_cli.classroom.rooms.rules.setup import Setup
from hangman_cli.classroom.rooms.web import messages
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.rooms.web.replica import Watcher
from hangman_cli.classroom.session import entering, membership
from hangman_cli.game.controller.dialogue import Ask, Dialogue, Driver
from hangman_cli.game.controller.session import Choice
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Profile
from hangman_cli.server.hangman import HostedHangman
from hangman_cli.server.hosted_game import Services
from hangman_cli.server.wire import Message

T = TypeVar("T")

WRONG_CODES = 10  # For each connection.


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
                await self._go_to(Choice("room", await self._admit(code)))
            case {"host": dict(fields)}:
                await self._host(messages.setup(fields))
            case _:
                await super().answer(message)

    def view(self) -> Message:
        message, self._once = super().view() | self._room | self._once, {}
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

    async def _ask(self, request: object) -> object:
        if not isinstance(request, RoomsRequest):
            return await super()._ask(request)
        if isinstance(request, EnterRoom) and self._wrong_codes >= WRONG_CODES:
            return Refused("Too many wrong codes. Check the code, then reload the page.")
        try:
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

    async def _host(self, setup: Setup) -> None:
        way_in: str | Setup = setup
        if self._session.player.name:
            way_in = (await self._carry_out(setups.open_room(self._session, setup))).code
        await self._go_to(Choice("room", way_in))
        desk = await self._ask(ShowDesk(self._session.world.device))
        self._once = {"desk": f"/desk/key/{desk.key}"} if isinstance(desk, Desk) else {}

    async def _admit(self, code: str) -> str:
        entered = await self._carry_out(entering(self._session, code).ask())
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
