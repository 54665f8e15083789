"""One person's time at the game: how it was started, who is playing, and what they have done."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller import setting_table as table
from hangman_cli.game.controller.dialogue import BackToMenu, Quit, Show
from hangman_cli.game.controller.features import Features
from hangman_cli.game.controller.setting_table import Setting, T
from hangman_cli.game.pictures import pictures
from hangman_cli.game.rules.scoring import LIVES, Record, Result
from hangman_cli.game.storage.requests import SHELL, Player, Remembered, Settings
from hangman_cli.game.view.context import Reading, Shown
from hangman_cli.game.view.locales import DEFAULT

if TYPE_CHECKING:
    from hangman_cli.game.controller.game import Game


class Choice(NamedTuple):
    """What to play next: a row of the table of modes, and what that mode should deal."""

    mode: str
    argument: Any = None


class Options(NamedTuple):
    """The command line, already checked."""

    first: Choice | None = None  # What to go straight into.
    usual: Choice | None = None  # What the menu's first entry deals, if not a random word.
    resume: bool = False
    only_one: bool = False  # Leave at the end of a sitting.
    name: str = ""
    difficulty: str = ""
    lives: int = 0
    min_length: int = 0
    seeded: bool = False
    picture: str = ""
    language: str = ""
    locale: str = ""
    strict_accents: bool = False
    screen_reader: bool = False
    quick_keys: bool = False
    warnings: Sequence[str] = ()


class World(NamedTuple):
    """Chance, the calendar and the place, which no dialogue finds out for itself."""

    rng: Random
    now: Callable[[], int]  # In milliseconds.
    date_in: Callable[[int, str], str]  # Given a time and a zone, YYYY-MM-DD.
    new_id: Callable[[], str]
    zone: str = ""  # The player's time zone. Empty is that of the machine.
    device: str = SHELL
    site: str = ""  # The hosted page's address; empty in the shell.
    locale: str = DEFAULT  # The terminal's or the browser's.
    is_piped: bool = False  # A script reads the transcript, so nothing pauses for a person.
    has_keys: bool = True  # There is a keyboard whose keys arrive one by one.
    has_a_voice: Callable[[], bool] = lambda: True
    is_a_page: bool = False  # And not a script or a shell, on the same server.
    is_durable: bool = True  # What is stored will outlive the machine.

    def today(self) -> str:
        return self.date_in(self.now(), self.zone)

    @property
    def place(self) -> tuple[object, ...]:
        """What a session was made for. It cannot go on where this differs."""
        return self.site, self.locale, self.zone, self.is_a_page, self.has_keys


NOBODY = Player("", "")


class Session:
    def __init__(self, options: Options, world: World, features: Features) -> None:
        self.options = options
        self.world = world
        self.features = features
        self.id = world.new_id()
        self.settings: Settings = {}  # As they are stored.
        given = {row.name: getattr(options, row.name, None) for row in table.ROWS}
        self.overrides = {name: value for name, value in given.items() if value}
        self.device_is_read = False
        self.last_player: Player | None = None  # Whoever used this device last.
        self.player = NOBODY
        self.record = Record("")
        self.guest = False  # The player's record could not be read.
        self.behind = False  # Something is waiting to be saved.
        self.saved: dict[str, Game[Any]] = {}  # By key, oldest first.
        self.is_managed = False  # Somebody else looks after the player's name and record.
        self.facts: Mapping[str, object] = {}  # What each feature has loaded about the player.
        self.came_from_the_menu = False
        self.has_childrens_words = False  # The last words chosen were a young child's.
        self.has_other_devices = False  # So a game may be open on one of those too.
        self.earlier_words: frozenset[str] = frozenset()  # From past sessions.
        self.drawn_words: set[str] = set()
        self.already_told: set[object] = set()
        self.played: list[Result] = []  # By this player, in this session.
        self.shared: list[Shown] = []  # Codes and results that were made to be sent.
        self._notices: list[Shown] = []

    def setting(self, row: Setting[T]) -> T:
        if row.name in self.overrides:
            return row.value_in(self.overrides)
        if row.name in self.settings:
            return row.value_in(self.settings)
        is_for_a_child = self.world.is_a_page and (self.is_managed or self.has_childrens_words)
        if is_for_a_child and row in table.ON_FOR_CHILDREN:
            return row.value_in({row.name: True})
        return row.default

    @property
    def hosted(self) -> bool:
        return bool(self.world.site)

    @property
    def is_on_a_terminal(self) -> bool:
        return not (self.hosted or self.world.is_piped)

    @property
    def difficulty(self) -> str:
        return self.setting(table.DIFFICULTY)

    @property
    def picture(self) -> str:
        return self.chosen_picture or pictures.GALLOWS

    @property
    def gentle_picture(self) -> str:
        """The picture for learning and for children's words."""
        return self.chosen_picture or pictures.GENTLE

    @property
    def chosen_picture(self) -> str:
        """The player's own choice. It is empty until they make one."""
        return self.setting(table.PICTURE)

    @property
    def spoken(self) -> bool:
        return self.setting(table.SCREEN_READER)

    @property
    def strict_accents(self) -> bool:
        return self.setting(table.STRICT_ACCENTS)

    @property
    def reading(self) -> Reading:
        return Reading(
            large_text=self.setting(table.LARGE_TEXT),
            small_letters=self.setting(table.SMALL_LETTERS),
            early_reader=self.setting(table.EARLY_READER),
        )

    @property
    def language(self) -> str:
        chosen = self.setting(table.LANGUAGE) or ENGLISH
        return self.locale if chosen == table.AS_SPOKEN else chosen

    @property
    def named_language(self) -> str:
        """The language of a word that a person sets. It is empty for English, the default."""
        return "" if self.language == ENGLISH else self.language

    @property
    def locale(self) -> str:
        """A script gets English, whatever a person once chose, unless it asks."""
        if self.world.is_piped:
            return table.LOCALE.value_in(self.overrides) or DEFAULT
        return self.setting(table.LOCALE) or self.world.locale

    @property
    def lives(self) -> int:
        return self.options.lives or LIVES[self.difficulty]

    def adopt(self, remembered: Remembered | None) -> None:
        """A device that is new starts on words in the language that is spoken to it."""
        if remembered:
            self.last_player, self.settings = remembered
        else:
            self.last_player, self.settings = None, {}
            if self.locale != DEFAULT:
                self.settings = {table.LANGUAGE.name: table.AS_SPOKEN}
        self.device_is_read = True

    def change_to(self, player: Player) -> None:
        """Drops all that was the last player's."""
        self.player, self.record = player, Record(player.name)
        self.saved, self.earlier_words = {}, frozenset()
        self.is_managed, self.facts = False, {}
        self.played, self.shared = [], []

    def tell(self, notice: Shown) -> None:
        """Keeps a notice for the next screen."""
        self._notices.append(notice)

    def share(self, *values: Shown) -> list[Shown]:
        """Notes something to be sent, so that it is still to hand after the game. Returns it."""
        self.shared += [] if values[-1] in self.shared else values
        return list(values)

    def screen(self, *values: Shown, animated: bool = False, quiet: bool = False) -> Show:
        notices, self._notices = self._notices, []
        return Show([*values, *notices], fresh=True, animated=animated, quiet=quiet)

    def leaving(self) -> Exception:
        """What to raise when the player wants no more: it leads to where they came from."""
        return BackToMenu() if self.hosted or self.came_from_the_menu else Quit()
