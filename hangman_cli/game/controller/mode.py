"""What a way to play is made of. Each mode's file holds one such record, named MODE."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller.commands import Command
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.model.round import Move
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.storage.saved_game import ATTEMPT, SavedForm
from hangman_cli.game.view.context import Text
from hangman_cli.game.words.requests import Source

AIDS = frozenset({"/undo", "/redo", "/reset", "/hint", "/auto"})


def source_of(attempt: Attempt) -> Source:
    """The built-in words that the secret may be one of."""
    language = attempt.round.alphabet.language
    return Source(language.code if language.named else ENGLISH, category=attempt.terms.category)


class Mode(NamedTuple):
    name: str  # Its file's name, and what a saved game calls it.
    deal: Callable[[Session, Any], Dialogue[Game[Any]]]  # Given a Choice's argument.
    run: Callable[[Session, "Mode", Game[Any]], Dialogue[Choice | None]]  # Returns what is next.
    title: Callable[[Any], Text]  # Of an attempt or a duel.
    practice: Practice | None = None  # Why it is not ranked, if it is not.
    slot: str = ""  # Where it is saved, if not with the ranked rounds or the practice.
    forbids: frozenset[str] = frozenset()  # Commands.
    why_forbidden: Sentence | None = None
    afterwards: tuple[Command[Any], ...] = ()  # Its own commands, for when a round is over.
    introduction: Sentence | None = None
    keeps_lost_words: bool = False  # A lost word is stored with its clue, to be met again.
    before_move: Callable[[Session, Attempt, Move], Dialogue[None]] | None = None
    label: Callable[[Any], Text] | None = None  # For the menu, given a Choice's argument.
    continue_label: Callable[[Any], Text | None] = lambda _: None  # In place of the title's.
    standing: Callable[[Session, Any], list[Text]] | None = None  # In place of points and streak.
    greeting: Callable[[Any], Text | None] = lambda _: None  # Before a name, given the argument.
    # May sign somebody in, before a name would be asked. It is given the argument.
    meets_a_newcomer: Callable[[Session, Any], Dialogue[None]] | None = None
    on_abandoning: Callable[[Session, Any], Dialogue[None]] | None = None  # A game is replaced.
    is_on_the_menu: bool = True  # False if a saved game goes on through the mode's own entry.
    form: SavedForm = ATTEMPT  # How its games are stored.


class GoTo(Exception):
    """The player has asked for another game."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
