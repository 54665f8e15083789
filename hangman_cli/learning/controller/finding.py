"""A new word is first a round of Hangman, with its clue."""

from hangman_cli.game.alphabets import languages
from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import GIVE_UP, Command, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round import loop, repl
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.controller.round.commands import YOUR_ANSWER
from hangman_cli.game.controller.round.solo import hint_of, play_and_report
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.rules.question import clue_of
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import (
    FREE_HINT_DOES,
    GUESS,
    HINT,
    SOLVE,
    SOLVE_DOES,
    SOLVE_USAGE,
    TO_FIND,
)
from hangman_cli.game.view.asking import Question
from hangman_cli.game.view.board import BoardView, Turn
from hangman_cli.game.words.requests import Gloss
from hangman_cli.learning.controller import recall, sound, spelling
from hangman_cli.learning.controller.learner import AT_ANY_TIME, DROP, SAY, Learner
from hangman_cli.learning.rules import accents, romaji

WANTED = ("/hint", "/solve", "/giveup")


def find(learner: Learner) -> Dialogue[None]:
    """Ends with the word shown and spoken. A person then covers it; a script is not asked to."""
    session, card, attempt = learner.session, learner.sitting.card, learner.sitting.finding()
    opening: Reply = [TO_FIND(count=attempt.round.blanks)]
    if romaji.is_kana(card.entry.word):
        opening.append(Sentence("You can type kana in Latin letters, such as ka for か.", "dim"))
    opening += learner.how_to_type()
    yield from repl.guess(Finding(learner), opening)
    yield from sound.say(session, learner.speech())
    verdict = loop.verdict(attempt.round, session.player.name, Gloss.of(card.entry))
    told = [verdict, *spelling.reading_of(card.entry)]
    yield session.screen(Turn(learner.facts(), _board(learner), verdict=told), animated=True)
    yield from recall.cover(learner)


class Finding:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._attempt = learner.sitting.finding()
        self._last_shown: BoardView | None = None

    @property
    def round(self) -> Round:
        return self._attempt.round

    @property
    def goes_on(self) -> bool:
        return not self._attempt.over

    def read(self, news: Reply) -> Dialogue[str]:
        learner, board = self._learner, _board(self._learner)
        before, self._last_shown = self._last_shown, board
        yield learner.session.screen(Turn(learner.facts(), board, news, fresh=board != before))
        question = Question(
            GUESS,
            COMMANDS.buttons(learner, WANTED),
            board.keys,
            with_bar=True,
            is_a_guess=True,
            continued=bool(before),
        )
        language = languages.find(learner.sitting.card.language)
        text = accents.composed(
            (yield from prompts.read(question)), language.keys + language.accented
        )
        return _in_kana(text, self.round.secret)

    def obey(self, command: str) -> Dialogue[Reply]:
        return COMMANDS.run(self._learner, command)

    def make(self, move: Move) -> Dialogue[Reply]:
        yield from ()
        return [play_and_report(self._attempt, move)]

    def settle(self) -> Dialogue[None]:
        return saving.keep(self._learner.session, self._learner.game)


def _in_kana(text: str, word: str) -> str:
    """Turns romaji into the whole word or one syllable, if the word is in kana."""
    if not romaji.is_kana(word):
        return text
    return word if romaji.spells(text, word) else romaji.syllable(text) or text


def _board(learner: Learner) -> BoardView:
    entry, attempt = learner.sitting.card.entry, learner.sitting.finding()
    return board_of(attempt.round, attempt.over, clue_of(entry), entry.article)


def _solve(learner: Learner, text: str) -> Reply:
    attempt = learner.sitting.finding()
    text = accents.composed(text, attempt.round.secret)
    answer = prompts.read_whole_answer(
        learner.session, attempt.round, _in_kana(text, learner.sitting.card.entry.word)
    )
    return [play_and_report(attempt, answer)]


def _hint(learner: Learner, _: str) -> Reply:
    attempt = learner.sitting.finding()
    return [hint_of(attempt.take_hint(), attempt.round)]


COMMANDS = AT_ANY_TIME.plus(
    Command("/hint", HINT, FREE_HINT_DOES, _hint),
    Command("/solve", SOLVE, SOLVE_DOES, _solve, usage=SOLVE_USAGE, prompt=YOUR_ANSWER),
    GIVE_UP,
    SAY,
    DROP,
)
