"""Answers a dialogue's requests for a browser."""

import asyncio
from collections.abc import Iterable
from typing import TypeVar

from hangman_cli.classroom.rooms.controller import setups
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.requests import Entered, EnterRoom, Listen, News
from hangman_cli.classroom.rooms.web import messages
from hangman_cli.game.controller import mode_table, setting_table
from hangman_cli.game.controller.conversation import converse_for_ever
from hangman_cli.game.controller.dialogue import Ask, Dialogue, Driver, Say, Show
from hangman_cli.game.controller.session import NOBODY, Choice, Options, Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import CANNOT_RENAME, YOUR_NAME
from hangman_cli.game.storage.browser_requests import Desk, MoveHere, ShowDesk
from hangman_cli.game.storage.codes import decode
from hangman_cli.game.storage.requests import Assignment, Failed, LoadDevice, LoadPlayer, Settings
from hangman_cli.game.view.asking import Question
from hangman_cli.server.display import Display, RenderContexts, contexts
from hangman_cli.server.hosted_game import Services
from hangman_cli.server.wire import Message
from hangman_cli.teams.controller.plan import of_a_code

T = TypeVar("T")


def _codes(homework: Iterable[Assignment]) -> set[str]:
    return {it.code for it in homework}


class HostedHangman:
    def __init__(self, services: Services, options: Options) -> None:
        self._services = services
        self._session = Session(options, services.world)
        self._driver = Driver(converse_for_ever(self._session))
        self._question = Question(YOUR_NAME)
        self._asked = 0  # How many different questions there have been.
        self._display = Display()
        self._room: Message = {}
        self._once: Message = {}  # Goes with the next message, and with no other.
        self._chosen: tuple[Settings, Settings] | None = None

    async def open(self) -> None:
        await self._run_to_question()

    async def is_current(self) -> bool:
        session, services = self._session, self._services
        if not services.store.working:
            return True
        if session.guest or not session.device_is_read:
            return False
        device, profile = await asyncio.gather(
            services.store.ask(LoadDevice(session.world.device)),
            services.store.ask(LoadPlayer(session.player.id)),
        )
        if isinstance(device, Failed) or isinstance(profile, Failed):
            return True
        last_player = device.player if device else None
        if not profile:
            return session.player == NOBODY and not last_player
        stored = {key: game.stored for key, game in session.saved.items() if not game.as_guest}
        return (
            bool(last_player and last_player.id == session.player.id)
            and profile.record._replace(name=session.record.name) == session.record
            and dict(profile.saved) == stored
            and not (session.is_a_pupil and _codes(profile.homework) - _codes(session.homework))
            and await self._is_as_much_the_host()
        )

    async def _is_as_much_the_host(self) -> bool:
        """The device may have signed in to a desk since, or out of one."""
        if not (listening := self._services.listening):
            return True
        enter = EnterRoom(listening.room.code, device=self._session.world.device)
        entered = await self._services.answer(enter)
        return isinstance(entered, Entered) and entered.is_host == listening.is_host

    async def answer(self, message: Message) -> None:
        if isinstance(voices := message.get("voices"), str):
            self._services.hear_of(voices)
        match message:
            case {"line": str(), "question": question} if question != self._question_id:
                # It answers a question that has gone, as the second half of a double click does.
                self._display.next_reply()
            case {"line": str(text)}:
                self._display.echo(self._question, text, self._contexts)
                self._driver.reply(text)
                await self._run_to_question()
            case {"challenge": str(code)}:
                await self._go_to(mode_table.CHALLENGE._replace(argument=decode(code)))
            case {"teams": {"challenge": str(code)}}:
                await self._go_to(mode_table.TEAMS._replace(argument=of_a_code(decode(code))))
            case {"join": str(code)}:
                await self._go_to(mode_table.ROOM._replace(argument=await self._admit(code)))
            case {"host": dict(fields)}:
                setup, player = messages.setup(fields), self._session.player
                opening = setups.open_room(self._session, setup)
                way_in = (await self._carry_out(opening)).code if player.name else setup
                await self._go_to(mode_table.ROOM._replace(argument=way_in))
                desk = await self._services.answer(ShowDesk(self._session.world.device))
                self._once = {"desk": f"/desk/key/{desk.key}"} if isinstance(desk, Desk) else {}
            case {"move": str(ticket)}:
                await self._move_here(ticket)
            case _:
                raise Refused('A message looks like {"line": "e"}.')

    def view(self) -> Message:
        message = self._display.message(self._question, self._contexts)
        message["question"] = self._question_id
        message["quick"] = self._question.takes_a_key and self._session.setting(
            setting_table.QUICK_KEYS
        )
        message["saving"] = self._services.store.working and not self._session.guest
        message.update(self._room | self._once)
        self._once = {}
        return message

    def explain(self, refusal: Refused) -> str:
        return self._contexts.text.text(refusal.reason)

    async def hear_news(self) -> bool:
        if not self._services.listening:
            return False
        self._driver.reply(News())
        await self._run_to_question()
        return True

    @property
    def _question_id(self) -> str:
        return f"{self._session.id[:6]}{self._asked}"

    async def _go_to(self, choice: Choice | None) -> None:
        self._session.options = self._session.options._replace(first=choice)
        self._driver = Driver(converse_for_ever(self._session))
        await self._run_to_question()

    async def _carry_out(self, dialogue: Dialogue[T]) -> T:
        """Runs a dialogue that shows and asks nothing, so that a refusal changes no screen."""
        driver = Driver(dialogue)
        while driver.request:
            driver.reply(await self._services.answer(driver.request))
        result: T = driver.result
        return result

    async def _admit(self, code: str) -> str:
        entered = await self._carry_out(EnterRoom(code, device=self._session.world.device).ask())
        if self._session.player.id and not entered.is_host:
            await self._carry_out(RoomSession(self._session, entered).take_a_seat())
        return entered.room.code

    async def _move_here(self, ticket: str) -> None:
        moved = await self._services.answer(MoveHere(self._session.world.device, ticket))
        if isinstance(moved, Failed):
            raise Refused(CANNOT_RENAME)
        if not moved:
            raise Refused("That link has been used, or is too old. Ask for a new one in Settings.")
        self._session.change_to(NOBODY)
        self._session.tell(Sentence("Your record is now in this browser too.", "notice"))
        if moved.namesake:
            self._session.tell(
                Sentence("The other record of your name here is now called {name}.", "notice")(
                    name=moved.namesake
                )
            )
        await self._go_to(None)

    def _say(self, request: Say) -> bool:
        voices = self._services.voices
        has_a_voice = voices is None or request.language in voices
        if has_a_voice:
            self._display.say(request)
        return has_a_voice

    async def _run_to_question(self) -> None:
        self._display.next_reply()
        while not isinstance(request := self._driver.request, Ask | Listen):
            assert request
            if isinstance(request, Show):
                self._display.show(request, self._contexts, self._services.wants_text)
                self._driver.reply(None)
            elif isinstance(request, Say):
                self._driver.reply(self._say(request))
            else:
                self._driver.reply(await self._services.answer(request))
        self._question = request.question
        if not request.question.continued:
            self._asked += 1
        self._services.listening = request if isinstance(request, Listen) else None
        self._room = messages.room(request) if isinstance(request, Listen) else {}

    @property
    def _contexts(self) -> RenderContexts:
        """Worked out again only when a setting has changed."""
        session = self._session
        if self._chosen != (session.settings, session.overrides):
            self._chosen = dict(session.settings), dict(session.overrides)
            self._chosen_contexts = contexts(session.locale, session.spoken, session.reading)
        return self._chosen_contexts
