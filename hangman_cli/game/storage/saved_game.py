"""A saved game of any kind, as JSON. It holds the moves, and is loaded by replaying them.

Every stored name is spelled out where it is written, so that nothing in the rules can rename one.
Version 2 added the duel, and these to an attempt: opened, language, marks, assisted, gave_up,
terms.category, terms.emoji, terms.clue_is_a_hint, series.computer, series.language and a
tally's help. It dropped terms.title, terms.keys and series.kind.
Version 3 added the sitting, the teams' game, series.origin, and the sentence, article and
written form of a word.
Version 4 added the run of Survival, a word's other answers and its note, and practice and tests.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from hangman_cli.game.rules.attempt import Terms
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.errors import Unreadable
from hangman_cli.game.storage.fields import Fields, to_json
from hangman_cli.game.storage.saved_attempt import attempt_state, read_attempt

VERSION = 4


class Saveable(Protocol):
    """A game of any kind."""

    @property
    def terms(self) -> Terms: ...

    @property
    def begun(self) -> bool:
        """Would replacing it lose a move?"""


class SavedForm(NamedTuple):
    """How one kind of game is written as JSON's values, and read from a version of them."""

    write: Callable[[Any], dict[str, Any]]
    read: Callable[[Fields, int], Saveable]


ATTEMPT = SavedForm(attempt_state, read_attempt)


def dump(game: Saveable, form: SavedForm, opened: str) -> str:
    """A game as JSON. ``opened`` names its window, so that each window's states differ."""
    return to_json({"version": VERSION, "opened": opened, **form.write(game)})


def load(text: str, form_of: Callable[[str], SavedForm]) -> Saveable:
    """Rebuilds a game. ``form_of`` gives the form in which a mode's games are stored."""
    state, version = Fields.from_json(text, VERSION)
    try:
        return form_of(state.group("terms").get("mode", str)).read(state, version)
    except Refused as refusal:
        raise Unreadable(f"a saved game is damaged ({refusal})") from None
