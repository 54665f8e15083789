"""Asking one player for a word that another will guess."""

from hangman_cli.controller.commands import ask
from hangman_cli.controller.dialogue import Ask, Dialogue, Show
from hangman_cli.model.entry import Entry
from hangman_cli.model.letters import clean_secret
from hangman_cli.model.text import clean_clue
from hangman_cli.view.styled import say


def ask_entry() -> Dialogue[Entry]:
    return Entry((yield from ask_secret()), (yield from ask_clue()))


def ask_secret() -> Dialogue[str]:
    yield Show(say("What you type next is hidden, so that the guesser cannot see it."))
    return (yield from ask(Ask("Secret word or phrase: ", secret=True), clean_secret))


def ask_clue() -> Dialogue[str]:
    return ask(Ask("Clue (Enter for none): "), clean_clue)
