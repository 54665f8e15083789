"""A saved game of any kind, as JSON. It holds the moves, and is loaded by replaying them.

Every stored name is spelled out in ``saved``, so that nothing in the rules can rename one.
Version 2 added the duel, and these to an attempt: opened, language, marks, assisted, gave_up,
terms.category, terms.emoji, terms.clue_is_a_hint, series.computer, series.language and an
tally's help. It dropped terms.title, terms.keys and series.kind.
Version 3 added the sitting, the teams' contest, series.origin, and the sentence, article and
written form of a word.
"""

from typing import TYPE_CHECKING, TypeAlias

from hangman_cli.game.rules.attempt import Attempt
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.fields import Fields, to_json
from hangman_cli.game.storage.saved.attempt import attempt_state, read_attempt

if TYPE_CHECKING:
    from hangman_cli.game.storage.saved.other_games import OtherGame

VERSION = 3

Saveable: TypeAlias = "Attempt | OtherGame"


def dump(game: Saveable, opened: str) -> str:
    """``opened`` names the window that has the game, so that each window's states differ."""
    if isinstance(game, Attempt):
        state = attempt_state(game)
    else:
        from hangman_cli.game.storage.saved.other_games import other_state

        state = other_state(game)
    return to_json({"version": VERSION, "opened": opened, **state})


def load(text: str) -> Saveable:
    state, version = Fields.from_json(text, VERSION)
    try:
        if not any(map(state.has, ("duel", "sitting", "teams"))):
            return read_attempt(state, version)
        from hangman_cli.game.storage.saved.other_games import read_other

        return read_other(state, version)
    except Refused as refusal:
        raise Unreadable(f"a saved game is damaged ({refusal})") from None
