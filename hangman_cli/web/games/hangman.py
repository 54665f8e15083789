"""Answers a dialogue's requests for a browser."""

from collections.abc import Sequence
from functools import lru_cache

from hangman_cli.controller.conversation import converse_for_ever
from hangman_cli.controller.dialogue import Ask, Driver, Show
from hangman_cli.controller.modes import table
from hangman_cli.controller.session import Choice, Options, Session
from hangman_cli.model.sentence import Refused, Sentence
from hangman_cli.model.text import printable
from hangman_cli.storage.codes import decode
from hangman_cli.storage.requests import Failed, LoadPlayer
from hangman_cli.view.asking import Button, Question
from hangman_cli.view.board import Turn
from hangman_cli.view.catalogues import look_for
from hangman_cli.view.look import Look, Medium
from hangman_cli.view.styled import PICTURES, Line, line, plain
from hangman_cli.web.games.game import Services
from hangman_cli.web.wire import Message

SCREEN_LINES = 300
ECHO = 200  # characters
COLUMNS = 40  # What a phone holds. The page widens tables and menus by itself.


class HostedHangman:
    def __init__(self, services: Services, options: Options) -> None:
        self._services = services
        self._session = Session(options, services.world)
        self._driver = Driver(converse_for_ever(self._session))
        self._question = Question(Sentence(""))
        self._asked = 0  # How many different questions there have been.
        self._screen: list[Line] = []
        self._text: list[Line] = []
        self._speech: list[Line] = []
        self._extras: Message = {}

    async def open(self) -> None:
        await self._run_to_question()

    async def is_current(self) -> bool:
        session = self._session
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
                self._text, self._speech = [], []
            case {"line": str(text)}:
                question = self._question
                typed = "" if question.secret or question.multiline else text[:ECHO]
                self._screen.append(
                    line(question.worded(self._look(Medium.SCREEN)), printable(typed))
                )
                self._driver.reply(text)
                await self._run_to_question()
            case {"challenge": str(code)}:
                await self._go_to(table.CHALLENGE._replace(argument=decode(code)))
            case _:
                raise Refused('A message looks like {"line": "e"}.')

    def view(self) -> Message:
        question, session = self._question, self._session
        look = self._look(Medium.TRANSCRIPT)
        return {
            "screen": self._screen,
            "text": _joined(self._text),
            "speech": _joined(self._speech),
            "prompt": question.worded(look_for(Medium.TRANSCRIPT, session.locale)),
            "label": question.worded(self._look(Medium.SCREEN)),
            "spoken_label": question.worded(look_for(Medium.SPEECH, session.locale)),
            "question": self._question_id,
            "secret": question.secret,
            "multiline": question.multiline,
            "quick": question.takes_a_key and session.quick_keys,
            "keys": question.keys,
            "buttons": _described(question.buttons, look),
            "locale": session.locale,
            "saving": self._services.keeper.working and not session.guest,
            **self._extras,
        }

    def explain(self, refusal: Refused) -> str:
        return self._look(Medium.TRANSCRIPT).text(refusal.reason)

    @property
    def _question_id(self) -> str:
        return f"{self._session.id[:6]}{self._asked}"

    async def _go_to(self, choice: Choice) -> None:
        self._session.options = self._session.options._replace(first=choice)
        self._driver = Driver(converse_for_ever(self._session))
        await self._run_to_question()

    async def _run_to_question(self) -> None:
        self._text, self._speech = [], []
        self._extras.pop("ending", None)
        while not isinstance(request := self._driver.request, Ask):
            assert request
            if isinstance(request, Show):
                self._show(request)
                self._driver.reply(None)
            else:
                self._driver.reply(await self._services.answer(request))
        self._question = request.question
        self._asked += not request.question.continued

    def _show(self, show: Show) -> None:
        if show.fresh:
            self._screen, self._extras = [], {}
        self._screen = [*self._screen, *self._look(Medium.SCREEN).lines(show.values)][
            -SCREEN_LINES:
        ]
        self._text += self._look(Medium.TRANSCRIPT).lines(show.values)
        speech = look_for(Medium.SPEECH, self._session.locale).lines(show.values)
        self._speech += [row for row in speech if row and row[0].role not in PICTURES]
        for turn in show.values:
            if isinstance(turn, Turn):
                self._extras["direction"] = "rtl" if turn.board.right_to_left else "ltr"
                if show.animated:
                    self._extras["ending"] = "win" if turn.board.won else "loss"

    def _look(self, medium: Medium) -> Look:
        return _look(Medium.SPEECH if self._session.spoken else medium, self._session.locale)


@lru_cache(maxsize=64)
def _look(medium: Medium, locale: str) -> Look:
    look = look_for(medium, locale)
    return look._replace(columns=COLUMNS) if medium is Medium.SCREEN else look


@lru_cache(maxsize=256)
def _described(buttons: tuple[Button, ...], look: Look) -> list[Message]:
    return [
        each._asdict() | {"label": look.text(each.label), "help": look.text(each.help)}
        for each in buttons
    ]


def _joined(lines: Sequence[Line]) -> str:
    return "\n".join(map(plain, lines))
