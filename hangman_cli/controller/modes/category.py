"""A word on one subject, with its clue."""

from hangman_cli.controller import prompts
from hangman_cli.controller.dialogue import Dialogue
from hangman_cli.controller.mode import Mode
from hangman_cli.controller.modes import dealer
from hangman_cli.controller.round.loop import one_round
from hangman_cli.controller.saving import Game
from hangman_cli.controller.session import Session
from hangman_cli.rules.attempt import Attempt
from hangman_cli.view.sentences import menus, modes
from hangman_cli.wordlists.requests import ListCategories


def deal(session: Session, name: str | None) -> Dialogue[Game[Attempt]]:
    words = dealer.source(session, category=name or (yield from ask_category(session)))
    return (yield from dealer.from_source(session, MODE, words, "easy"))


def ask_category(session: Session) -> Dialogue[str]:
    categories: list[str] = yield ListCategories(session.language)
    names = [(menus.category(name), name) for name in categories]
    return (yield from prompts.submenu(session, menus.CATEGORIES_TITLE, names, columns=2))


MODE = Mode(
    "category",
    deal,
    one_round,
    title=lambda attempt: menus.category(attempt.terms.category),
    label=lambda name: modes.CATEGORY_LABEL(name=menus.category(name)),
)
