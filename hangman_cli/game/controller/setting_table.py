"""The one table of settings. A new one is a row here and its sentences.

The store keeps each under its name. An option of the same name overrides it for one session.
"""

from collections.abc import Container, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from hangman_cli.game.alphabets import languages
from hangman_cli.game.rules.scoring import LIVES
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.sentences import PICTURE_NAMES
from hangman_cli.game.view.locales import LOCALES

ACCENTS = {
    True: Sentence("Accents: guessed apart"),
    False: Sentence("Accents: shown by the plain letter"),
}
READER_LABELS = {True: Sentence("Screen reader: on"), False: Sentence("Screen reader: off")}
QUICK_KEYS_LABELS = {
    True: Sentence("Quick keys: on, a key is a guess"),
    False: Sentence("Quick keys: off, Enter sends a guess"),
}
SOUND_LABELS = {True: Sentence("Sound: on"), False: Sentence("Sound: off")}
LETTERS = {True: Sentence("Letters: small"), False: Sentence("Letters: capitals")}
TEXT_SIZE = {True: Sentence("Text: larger"), False: Sentence("Text: usual size")}
TYPEFACE = {True: Sentence("Typeface: for early readers"), False: Sentence("Typeface: terminal")}
T = TypeVar("T", str, bool)

AS_SPOKEN = "as spoken"  # The words are in whatever language the game speaks.


class _Languages:
    def __contains__(self, code: object) -> bool:
        return code in ("", AS_SPOKEN) or any(code == each.code for each in languages.every())


class Switch(NamedTuple):
    """Where a setting that is on or off is offered, and how it reads either way."""

    menu: str  # settings or reading
    key: str  # Scripts type these, so one never changes its meaning.
    labels: Mapping[bool, Sentence]
    hosted_only: bool = False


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


ROWS: list[Setting[Any]] = [
    DIFFICULTY := Setting("difficulty", "normal", LIVES, option_is_kept=True),
    PICTURE := Setting("picture", "gallows", PICTURE_NAMES, option_is_kept=True),
    LANGUAGE := Setting("language", "", _Languages()),  # Of the words. Empty is English.
    LOCALE := Setting("locale", "", LOCALES),  # The game's own. Empty follows the system.
    ROOM := Setting("room", ""),  # The code of the one that a visitor is in, and comes back to.
    STRICT_ACCENTS := Setting("strict_accents", False, switch=Switch("settings", "2", ACCENTS)),
    SCREEN_READER := Setting("screen_reader", False, switch=Switch("settings", "3", READER_LABELS)),
    QUICK_KEYS := Setting("quick_keys", False, switch=Switch("settings", "6", QUICK_KEYS_LABELS)),
    SOUND := Setting("sound", True, switch=Switch("settings", "s", SOUND_LABELS)),
    SMALL_LETTERS := Setting("small_letters", False, switch=Switch("reading", "1", LETTERS)),
    LARGE_TEXT := Setting(
        "large_text", False, switch=Switch("reading", "2", TEXT_SIZE, hosted_only=True)
    ),
    EARLY_READER := Setting(
        "early_reader", False, switch=Switch("reading", "3", TYPEFACE, hosted_only=True)
    ),
]
