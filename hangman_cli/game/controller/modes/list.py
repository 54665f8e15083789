"""A user's own list, played through in any order."""

from functools import partial

from hangman_cli.game.controller import saving
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import Mode
from hangman_cli.game.controller.round import dealer, series
from hangman_cli.game.controller.round.series import ToPractise
from hangman_cli.game.controller.session import Session
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.rules.series import Series
from hangman_cli.game.sentence import Plural
from hangman_cli.game.sentences import WORD_OF
from hangman_cli.game.storage.saved_attempt import LONGEST_SERIES


def deal(session: Session, words: ToPractise) -> Dialogue[Game[Attempt]]:
    yield from ()
    entries, language = words.entries, words.language or session.named_language
    if session.hosted:  # Every visitor holds a copy, so the page deals a long list in parts.
        entries = tuple(session.world.rng.sample(entries, min(len(entries), LONGEST_SERIES)))
    rules = words.rules or dealer.new_round(session, entries[0].word, language)
    listed = shuffle(session, Series(entries, language=language))
    return saving.new_game(session, series.attempt_at(session, MODE, listed, rules))


def shuffle(session: Session, listed: Series) -> Series:
    """A word at a time, so that a long list starts at once."""
    return listed.with_next(session.world.rng.randrange(len(listed.tallies), listed.size))


MODE = Mode(
    "list",
    deal,
    partial(series.play_through, order=shuffle),
    lambda attempt: WORD_OF(**series.number(attempt)),
    Practice.LIST,
    keeps_lost_words=True,
    label=lambda words: Plural("Word list: {count} word", "Word list: {count} words")(
        count=len(words.entries)
    ),
    continue_label=lambda attempt: series.continue_label(attempt, WORD_OF),
)
