"""Guessing in a room, live or as homework, where each move is put to the referee."""

from collections.abc import Callable

from hangman_cli.classroom.rooms.controller import words
from hangman_cli.classroom.rooms.controller.room_session import RoomSession
from hangman_cli.classroom.rooms.rules.events import Event, EventKind
from hangman_cli.classroom.rooms.rules.powers import ONLY_THE_HOST
from hangman_cli.classroom.sentences import NOTHING_TO_GUESS, TOO_LATE
from hangman_cli.game.controller import prompts
from hangman_cli.game.controller.commands import GIVE_UP, Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.mode import AIDS
from hangman_cli.game.controller.round import repl
from hangman_cli.game.controller.round.commands import YOUR_ANSWER
from hangman_cli.game.controller.round.solo import hint_of, report
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.sentences import (
    CLUE,
    CLUE_DOES,
    FREE_CLUE,
    GUESS,
    HINT,
    NO_CLUE,
    SOLVE,
    SOLVE_DOES,
    SOLVE_USAGE,
    TO_FIND,
)
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.board import BoardView, Turn

NO_AIDS = Sentence("In a room every guess is your own, and stands.")
WANTED = ("/hint", "/solve", "/skip", "/menu", "/giveup", "/notyou")
HOSTS_COMMANDS = frozenset(
    {
        "/start",
        "/next",
        "/skip",
        "/kick",
        "/unkick",
        "/lock",
        "/unlock",
        "/end",
        "/again",
        "/results",
        "/words",
    }
)

Footer = Callable[[RoomSession], Reply]  # What stands under the board.


def guess(
    visitor: RoomSession, commands: Commands[RoomSession], footer: Footer, news: Reply
) -> Dialogue[Reply]:
    """Takes guesses until the visitor has finished their word, or it has ended."""
    opening = TO_FIND(count=attempt_of(visitor).round.blanks)
    return repl.guess(InARoom(visitor, commands, footer), [*news, opening])


class InARoom:
    def __init__(
        self, visitor: RoomSession, commands: Commands[RoomSession], footer: Footer
    ) -> None:
        self._visitor = visitor
        self._word = visitor.word
        self._commands = commands
        self._footer = footer
        self._last_shown: BoardView | None = None

    @property
    def round(self) -> Round:
        return attempt_of(self._visitor).round

    @property
    def goes_on(self) -> bool:
        return self._visitor.word == self._word and is_guessing(self._visitor)

    def read(self, news: Reply) -> Dialogue[str | None]:
        visitor, word, text = self._visitor, self._word, None
        while text is None and self.goes_on:
            board = words.board(visitor, word, (yield from words.clue(visitor, word)), ended=False)
            before, self._last_shown = self._last_shown, board
            lasting = self._footer(visitor)
            turn = Turn(
                visitor.facts(word),
                board,
                [*news, *visitor.notices()],
                (),
                lasting,
                board != before,
            )
            buttons = self._commands.buttons(visitor, WANTED)
            question = Question(GUESS, buttons, board.keys, is_a_guess=True, continued=bool(before))
            text = yield from visitor.ask([turn], question, word)
        if text and not self.goes_on and not is_command(text):
            raise Refused(TOO_LATE)
        return text

    def obey(self, command: str) -> Dialogue[Reply]:
        return obey(self._visitor, self._commands, command)

    def make(self, move: Move) -> Dialogue[Reply]:
        return _make(self._visitor, move)

    def settle(self) -> Dialogue[None]:
        return self._visitor.refresh()


def obey(visitor: RoomSession, commands: Commands[RoomSession], text: str) -> Dialogue[Reply]:
    """Runs a command. One that the visitor knows from elsewhere is refused with its reason."""
    name = text.split()[0].lower()
    if not commands.knows(name) and name in AIDS | HOSTS_COMMANDS:
        raise Refused(NO_AIDS if name in AIDS else ONLY_THE_HOST)
    return commands.run(visitor, text)


def attempt_of(visitor: RoomSession) -> Attempt:
    if not is_guessing(visitor):
        raise Refused(NOTHING_TO_GUESS)
    return visitor.race.work(visitor.player, visitor.word).attempt


def is_guessing(visitor: RoomSession) -> bool:
    return bool(visitor.word) and visitor.race.work(visitor.player, visitor.word).is_finding


def unless_guessing(visitor: RoomSession) -> Sentence | None:
    return None if is_guessing(visitor) else NOTHING_TO_GUESS


def _make(visitor: RoomSession, move: Move) -> Dialogue[Reply]:
    word, before = visitor.word, attempt_of(visitor)
    blanks, made = before.round.blanks, len(before.trail)
    kind = EventKind.ANSWERED if move.whole else EventKind.GUESSED
    yield from visitor.act(Event(kind, visitor.player, word, move.text))
    after = visitor.race.work(visitor.player, word).attempt
    return [report(move, after.round, blanks) if len(after.trail) > made else TOO_LATE]


def _solve(visitor: RoomSession, text: str) -> Dialogue[Reply]:
    return _make(
        visitor, prompts.read_whole_answer(visitor.session, attempt_of(visitor).round, text)
    )


def _hint(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    attempt = attempt_of(visitor)
    letter = attempt.next_hint()
    yield from visitor.act(Event(EventKind.HINTED, visitor.player, visitor.word, letter))
    return [hint_of(letter, attempt.round)]


def _no_hint(visitor: RoomSession) -> Sentence | None:
    if visitor.race.setup.hints == 0:
        return NO_AIDS
    if not is_guessing(visitor):
        return Sentence("A hint is only for finding a word.")
    return (
        None
        if visitor.race.work(visitor.player, visitor.word).may_have_a_hint
        else Sentence("You have had your hints for this word.")
    )


def _has_hints(visitor: RoomSession) -> bool:
    return visitor.race.setup.hints != 0 and is_guessing(visitor)


def _clue(visitor: RoomSession, _: str) -> Dialogue[Reply]:
    return [FREE_CLUE if (yield from words.clue(visitor, visitor.word)) else NO_CLUE]


GUESSING: list[Command[RoomSession]] = [
    Command(
        "/solve",
        SOLVE,
        SOLVE_DOES,
        _solve,
        unless_guessing,
        is_guessing,
        SOLVE_USAGE,
        prompt=YOUR_ANSWER,
    ),
    GIVE_UP,
    Command(
        "/hint", HINT, Sentence("name a letter; hints are counted"), _hint, _no_hint, _has_hints
    ),
    # The clue shows from the start. This is here so that typing it from habit is no error.
    Command("/clue", CLUE, CLUE_DOES, _clue, unless_guessing, False),
]
