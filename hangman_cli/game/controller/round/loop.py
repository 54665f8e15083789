"""One round, played alone: the guessing, and the screen that follows it."""

from collections.abc import Sequence

from hangman_cli.game.controller import mode_table, player, prompts, saving
from hangman_cli.game.controller.commands import Reply, is_command
from hangman_cli.game.controller.dialogue import BackToMenu, Dialogue, Quit
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import repl
from hangman_cli.game.controller.round.commands import afterwards, while_guessing
from hangman_cli.game.controller.round.solo import Solo, make
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Refused, Sentence
from hangman_cli.game.storage.requests import Failed
from hangman_cli.game.view.asking import Button, Question
from hangman_cli.game.view.context import Medium, Shown
from hangman_cli.game.view.page import Heading, Only, Paragraph
from hangman_cli.game.view.reports import Points
from hangman_cli.game.view.sentences import rounds as said
from hangman_cli.game.words.requests import Gloss

# The commands that matter, the most wanted first.
WHILE_GUESSING = ("/redo", "/clue", "/hint", "/solve", "/undo", "/giveup")
WITH_THE_CLUE = tuple(name for name in WHILE_GUESSING if name != "/clue")
AFTERWARDS = ("/menu", "/calendar", "/review", "/share", "/scores")


def one_round(session: Session, mode: Mode, game: Game[Attempt]) -> Dialogue[Choice]:
    """How most modes are played: a round, and then another like it."""
    solo = Solo(session, mode, game)
    yield from guess(solo)
    yield from play_again(solo, (yield from count(solo)))
    return Choice(mode.name, game.current.terms.category or None)


def guess(solo: Solo) -> Dialogue[None]:
    yield from saving.begin(solo.session, solo.game)
    yield from repl.guess(Alone(solo), _opening(solo))


class Alone:
    """Guessing by oneself, where each move is saved."""

    def __init__(self, solo: Solo) -> None:
        self._solo = solo
        self._commands = while_guessing(solo.mode)
        self._asked_before = False
        self._saved = solo.attempt.progress()
        self._streak_was_at_risk = False

    @property
    def round(self) -> Round:
        return self._solo.attempt.round

    @property
    def goes_on(self) -> bool:
        return not self._solo.attempt.over

    def read(self, news: Reply) -> Dialogue[str]:
        solo, attempt = self._solo, self._solo.attempt
        yield from player.catch_up(solo.session)
        self._streak_was_at_risk = attempt.streak_at_risk
        board, wanted = solo.board(), WITH_THE_CLUE if attempt.clue_shown else WHILE_GUESSING
        question = Question(
            said.GUESS,
            self._commands.buttons(solo, wanted),
            board.keys,
            with_bar=True,
            takes_a_key=True,
            continued=self._asked_before,
        )
        self._asked_before = True
        return (yield from solo.turn(board, question, news, lasting=saving.warning(solo.game)))

    def obey(self, command: str) -> Dialogue[Reply]:
        return self._commands.run(self._solo, command)

    def make(self, move: Move) -> Dialogue[Reply]:
        return [(yield from make(self._solo, move))]

    def settle(self) -> Dialogue[None]:
        solo, attempt = self._solo, self._solo.attempt
        ends_streak = self._streak_was_at_risk and bool(attempt.practice)
        if ends_streak or (attempt.progress() != self._saved and not attempt.over):
            self._saved = attempt.progress()
            yield from saving.keep(solo.session, solo.game, ends_streak)


def count(solo: Solo, goes_on: bool = False) -> Dialogue[Reply]:
    """Counts the finished round, and returns what to say about it."""
    to_learn = None
    if solo.mode.lost_words_return and not solo.attempt.round.won:
        word = yield from solo.as_a_word_to_learn()
        to_learn = word if word.entry.clue else None
    failure = yield from saving.finish(solo.session, solo.game, goes_on, solo.guesser, to_learn)
    return [*(yield from reveal(solo)), *_earnings(solo, failure)]


