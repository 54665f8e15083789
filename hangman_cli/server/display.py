"""What a browser is sent of a dialogue: its screen, and what is new as text and as speech."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Alphabet
from hangman_cli.game.controller.commands import is_command
from hangman_cli.game.controller.dialogue import Say, Show
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.text import printable
from hangman_cli.game.view.asking import Button, Keyboard, Question
from hangman_cli.game.view.board import BoardView, Key, Turn
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium, Reading, RenderContext, Shown
from hangman_cli.game.view.stage import Stage
from hangman_cli.game.view.styled import Line, Span, line, plain
from hangman_cli.server import wire
from hangman_cli.server.wire import Message

LATEST_PIECES = 40  # Of what has been added to a screen since it was drawn.
ECHO = 200  # characters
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
    """Between replies it holds text, not lines: thousands of displays are waiting at once."""

    def __init__(self) -> None:
        self._screen: list[bytes] = []  # Each piece is some lines of it, as JSON.
        self._text = self._speech = ""  # Each line begins with its line break.
        self._board: Message = {}  # What the page needs to know of one, if one is showing.
        self._say: Say | None = None
        self._echo: tuple[Question, str, RenderContexts] | None = None
        # What ``_asked`` was made from.
        self._asking: tuple[Question, RenderContexts] | None = None
        self._asked: Message = {}

    def next_reply(self) -> None:
        self._text = self._speech = ""
        self._board.pop("ending", None)

    def say(self, request: Say) -> None:
        """Adds speech to the next message, and to no other."""
        self._say = request

    def echo(self, question: Question, text: str, contexts: RenderContexts) -> None:
        """Notes what was typed. It is worded later, since most lines bring a fresh screen."""
        self._write_the_echo()
        self._echo = question, text, contexts

    def show(self, show: Show, contexts: RenderContexts, with_text: bool = True) -> None:
        if show.fresh:
            self._screen, self._board, self._echo = [], {}, None
        self._write_the_echo()
        if not show.values:
            return
        self._add(contexts.screen.lines(show.values))
        first, *reply = show.values
        if isinstance(first, Stage) and not contexts.screen.spoken:
            self._board["stage"] = first.values(contexts.screen) | {
                "reply": contexts.screen.lines(reply)
            }
        if board := _board_of(first):
            self._board.update(_facts_of(board, contexts.screen.locale))
            if show.animated:
                self._board["ending"] = "win" if board.won else "loss"
        if show.quiet:
            return
        self._speech += _joined([row for row in contexts.speech.lines(show.values) if row])
        if with_text:
            self._text += _joined(contexts.text.lines(show.values))

    def message(self, question: Question, contexts: RenderContexts) -> Message:
        self._write_the_echo()
        asking = question._replace(keys=(), spelled_on=None, continued=False), contexts
        if asking != self._asking:  # Comparing is much quicker than the cache's hashing.
            self._asking, self._asked = asking, _asked(*asking)
        message: Message = {
            "screen": wire.spliced(self._screen),
            "text": self._text[1:],
            "speech": self._speech[1:],
            **self._asked,
            "keys": question.keys,
            **self._board,
        }
        if self._say:
            message["say"], self._say = self._say._asdict(), None
        if question.spelled_on:
            message.update(_for_spelling(question.spelled_on))
        if contexts.screen.small_letters and "language" in message:
            for name in message.keys() & {"keys", "spent_keys"}:
                message[name] = _small(message[name], message["language"])
        return message

    def _write_the_echo(self) -> None:
        if self._echo:
            (question, text, contexts), self._echo = self._echo, None
            typed = "" if question.secret or question.multiline else printable(text[:ECHO])
            role = "mention" if is_command(typed) else "text"
            self._add([line(question.worded(contexts.screen), Span(role, typed))])

    def _add(self, lines: list[Line]) -> None:
        if lines:
            self._screen.append(wire.items(lines))
            del self._screen[1:-LATEST_PIECES]


def _board_of(shown: Shown) -> BoardView | None:
    if isinstance(shown, Stage):
        return shown.board_in_play
    return shown.board if isinstance(shown, Turn) else None


def _facts_of(board: BoardView, locale: str) -> Message:
    facts: Message = {
        "direction": "rtl" if board.right_to_left else "ltr",
        "language": board.language,
        "signs": board.signs,
    }
    if board.clue:
        facts["clue_language"] = languages.likeliest(board.clue, locale, board.language)
    if board.won is not None:
        facts["spent_keys"] = board.keys
    return facts


def _for_spelling(keyboard: Keyboard) -> Message:
    return {
        "spelling": True,
        "keys": [(letter, "") for letter in keyboard.letters],
        "direction": "rtl" if keyboard.right_to_left else "ltr",
        "language": keyboard.language,
        "signs": keyboard.signs,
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
        "bare_label": question._replace(yes_or_no=False, is_a_pause=False).worded(contexts.screen),
        "by_buttons": question.yes_or_no or question.is_a_pause,
        "search": question.search,
        "secret": question.secret,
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
