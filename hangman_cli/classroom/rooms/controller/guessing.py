"""Guessing in a room, live or as homework, where each move is put to the referee."""

from collections.abc import Callable

from hangman_cli.classroom.rooms.controller import words
from hangman_cli.classroom.rooms.controller.room_session import Stay
from hangman_cli.classroom.rooms.rules.events import Event, Kind
from hangman_cli.classroom.rooms.rules.powers import ONLY_THE_HOST
from hangman_cli.computer.controller import advice
from hangman_cli.game.controller.commands import Command, Commands, Reply, is_command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.mode import AIDS
from hangman_cli.game.controller.round import repl, series
from hangman_cli.game.controller.round.commands import REALLY_GIVE_UP, YOUR_ANSWER
from hangman_cli.game.controller.round.solo import report
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.board import Board, Turn
from hangman_cli.game.view.sentences import learning, rounds
from hangman_cli.game.view.sentences import rooms as said
from hangman_cli.learning.controller.spelling import sure_letter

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
    }
)

Footer = Callable[[Stay], Reply]  # What stands under the board.


def guess(stay: Stay, commands: Commands[Stay], footer: Footer, news: Reply) -> Dialogue[Reply]:
    """Until the visitor has finished their word, or it has ended."""
    opening = rounds.TO_FIND(count=attempt_of(stay).round.blanks)
    return repl.guess(InARoom(stay, commands, footer), [*news, opening])


class InARoom:
    def __init__(self, stay: Stay, commands: Commands[Stay], footer: Footer) -> None:
        self._stay = stay
        self._word = stay.word
        self._commands = commands
        self._footer = footer
        self._last_shown: Board | None = None

    @property
    def round(self) -> Round:
        return attempt_of(self._stay).round

    @property
    def goes_on(self) -> bool:
        return self._stay.word == self._word and is_guessing(self._stay)

    def read(self, news: Reply) -> Dialogue[str | None]:
        stay, word, text = self._stay, self._word, None
        while text is None and self.goes_on:
            board = words.board(stay, word, (yield from words.clue(stay, word)), ended=False)
            before, self._last_shown = self._last_shown, board
            lasting = self._footer(stay)
            turn = Turn(
                stay.facts(word), board, [*news, *stay.notices()], (), lasting, board != before
            )
            buttons = self._commands.buttons(stay, WANTED)
            question = Question(
                rounds.GUESS, buttons, board.keys, takes_a_key=True, continued=bool(before)
            )
            text = yield from stay.ask([turn], question, word)
        if text and not self.goes_on and not is_command(text):
            raise Refused(said.TOO_LATE)
        return text

    def obey(self, command: str) -> Dialogue[Reply]:
        return obey(self._stay, self._commands, command)

    def make(self, move: Move) -> Dialogue[Reply]:
        return _make(self._stay, move)

    def settle(self) -> Dialogue[None]:
        return self._stay.look_again()


def obey(stay: Stay, commands: Commands[Stay], text: str) -> Dialogue[Reply]:
    """A command that the visitor knows from elsewhere is refused with its reason."""
    name = text.split()[0].lower()
    if not commands.knows(name) and name in AIDS | HOSTS_COMMANDS:
        raise Refused(said.NO_AIDS if name in AIDS else ONLY_THE_HOST)
    return commands.run(stay, text)


def attempt_of(stay: Stay) -> Attempt:
    if not is_guessing(stay):
        raise Refused(said.NOT_NOW)
    return stay.race.work(stay.player, stay.word).attempt


def is_guessing(stay: Stay) -> bool:
    return bool(stay.word) and stay.race.work(stay.player, stay.word).is_finding


def unless_guessing(stay: Stay) -> Sentence | None:
    return None if is_guessing(stay) else said.NOT_NOW


def _make(stay: Stay, move: Move) -> Dialogue[Reply]:
    word, before = stay.word, attempt_of(stay)
    blanks, made = before.round.blanks, len(before.trail)
    kind = Kind.ANSWERED if move.whole else Kind.GUESSED
    yield from stay.act(Event(kind, stay.player, word, move.text))
    after = stay.race.work(stay.player, word).attempt
    return [report(move, after.round, blanks) if len(after.trail) > made else said.TOO_LATE]


def _solve(stay: Stay, text: str) -> Dialogue[Reply]:
    return _make(stay, attempt_of(stay).round.read_answer(text))


def _give_up(stay: Stay, _: str) -> Dialogue[Reply]:
    yield from stay.act(Event(Kind.GAVE_UP, stay.player, stay.word))
    return []


def _hint(stay: Stay, _: str) -> Dialogue[Reply]:
    attempt, word = attempt_of(stay), stay.word
    if stay.race.activity.is_spelled:
        letter = sure_letter(attempt.round)
        yield from stay.act(Event(Kind.HINTED, stay.player, word, letter))
        return [learning.HAS_THE_LETTER(letter=attempt.round.alphabet.capitals(letter))]
    attempt.series = Series(stay.race.setup.entries_for(stay.player))
    told = yield from series.advise_from_the_list(attempt).ask()
    yield from stay.act(Event(Kind.HINTED, stay.player, word, told.letter))
    return [advice.reason(told, attempt.round)]


def _no_hint(stay: Stay) -> Sentence | None:
    if stay.race.setup.hints == 0:
        return said.NO_AIDS
    if not is_guessing(stay):
        return said.NO_HINT_NOW
    return None if stay.race.work(stay.player, stay.word).may_have_a_hint else said.NO_MORE_HINTS


def _has_hints(stay: Stay) -> bool:
    return stay.race.setup.hints != 0 and is_guessing(stay)


def _clue(stay: Stay, _: str) -> Dialogue[Reply]:
    return [rounds.FREE_CLUE if (yield from words.clue(stay, stay.word)) else rounds.NO_CLUE]


GUESSING: list[Command[Stay]] = [
    Command(
        "/solve",
        rounds.SOLVE,
        rounds.SOLVE_DOES,
        _solve,
        unless_guessing,
        is_guessing,
        rounds.SOLVE_USAGE,
        prompt=YOUR_ANSWER,
    ),
    Command(
        "/giveup",
        rounds.GIVE_UP,
        said.GIVE_UP_DOES,
        _give_up,
        lambda stay: None if stay.word else said.NOT_NOW,
        lambda stay: bool(stay.word),
        confirm=REALLY_GIVE_UP,
    ),
    Command("/hint", rounds.HINT, said.HINT_DOES, _hint, _no_hint, _has_hints),
    # The clue shows from the start. This is here so that typing it from habit is no error.
    Command("/clue", rounds.CLUE, rounds.CLUE_DOES, _clue, unless_guessing, False),
]
