"""The table of settings. A new one is a row here.

The store keeps each under its name. An option of the same name overrides it for one session.
"""

from collections.abc import Callable, Container, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from hangman_cli.game.alphabets import languages
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import PICTURE_NAMES
from hangman_cli.game.view.locales import LOCALES

T = TypeVar("T", str, bool)

AS_SPOKEN = "as spoken"  # The words are in whatever language the game speaks.


class _Languages:
    def __contains__(self, code: object) -> bool:
        return code in ("", AS_SPOKEN) or any(code == each.code for each in languages.every())


class Switch(NamedTuple):
    """How a menu offers a setting that is on or off."""

    menu: str  # settings or reading
    label: Sentence
    on: Sentence = Sentence("on")
    off: Sentence = Sentence("off")
    works_in: Callable[[Any], bool] = lambda _: True  # Does it do anything in this session?


class Setting(Generic[T]):
    def __init__(
        self,
        name: str,
        default: T,
        among: Container[T] | None = None,
        switch: Switch | None = None,
        option_is_kept: bool = False,
    ) -> None:
        self.name = name
        self.default: T = default
        self.among: Container[T] | None = among
        self.switch = switch
        self.option_is_kept = option_is_kept

    def value_in(self, settings: Mapping[str, object]) -> T:
        """A value that this release does not know is left in the store, and not used."""
        value = settings.get(self.name)
        if isinstance(value, type(self.default)) and (self.among is None or value in self.among):
            return value
        return self.default


def _is_a_page(session: Any) -> bool:
    return bool(session.hosted)


ROWS: list[Setting[Any]] = [
    DIFFICULTY := Setting("difficulty", "normal", LIVES, option_is_kept=True),
    PICTURE := Setting("picture", "", PICTURE_NAMES, option_is_kept=True),  # Empty is unchosen.
    LANGUAGE := Setting("language", "", _Languages()),  # Of the words. Empty is English.
    LOCALE := Setting("locale", "", LOCALES),  # The game's own. Empty follows the system.
    LAST_CATEGORY := Setting("last_category", ""),
    QUICK_KEYS := Setting(
        "quick_keys",
        False,
        switch=Switch(
            "settings",
            Sentence("Quick keys"),
            Sentence("on: a key is a guess"),
            Sentence("off: Enter sends a guess"),
            lambda session: session.world.has_keys,
        ),
    ),
    QUICK_KEYS_OFFERED := Setting("quick_keys_offered", False),
    SOUND := Setting(
        "sound",
        True,
        switch=Switch("settings", Sentence("Sound"), works_in=lambda it: it.world.has_a_voice()),
    ),
    STRICT_ACCENTS := Setting(
        "strict_accents",
        False,
        switch=Switch(
            "reading",
            Sentence("Accents"),
            Sentence("guessed apart"),
            Sentence("shown by the plain letter"),
        ),
    ),
    SMALL_LETTERS := Setting(
        "small_letters", False, switch=Switch("reading", Sentence("Small letters"))
    ),
    SCREEN_READER := Setting(
        "screen_reader", False, switch=Switch("reading", Sentence("Screen reader"))
    ),
    LARGE_TEXT := Setting(
        "large_text", False, switch=Switch("reading", Sentence("Larger text"), works_in=_is_a_page)
    ),
    EARLY_READER := Setting(
        "early_reader",
        False,
        switch=Switch("reading", Sentence("Typeface for early readers"), works_in=_is_a_page),
    ),
]

ON_FOR_CHILDREN = (LARGE_TEXT, SMALL_LETTERS)  # On the page, until they choose otherwise.
