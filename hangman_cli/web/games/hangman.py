"""Answers a dialogue's requests for a browser."""

from typing import Any

from hangman_cli.controller import mode_table
from hangman_cli.controller.conversation import converse_for_ever
from hangman_cli.controller.dialogue import Ask, Driver, Request, Show
from hangman_cli.controller.rooms.presence import id_of
from hangman_cli.controller.rooms.requests import EnterRoom, News, OpenRoom, Room
from hangman_cli.controller.session import Choice, Options, Session
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.storage.codes import decode
from hangman_cli.storage.requests import Failed, LoadPlayer, MoveHere
from hangman_cli.view.asking import Question
from hangman_cli.view.sentences import menus
from hangman_cli.web.games import messages
from hangman_cli.web.games.display import Display, Looks, looks
from hangman_cli.web.games.game import Services
from hangman_cli.web.wire import Message


class HostedHangman:
    def __init__(self, services: Services, options: Options) -> None:
        self._services = services
        self._session = Session(options, services.world)
        self._driver = Driver(converse_for_ever(self._session))
        self._question = Question(Sentence(""))
        self._asked = 0  # How many different questions there have been.
        self._display = Display()
        self._room: Message = {}

    async def open(self) -> None:
        await self._run_to_question()

    async def is_current(self) -> bool:
        session, watching = self._session, self._services.watching
        if watching and not self._services.rooms.is_current(watching.room):
            return False
        if not (session.player.name and self._services.keeper.working):
            return session.settings_read or not self._services.keeper.working
        profile = await self._services.answer(LoadPlayer(session.player))
        if isinstance(profile, Failed):
            return True
        stored = {key: game.stored for key, game in session.saved.items() if not game.as_guest}
        same_record = profile.record[1:] == session.record[1:]
        return not session.guest and same_record and dict(profile.saved) == stored

    async def answer(self, message: Message) -> None:
        match message:
            case {"line": str(), "question": question} if question != self._question_id:
                # It answers a question that has gone, as the second half of a double click does.
                self._display.next_reply()
            case {"line": str(text)}:
                self._display.echo(self._question, text, self._looks)
                self._driver.reply(text)
                await self._run_to_question()
            case {"challenge": str(code)}:
                await self._go_to(mode_table.CHALLENGE._replace(argument=decode(code)))
            case {"join": str(code)}:
                await self._go_to(mode_table.ROOM._replace(argument=await self._admit(code)))
            case {"host": dict(fields)}:
                setup, player = messages.setup(fields), self._session.player
                room = await self._need(OpenRoom(setup, player)) if player.name else setup
                await self._go_to(mode_table.ROOM._replace(argument=room))
            case {"again": str(key)}:
                await self._go_to(mode_table.ROOM._replace(argument=EnterRoom(results_key=key)))
            case {"move": str(ticket)}:
                await self._move_here(ticket)
            case _:
                raise Refused('A message looks like {"line": "e"}.')

    def view(self) -> Message:
        message = self._display.message(self._question, self._looks)
        message["question"] = self._question_id
        message["quick"] = self._question.takes_a_key and self._session.quick_keys
        message["saving"] = self._services.keeper.working and not self._session.guest
        message.update(self._room)
        return message

    def explain(self, refusal: Refused) -> str:
        return self._looks.text.text(refusal.reason)

    async def hear_news(self) -> bool:
        if not self._services.watching:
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

    async def _need(self, request: Request) -> Any:
        if isinstance(answer := await self._services.answer(request), Refused):
            raise answer
        return answer

    async def _admit(self, code: str) -> Room:
        room: Room = await self._need(EnterRoom(code))
        player = self._session.player
        if room.host != player.key and (refusal := room.race.refusal(id_of(player), player.name)):
            raise Refused(refusal)
        return room

    async def _move_here(self, ticket: str) -> None:
        moved = await self._services.answer(MoveHere(self._session.world.scope, ticket))
        if isinstance(moved, Failed):
            raise Refused(menus.CANNOT_RENAME)
        if moved is not True:
            raise Refused(menus.NAME_CLASH(name=moved) if moved else menus.BAD_TICKET)
        self._session.forget()
        self._session.tell(menus.MOVED)
        await self._go_to(None)

    async def _run_to_question(self) -> None:
        self._display.next_reply()
        while not isinstance(request := self._driver.request, Ask):
            assert request
            if isinstance(request, Show):
                self._display.show(request, self._looks)
                self._driver.reply(None)
            else:
                self._driver.reply(await self._services.answer(request))
        self._question = request.question
        self._asked += not request.question.continued
        self._services.watching, self._services.session_id = request.watching, self._session.id
        self._room = messages.room(request.watching) if request.watching else {}

    @property
    def _looks(self) -> Looks:
        return looks(self._session.locale, self._session.spoken)
