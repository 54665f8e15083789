"""The loop that answers a dialogue's requests for a browser."""

from collections.abc import Sequence
from functools import lru_cache

from hangman_cli.controller.dialogue import (
    Ask,
    Button,
    Consult,
    Dialogue,
    Fetch,
    Finish,
    Request,
    Save,
    Show,
    Think,
)
from hangman_cli.controller.session import Options, Session
from hangman_cli.controller.sitting import sittings
from hangman_cli.model.codes import decode
from hangman_cli.model.text import Refused, printable
from hangman_cli.view.styled import Line, line, plain
from hangman_cli.web.room import Services
from hangman_cli.web.wire import Encoded, Message, encoded

SCREEN_LINES = 100
ECHO = 200  # characters
_UNSPOKEN = ("art", "banner", "win-banner", "loss-banner")


class HangmanRoom:
    def __init__(self, services: Services, options: Options) -> None:
        self._services = services
        self._session = Session(options, services.world)
        self._dialogue: Dialogue[None] = sittings(self._session)
        self._question = Ask("")
        self._screen: list[Line] = []
        self._new: list[Line] = []
        self._speech: list[Line] = []

    async def open(self) -> None:
        await self._run_to_question(None)

    async def answer(self, message: Message) -> None:
        match message:
            case {"line": str(text)}:
                typed = "" if self._question.secret or self._question.multiline else text[:ECHO]
                self._screen.append(line(self._question.prompt, printable(typed)))
                await self._run_to_question(text)
            case {"challenge": str(code)}:
                options = self._session.options._replace(mode="challenge", challenge=decode(code))
                self._session.options = options
                self._dialogue = sittings(self._session)
                await self._run_to_question(None)
            case _:
                raise Refused('A message looks like {"line": "e"}.')

    def view(self) -> Message:
        question = self._question
        return {
            "screen": self._screen,
            "text": _text(self._new),
            "speech": _text(self._speech),
            "prompt": question.prompt,
            "secret": question.secret,
            "multiline": question.multiline,
            "keys": question.keys,
            "buttons": _described(tuple(question.buttons)),
        }

    async def _run_to_question(self, text: str | None) -> None:
        self._new, self._speech = [], []
        request = self._dialogue.send(text)
        while not isinstance(request, Ask):
            try:
                answer = await self._serve(request)
            except Refused as refusal:
                request = self._dialogue.throw(refusal)
            else:
                request = self._dialogue.send(answer)
        self._question = request

    async def _serve(self, request: Request) -> object:
        match request:
            case Show(lines, fresh, speech):
                self._screen = [*([] if fresh else self._screen), *lines][-SCREEN_LINES:]
                self._new += lines
                self._speech += speech or [
                    row for row in lines if row and row[0].role not in _UNSPOKEN
                ]
            case Save(saved):
                self._services.save(saved)
            case Fetch(job):
                return job()
            case Think(job):
                return await self._services.think(job)
            case Consult(job):
                return await self._services.consult(job)
            case Finish(finished):
                return await self._services.finish(finished)
        return None


@lru_cache(maxsize=256)
def _described(buttons: tuple[Button, ...]) -> Encoded:
    return encoded([button._asdict() for button in buttons])


def _text(lines: Sequence[Line]) -> str:
    return "\n".join(map(plain, lines))
