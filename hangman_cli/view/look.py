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


class Look(NamedTuple):
    medium: Medium
    locale: str = DEFAULT
    catalogue: "NullTranslations | None" = None
    columns: int = 80
    large: bool = True  # Is there room for the large picture?
    frame: int | None = None  # Of an animation; None is the picture at rest.

    @property
    def spoken(self) -> bool:
        return self.medium is Medium.SPEECH

    def text(self, text: Text) -> str:
        return text if isinstance(text, str) else _worded(text, self)

    def with_commands(self, text: str) -> str:
        """A screen reader passes over a slash, so for the ear it is spelled out."""
        if not self.spoken:
            return text
        return re.sub(r"(?<!\S)/([a-z]+)", lambda found: self.text(_SLASH(command=found[1])), text)

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", LOCALES[self.locale].thousands)

    def lines(self, values: Iterable[Shown]) -> list[Line]:
        found: list[Line] = []
        for value in values:
            if isinstance(value, Sentence):
                found += rows(_worded(value, self), value.tone)
            else:
                found += rows(value) if isinstance(value, str) else value.lines(self)
        return found


@lru_cache(maxsize=2048)  # Thousands of hosted players are told the same few things.
def _worded(sentence: Sentence, look: Look) -> str:
    text, _, plural, fields = sentence
    if plural:
        count = dict(fields)["count"]
        assert isinstance(count, int)
        english = text if count == 1 else plural
        text = look.catalogue.ngettext(text, plural, count) if look.catalogue else english
    elif look.catalogue and text:
        text = look.catalogue.gettext(text)
    text = look.with_commands(text)
    return (
        text.format_map({name: _field(value, look) for name, value in fields}) if fields else text
    )


def _field(value: object, look: Look) -> str:
    match value:
        case Sentence():
            return look.text(value)
        case int():
            return look.number(value)
        case Listing([*others, last]):
            return look.text(_AND(first=", ".join(others), last=last)) if others else last
        case LanguageName(code):
            language = languages.find(code)
            return language.name if look.locale == DEFAULT else language.own_name
    return str(value)
