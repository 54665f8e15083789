"""A new word is first a round of Hangman, with its clue."""

from hangman_cli.game.controller import prompts, saving
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.round import loop, repl
from hangman_cli.game.controller.round.board import board_of
from hangman_cli.game.controller.round.commands import REALLY_GIVE_UP, YOUR_ANSWER
from hangman_cli.game.controller.round.solo import play_and_report
from hangman_cli.game.model.round import Move, Round
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import (
    FREE_HINT_DOES,
    GIVE_UP_DOES,
    GIVE_UP_LABEL,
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
from hangman_cli.learning.controller import sound, spelling
from hangman_cli.learning.controller.learner import AT_ANY_TIME, DROP, SAY, Learner
from hangman_cli.learning.rules import romaji
from hangman_cli.learning.sentences import HAS_THE_LETTER

WANTED = ("/hint", "/solve", "/giveup")


def find(learner: Learner) -> Dialogue[None]:
    """Ends with the word shown and spoken. A person then covers it; a script is not asked to."""
    session, card, attempt = learner.session, learner.sitting.card, learner.sitting.finding()
    opening: Reply = [TO_FIND(count=attempt.round.blanks)]
    if romaji.is_kana(card.entry.word):
        opening.append(Sentence("You can type kana in Latin letters, such as ka for か.", "dim"))
    yield from repl.guess(Finding(learner), opening)
    yield from sound.say(session, card.entry, card.language)
    verdict = loop.verdict(attempt.round, session.player.name, Gloss.of(card.entry))
    told = [*verdict, *spelling.reading_of(card.entry)]
    yield session.screen(Turn(learner.facts(), _board(learner), verdict=told), animated=True)
    if not session.is_a_script:
        yield from prompts.ask(spelling.COVER, str, AFTERWARDS, learner, ("/say",))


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
            takes_a_key=True,
            continued=bool(before),
        )
        return _in_kana((yield from prompts.read(question)), self.round.secret)

    def obey(self, command: str) -> Dialogue[Reply]:
        return COMMANDS.run(self._learner, command)

    def make(self, move: Move) -> Dialogue[Reply]:
        yield from ()
        return [play_and_report(self._attempt, move)]

    def settle(self) -> Dialogue[None]:
        return saving.keep(self._learner.session, self._learner.game)


def _in_kana(text: str, word: str) -> str:
    """For a word in kana, romaji stands for the whole word or for one syllable."""
    if not romaji.is_kana(word):
        return text
    return word if romaji.spells(text, word) else romaji.syllable(text) or text


def _board(learner: Learner) -> BoardView:
    entry, attempt = learner.sitting.card.entry, learner.sitting.finding()
    return board_of(attempt.round, attempt.over, entry.clue, entry.article)


def _solve(learner: Learner, text: str) -> Reply:
    attempt = learner.sitting.finding()
    answer = attempt.round.read_answer(_in_kana(text, learner.sitting.card.entry.word))
    return [play_and_report(attempt, answer)]


def _hint(learner: Learner, _: str) -> Reply:
    attempt = learner.sitting.finding()
    letter = spelling.sure_letter(attempt.round)
    if letter not in attempt.hinted:
        attempt.hinted.append(letter)
    return [HAS_THE_LETTER(letter=attempt.round.alphabet.capitals(letter))]


def _give_up(learner: Learner, _: str) -> Reply:
    learner.sitting.finding().gave_up = True
    return []


AFTERWARDS = AT_ANY_TIME.plus(SAY, DROP)
COMMANDS = AT_ANY_TIME.plus(
    Command("/hint", HINT, FREE_HINT_DOES, _hint),
    Command("/solve", SOLVE, SOLVE_DOES, _solve, usage=SOLVE_USAGE, prompt=YOUR_ANSWER),
    Command("/giveup", GIVE_UP_LABEL, GIVE_UP_DOES, _give_up, confirm=REALLY_GIVE_UP),
    SAY,
    DROP,
)