def reveal(solo: Solo) -> Dialogue[Reply]:
    return [*verdict(solo.attempt.round, solo.name, (yield from solo.gloss()))]


def verdict(round: Round, name: str, gloss: Gloss) -> list[Sentence]:
    """The word, and what it means."""
    word = round.alphabet.capitals(round.secret)
    told = said.CONGRATULATIONS(name=name, word=word) if round.won else said.THE_WORD_WAS(word=word)
    return [told, *meaning(round.secret, gloss)]


def meaning(word: str, gloss: Gloss) -> list[Sentence]:
    told = [said.WRITTEN(form=gloss.written)] if gloss.written else []
    if gloss.emoji:
        together = said.TOGETHER if gloss.clue else said.WITH_ITS_PICTURE
        told.append(together(picture=gloss.emoji, word=word, translation=gloss.clue))
    elif gloss.clue:
        told.append(said.MEANING(meaning=gloss.clue))
    return [*told, said.EXAMPLE(sentence=gloss.sentence)] if gloss.sentence else told


def play_again(
    solo: Solo,
    ending: Sequence[Shown],
    summary: Sequence[Shown] = (),
    prompt: Sentence = said.PLAY_AGAIN,
    fuller: Sentence | None = None,
    answers: Sequence[Button] = prompts.YES_OR_NO,
) -> Dialogue[None]:
    """Shows how the round ended, until the player wants another (returning) or leaves."""
    commands, board, news = afterwards(solo.mode), solo.board(), Reply()
    buttons = (*answers, *commands.buttons(solo, AFTERWARDS))
    question = Question(prompt, buttons, yes_or_no=True, fuller=fuller, with_bar=True)
    while True:
        try:
            text = yield from solo.turn(board, question, news, ending, summary)
            if is_command(text):
                news = yield from commands.run(solo, text)
            elif prompts.yes_or_no(solo.session, text):
                return
            else:
                raise BackToMenu if solo.session.hosted else Quit
        except Refused as refusal:
            news = [refusal.reason]
        yield from player.catch_up(solo.session)


def move_on(solo: Solo, ending: Sequence[Shown], summary: Sequence[Shown] = ()) -> Dialogue[Choice]:
    """Like ``play_again``, where the next word will be of another kind."""
    usual = solo.session.options.usual
    next_up = said.LIST_IS_NEXT if usual else said.RANDOM_IS_NEXT
    yield from play_again(solo, ending, [*summary, next_up])
    return usual or mode_table.RANDOM


def _opening(solo: Solo) -> Reply:
    attempt, blanks = solo.attempt, solo.attempt.round.blanks
    sentences = [
        said.TURN_TO_FIND(name=solo.guesser, count=blanks)
        if solo.guesser
        else said.TO_FIND(count=blanks)
    ]
    if attempt.terms.clue and not attempt.clue_shown:
        sentences.append(said.HAS_A_CLUE)
    if attempt.round.alphabet.strict:
        sentences.append(said.ACCENTS_COUNT)
    spoken: Reply = [Heading(solo.facts()[1:]), Paragraph([*sentences, said.HELP_LISTS])]
    introduction = [solo.mode.introduction] if solo.mode.introduction else []
    return [*introduction, Only(Medium.SPEECH, spoken, [Paragraph(sentences)])]


def _earnings(solo: Solo, failure: Failed | None) -> Reply:
    attempt, result, said_once = solo.attempt, solo.attempt.result(), solo.session.said_once
    if attempt.practice:
        why = said.NO_POINTS_FOR[attempt.practice]
        again = attempt.practice in said_once
        said_once.add(attempt.practice)
        return [Only(Medium.TRANSCRIPT, [why]) if again else why]
    if failure and not failure.waiting:
        return [said.NOT_COUNTED]
    if not result.won:
        return [said.NO_POINTS_NO_STREAK if result.ranked else said.NO_POINTS]
    if failure:
        return [said.POINTS_WAITING(count=result.points)]
    return [Points(result.points, attempt.terms.level, attempt.round.lives, attempt.hints)]
