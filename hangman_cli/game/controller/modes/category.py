"""A word on one subject, with its clue."""

from hangman_cli.game.controller import settings
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer
from hangman_cli.game.controller.round.loop import one_round
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view import categories


def deal(session: Session, name: str | None) -> Dialogue[Game[Attempt]]:
    words = dealer.source(session, category=name or (yield from settings.ask_category(session)))
    return (yield from dealer.from_source(session, MODE, words, "easy"))


MODE = Mode(
    "category",
    deal,
    one_round,
    keeps_lost_words=True,
    title=lambda attempt: categories.category(attempt.terms.category),
    label=lambda name: Sentence("Category: {name}")(name=categories.category(name)),
)
