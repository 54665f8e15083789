"""How values are to be shown: in what medium, in what language, and in how much room."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hangman_cli.model import languages
from hangman_cli.model.sentence import Sentence
from hangman_cli.view.locales import DEFAULT, LOCALES
from hangman_cli.view.styled import Line, rows

if TYPE_CHECKING:
    from gettext import NullTranslations


class Medium(Enum):
    TRANSCRIPT = auto()  # For a pipe. Scripts read it, so its lines stay as they are.
    SCREEN = auto()
    SPEECH = auto()


class Drawable(Protocol):
    def lines(self, look: "Look", /) -> list[Line]: ...


Text = Sentence | str  # A plain string is a user's own text, and is never translated.
Shown = Text | Drawable


class Listing(NamedTuple):
    """A field that reads "A, B and C"."""

    items: tuple[str, ...]


class LanguageName(NamedTuple):
    """A field that names a language."""

    code: str


_AND = Sentence("{first} and {last}")
_SLASH = Sentence("slash {command}")


class Look:
    def __init__(
        self,
        medium: Medium,
        locale: str = DEFAULT,
        catalogue: "NullTranslations | None" = None,
        columns: int = 80,
        large: bool = True,
        frame: int | None = None,
    ) -> None:
        self.medium = medium
        self.spoken = medium is Medium.SPEECH
        self.locale = locale
        self.columns = columns
        self.large = large  # Is there room for the large picture?
        self.frame = frame  # Of an animation; None is the picture at rest.
        self._catalogue = catalogue
        # Thousands of hosted players are told the same few things.
        self.text = lru_cache(2048)(self._text)
        self._rows = lru_cache(2048)(self._rows_of)

    def sized(self, columns: int, large: bool = True, frame: int | None = None) -> "Look":
        return Look(self.medium, self.locale, self._catalogue, columns, large, frame)

    def lines(self, values: Iterable[Shown]) -> list[Line]:
        found: list[Line] = []
        for value in values:
            found += self._rows(value) if isinstance(value, (Sentence, str)) else value.lines(self)
        return found

    def with_commands(self, text: str) -> str:
        """A screen reader passes over a slash, so for the ear it is spelled out."""
        if not (self.spoken and "/" in text):
            return text
        return re.sub(r"(?<!\S)/([a-z]+)", lambda found: self.text(_SLASH(command=found[1])), text)

    def _rows_of(self, text: Text) -> list[Line]:
        return rows(text) if isinstance(text, str) else rows(self.text(text), text.tone)

    def _text(self, sentence: Text) -> str:
        if isinstance(sentence, str):
            return sentence
        text, _, plural, fields = sentence
        if plural:
            count = dict(fields)["count"]
            assert isinstance(count, int)
            english = text if count == 1 else plural
            text = self._catalogue.ngettext(text, plural, count) if self._catalogue else english
        elif self._catalogue and text:
            text = self._catalogue.gettext(text)
        text = self.with_commands(text)
        return text.format_map({name: self._field(it) for name, it in fields}) if fields else text

    def _field(self, value: object) -> str:
        match value:
            case str():
                return value
            case int():
                return f"{value:,}".replace(",", LOCALES[self.locale].thousands)
            case Sentence():
                return self.text(value)
            case Listing([*others, last]):
                return self.text(_AND(first=", ".join(others), last=last)) if others else last
            case LanguageName(code):
                language = languages.find(code)
                return language.name if self.locale == DEFAULT else language.own_name
        return str(value)
