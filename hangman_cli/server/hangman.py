"""Answers a dialogue's requests for a browser."""

import asyncio

from hangman_cli.game.controller import setting_table
from hangman_cli.game.controller.conversation import converse_for_ever
from hangman_cli.game.controller.dialogue import Ask, Driver, Say, Show, Unheard
from hangman_cli.game.controller.session import NOBODY, Choice, Session
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import CANNOT_RENAME, YOUR_NAME
from hangman_cli.game.storage.codes import decode
from hangman_cli.game.storage.requests import (
    Failed,
    LoadDevice,
    LoadPlayer,
    MoveHere,
    Profile,
)
from hangman_cli.game.view.asking import Question
from hangman_cli.server.display import Display, RenderContexts, contexts
from hangman_cli.server.hosted_game import HostedGame, Services
from hangman_cli.server.wire import Message


class HostedHangman(HostedGame):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._session = Session(services.shared.options, services.world, services.shared.features)
        self._driver = Driver(converse_for_ever(self._session))
        self._question = Question(YOUR_NAME)
        self._asked = 0  # How many different questions there have been.
        self._display = Display()
        self._awaits_speech = False  # A question depends on speech that may yet fail.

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
            and await self._agrees_with(profile)
        )

    async def _agrees_with(self, profile: Profile) -> bool:
        """Is the screen still true of a profile's facts? For a subclass that shows any."""
        return True

    async def answer(self, message: Message) -> None:
        match message:
            case {"line": str(), "question": question} if question != self._question_id:
                # It answers a question that has gone, as the second half of a double click does.
                self._display.next_reply()
            case {"line": str(), "word_id": word_id} if word_id != self._question.word_id:
                self._display.next_reply()
            case {"unheard": True, "question": question}:
                await self._hear_of_silence(question == self._question_id)
            case {"line": str(text)}:
                self._display.answered(self._question, text)
                self._driver.reply(text)
                await self._run_to_question()
            case {"move": str(ticket)}:
                await self._move_here(ticket)
            case _:
                await self._go_to(self._linked_to(message))

    def view(self) -> Message:
        message = self._display.message(
            self._question, self._contexts, self._services.world.is_a_page
        )
        message["question"] = self._question_id
        message["quick"] = self._question.is_a_guess and self._session.setting(
            setting_table.QUICK_KEYS
        )
        message["saving"] = self._services.store.working and not self._session.guest
        return message

    def explain(self, refusal: Refused) -> str:
        return self._contexts.text.text(refusal.reason)

    @property
    def _question_id(self) -> str:
        return f"{self._session.id[:6]}{self._asked}"

    def _linked_to(self, message: Message) -> Choice:
        for name, read in self._services.shared.links.items():
            if choice := read(message.get(name)):
                return choice
        raise Refused('A message looks like {"line": "e"}.')

    async def _go_to(self, choice: Choice | None) -> None:
        self._session.options = self._session.options._replace(first=choice)
        self._driver = Driver(converse_for_ever(self._session))
        await self._run_to_question()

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

    async def _hear_of_silence(self, is_in_time: bool) -> None:
        """Tells the dialogue that speech has failed, if it is still waiting where it spoke."""
        self._display.next_reply()
        if is_in_time and self._awaits_speech:
            self._awaits_speech = False
            self._driver.reply(Unheard())
            await self._run_to_question()

    def _say(self, request: Say) -> bool:
        voices = self._services.voices
        has_a_voice = voices is None or request.language in voices
        if has_a_voice:
            self._display.say(request)
            self._awaits_speech = request.is_needed
        return has_a_voice

    async def _ask(self, request: object) -> object:
        return await self._services.answer(request)

    async def _run_to_question(self) -> None:
        self._display.next_reply()
        while not isinstance(request := self._driver.request, Ask):
            assert request
            if isinstance(request, Show):
                self._display.show(request, self._contexts, self._services.world.is_a_page)
                self._driver.reply(None)
            elif isinstance(request, Say):
                self._driver.reply(self._say(request))
            else:
                self._driver.reply(await self._ask(request))
        self._question = request.question
        if not request.question.continued:
            self._asked += 1

    @property
    def _contexts(self) -> RenderContexts:
        return contexts(self._session.locale, self._session.spoken, self._session.reading)


def challenge_link(code: object) -> Choice | None:
    return Choice("challenge", decode(code)) if isinstance(code, str) else None
