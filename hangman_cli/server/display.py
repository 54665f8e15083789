"""What a browser is sent of a dialogue: its screen, and what is new as text and as speech."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller.dialogue import Say, Show
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.asking import Button, Keyboard, Question
from hangman_cli.game.view.board import BoardView, Key, Turn
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium, Reading, RenderContext, Shown
from hangman_cli.game.view.screenful import Screenful
from hangman_cli.game.view.stage import Stage
from hangman_cli.game.view.styled import Line, plain
from hangman_cli.server import wire
from hangman_cli.server.wire import Message

COLUMNS = 40  # What a phone holds. The page widens tables and menus by itself.


class RenderContexts(NamedTuple):
    screen: RenderContext
    text: RenderContext
    speech: RenderContext
    prompt: RenderContext  # Scripts go by it, so a screen reader does not change it.
    reading: tuple[str, ...]  # The page's names for the reading settings that are on.


_PLAIN = Reading()


@cache
def contexts(locale: str, spoken: bool, reading: Reading = _PLAIN) -> RenderContexts:
    text, speech = context_for(Medium.TRANSCRIPT, locale), context_for(Medium.SPEECH, locale)
    names = tuple(name.replace("_", "-") for name, is_on in reading._asdict().items() if is_on)
    if spoken:
        return RenderContexts(speech, speech, speech, text, names)
    screen = context_for(Medium.SCREEN, locale, reading.small_letters).sized(COLUMNS)
    return RenderContexts(screen, text, speech, text, names)


class Display:
    """A script is sent the screen as lines and text. The page is sent its parts."""

    def __init__(self) -> None:
        self._screenful = Screenful()
        self._text = self._speech = ""  # Each line begins with its line break.
        self._ending = ""
        self._say: Say | None = None

    def next_reply(self) -> None:
        self._text = self._speech = self._ending = ""

    def say(self, request: Say) -> None:
        """Adds speech to the next message, and to no other."""
        self._say = request

    def answered(self, question: Question, text: str) -> None:
        self._screenful.answered(question, text)

    def show(self, show: Show, contexts: RenderContexts, for_a_page: bool = False) -> None:
        self._screenful.show(show.values, show.fresh)
        if show.animated and (board := _board_of(show.values)):
            self._ending = "win" if board.won else "loss"
        if show.quiet or not show.values:
            return
        self._speech += _joined([row for row in contexts.speech.lines(show.values) if row])
        if not for_a_page:
            self._text += _joined(contexts.text.lines(show.values))

    def message(
        self, question: Question, contexts: RenderContexts, for_a_page: bool = False
    ) -> Message:
        values, context = self._screenful.asking(question), contexts.screen
        message: Message = {
            "text": self._text[1:],
            "speech": self._speech[1:],
            **_asked(
                question._replace(keys=(), spelled_on=None, continued=False, word_id=""), contexts
            ),
            "wants_text": question.wants_text,
            "keys": question.keys,
            "ending": self._ending,
        }
        if not for_a_page:
            message["screen"] = context.lines(values)
        if values and isinstance(values[0], Stage) and not context.spoken:
            message["stage"] = values[0].values(context) | {"reply": context.parts(values[1:])}
        elif for_a_page:
            message["parts"] = context.parts(values)
        if self._say:
            message["say"], self._say = self._say._asdict(), None
        if keyboard := question.spelled_on or _board_of(values):
            message.update(_for_typing(keyboard))
        if question.spelled_on:
            keys = [(it, "") for it in question.spelled_on.letters]
            message.update(spelling=True, word_id=question.word_id, keys=keys)
        if context.small_letters and keyboard:
            message["keys"] = _small(message["keys"], keyboard.language)
        return message


def _board_of(values: Sequence[Shown]) -> BoardView | None:
    match values:
        case [Stage() as stage, *_]:
            return stage.board_in_play
        case [Turn() as turn, *_]:
            return turn.board
    return None


def _for_typing(word: Keyboard | BoardView) -> Message:
    return {
        "direction": "rtl" if word.right_to_left else "ltr",
        "language": word.language,
        "signs": word.signs,
    }


def _small(keys: Sequence[Key], language: str) -> list[Key]:
    alphabet = Alphabet.of(language)
    return [(alphabet.small(letter), state) for letter, state in keys]


def _joined(lines: list[Line]) -> str:
    return "\n".join(["", *map(plain, lines)])


@lru_cache(maxsize=256)
def _asked(question: Question, contexts: RenderContexts) -> Message:
    return {
        "prompt": question.worded(contexts.prompt),
        "label": question.worded(contexts.screen),
        "spoken_label": question.worded(contexts.speech),
        "bare_label": question._replace(
            yes_or_no=False, is_a_pause=False, enter_is_yes=False
        ).worded(contexts.screen),
        "by_buttons": question.yes_or_no or question.is_a_pause,
        "needs_saying": question.yes_or_no and not question.goes_without_saying,
        "only_commands": question.only_commands,
        "marked": question.marked,
        "seconds": question.seconds,
        "search": question.search,
        "secret": question.secret,
        "in_digits": question.in_digits,
        "multiline": question.multiline,
        "buttons": _described(question.buttons, contexts.text),
        "locale": contexts.text.locale,
        "reading": contexts.reading,
    }


@lru_cache(maxsize=256)
def _described(buttons: tuple[Button, ...], context: RenderContext) -> object:
    worded = [
        {
            name: context.text(value) if isinstance(value, Sentence) else value
            for name, value in button._asdict().items()
        }
        for button in buttons
    ]
    return wire.spliced([wire.items(worded)])
