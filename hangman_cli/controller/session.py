"""What one sitting knows: how it was started, who is playing, and what they have done."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hangman_cli.controller.dialogue import Show
from hangman_cli.model.entry import Entry
from hangman_cli.model.scoring import LIVES, Record, Result
from hangman_cli.model.series import Challenge
from hangman_cli.storage.values import Player, Preferences
from hangman_cli.view.styled import Line, notice

if TYPE_CHECKING:
    from random import Random

    from hangman_cli.model.game import Game


class Options(NamedTuple):
    """The command line, already checked."""

    mode: str = ""  # What to go straight into; empty for the menu.
    name: str = ""
    word: str = ""
    entries: tuple[Entry, ...] = ()
    category: str = ""
    challenge: Challenge | None = None
    difficulty: str = ""
    lives: int = 0
    min_length: int = 0
    seeded: bool = False
    picture: str = ""
    strict_accents: bool = False
    screen_reader: bool = False
    warnings: Sequence[str] = ()


class World(NamedTuple):
    """Chance, the calendar and the place, which no dialogue finds out for itself."""

    rng: Callable[[], "Random"]
    today: Callable[[], str]  # YYYY-MM-DD
    new_id: Callable[[], str]
    scope: str = ""  # A hosted visitor's key.
    site: str = ""  # The hosted page's address; empty in the shell.


class Session:
    def __init__(self, options: Options, world: World) -> None:
        self.options = options
        self.world = world
        self.remembered = Preferences()  # As stored; a flag may override it for this sitting.
        self.record = Record("")
        self.saved: dict[str, Game] = {}  # By slot, oldest first.
        self.earlier_words: frozenset[str] = frozenset()  # From past sittings.
        self.drawn_words: set[str] = set()
        self.dailies: dict[str, Result] = {}  # By day, in case they could not be stored.
        self._notices: list[Line] = []

    @property
    def player(self) -> Player:
        return Player(self.record.name, self.world.scope)

    @property
    def hosted(self) -> bool:
        return bool(self.world.site)

    @property
    def spoken(self) -> bool:
        return self.options.screen_reader or self.remembered.screen_reader

    @property
    def redraws(self) -> bool:
        """Redrawing a terminal would make a screen reader start over; a page has its own speech."""
        return self.hosted or not self.spoken

    @property
    def strict_accents(self) -> bool:
        return self.options.strict_accents or self.remembered.strict_accents

    @property
    def lives(self) -> int:
        return self.options.lives or LIVES[self.remembered.difficulty]

    def tell(self, text: object) -> None:
        """Keeps a notice for the next screen."""
        self._notices += notice(text)

    def screen(self, lines: Sequence[Line], speech: Sequence[Line] = ()) -> Show:
        notices, self._notices = self._notices, []
        return Show([*lines, *notices], self.redraws, speech and [*speech, *notices])
