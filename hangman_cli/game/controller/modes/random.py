"""A general word of the chosen difficulty."""

from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.round.loop import one_round
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import LEVELS


def deal(session: Session, _: None) -> Dialogue[Game[Attempt]]:
    level = session.difficulty
    return dealer.from_source(session, MODE, dealer.source(session, level), level)


MODE = Mode(
    "random",
    deal,
    one_round,
    keeps_lost_words=True,
    continue_label=lambda _: Sentence("Continue your round"),
    title=lambda attempt: LEVELS[attempt.terms.level],
)
