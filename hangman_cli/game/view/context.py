"""How values are to be shown: in what medium, in what language, and in how much room."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, NamedTuple, Protocol

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.alphabet import Capitals
from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.locales import DEFAULT, LOCALES
from hangman_cli.game.view.styled import Line, marked_rows, rows


class Medium(Enum):
    TRANSCRIPT = auto()  # For a pipe. Scripts read it, so its lines stay as they are.
    SCREEN = auto()
    SPEECH = auto()


class Drawable(Protocol):
    def lines(self, context: "RenderContext", /) -> list[Line]: ...


Part = dict[str, Any]  # One piece of a screen as values, which a page lays out by its "kind".
Text = Sentence | str  # A plain string is a user's own text, and is never translated.
Shown = Text | Drawable


class Listing(NamedTuple):
    """A field that reads "A, B and C"."""

    items: tuple[Text, ...]


class LanguageName(NamedTuple):
    """A field that names a language."""

    code: str


class Reading(NamedTuple):
    """How a player likes to read. A shell can obey only ``small_letters``."""

    large_text: bool = False
    small_letters: bool = False
    early_reader: bool = False  # A typeface made for them.


# A command, with the word in capitals that stands for its argument, as in "/solve TEXT".
_MENTION = r"(?<![\w/}])/[a-z]+(?: [A-ZÀ-ÞА-Я]{2,}\b)?"


class RenderContext:
    def __init__(
        self,
        medium: Medium,
        locale: str = DEFAULT,
        catalogue: NullTranslations | None = None,
        columns: int = 80,
        large: bool = True,
        frame: int | None = None,
        small_letters: bool = False,
    ) -> None:
        self.medium = medium
        self.spoken = medium is Medium.SPEECH
        self.locale = locale
        self.columns = columns
        self.large = large  # Is there room for the large picture?
        self.frame = frame  # Of an animation; None is the picture at rest.
        self.small_letters = small_letters and medium is Medium.SCREEN
        self._catalogue = catalogue
        # Thousands of hosted players are told the same few things.
        self.text = lru_cache(2048)(self._text)
        self._rows = lru_cache(2048)(self._rows_of)

    def sized(self, columns: int, large: bool = True, frame: int | None = None) -> "RenderContext":
        return RenderContext(
            self.medium, self.locale, self._catalogue, columns, large, frame, self.small_letters
        )

    def lines(self, values: Iterable[Shown]) -> list[Line]:
        found: list[Line] = []
        for value in values:
            found += self._rows(value) if isinstance(value, (Sentence, str)) else value.lines(self)
        return found

    def parts(self, values: Iterable[Shown]) -> list[Part]:
        """The same for a page. A value that has no ``parts`` of its own goes as its lines."""
        found: list[Part] = []
        for value in values:
            if (own_parts := getattr(value, "parts", None)) and not self.spoken:
                found += own_parts(self)
            elif lines := [each for each in self.lines([value]) if each]:
                found.append({"kind": "lines", "lines": lines})
        return found

    def paragraph(self, sentences: Sequence[Sentence]) -> list[Line]:
        """Whole sentences that share a line, in the tone of the first."""
        marks: dict[str, str] = {}
        if self.medium is Medium.SCREEN:
            for sentence in sentences:
                marks |= self._marks(sentence)
        return marked_rows(" ".join(map(self.text, sentences)), sentences[0].tone, marks)

    def with_commands(self, text: str) -> str:
        """A screen reader passes over a slash, so for the ear it is spelled out."""
        if not (self.spoken and "/" in text):
            return text
        return re.sub(
            r"(?<!\S)/([a-z]+)",
            lambda found: self.text(Sentence("slash {command}")(command=found[1])),
            text,
        )

    def _rows_of(self, text: Text) -> list[Line]:
        return rows(text) if isinstance(text, str) else self.paragraph([text])

    def _text(self, sentence: Text) -> str:
        if isinstance(sentence, str):
            return sentence
        text = self.with_commands(self._translated(sentence))
        if not sentence.fields:
            return text
        return text.format_map({name: self._field(value) for name, value in sentence.fields})

    def _translated(self, sentence: Sentence) -> str:
        """The sentence in this locale, with its fields still to be filled."""
        one, many = sentence.text, sentence.plural
        if not many:
            return self._catalogue.gettext(one) if self._catalogue and one else one
        count = dict(sentence.fields)["count"]
        assert isinstance(count, int)
        if self._catalogue:
            return self._catalogue.ngettext(one, many, count)
        return one if count == 1 else many

    def _marks(self, sentence: Sentence) -> dict[str, str]:
        """The pieces of a sentence that a page must treat apart, and the role of each."""
        marks = {}
        if "/" in sentence.text:
            marks = dict.fromkeys(re.findall(_MENTION, self._translated(sentence)), "mention")
        for _, value in sentence.fields:
            if isinstance(value, Sentence):
                marks |= self._marks(value)
            elif isinstance(value, str) and _has_right_to_left_text(value):
                marks[value] = "quoted"
        return marks

    def _field(self, value: object) -> str:
        match value:
            case Capitals() if self.small_letters:
                return value.written
            case str():
                return value
            case int():
                return f"{value:,}".replace(",", LOCALES[self.locale].thousands)
            case Sentence():
                return self.text(value)
            case Listing(items):
                *others, last = map(self.text, items)
                return (
                    self.text(Sentence("{first} and {last}")(first=", ".join(others), last=last))
                    if others
                    else last
                )
            case LanguageName(code):
                return languages.find(code).name_in(self.locale)
        return str(value)


def _has_right_to_left_text(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
