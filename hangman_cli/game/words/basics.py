"""The beginners' course: one table, in which any language's column is the clue for any other."""

import re
from functools import cache
from typing import NamedTuple

from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.rules.entry import BETWEEN_ANSWERS
from hangman_cli.game.rules.gaps import gapped
from hangman_cli.game.words import english, files, packs
from hangman_cli.game.words.requests import Gloss

CATEGORY = "basics"
LANGUAGES = ("en", "es", "fr", "de", "it", "pt", "ru", "ja")

_CELL = r"(?:\[([^]]+)\] )?([^{(]*[^{( ])(?: \{(.+)\})?(?: \((.+)\))?"
_GENDERS = ("m.", "f.")


class Cell(NamedTuple):
    """
    >>> Cell.read("[l'] eau (f.)")
    Cell(article="l'", word='eau', written='', note='f.')
    """

    article: str
    word: str
    written: str
    note: str

    @staticmethod
    def read(text: str) -> "Cell":
        parts = re.fullmatch(_CELL, text)
        assert parts, "tools.basics checks the form of every cell."
        return Cell(*parts.groups(""))

    def as_a_clue(self) -> str:
        """
        >>> [Cell.read(text).as_a_clue() for text in ("[to] be (here)", "[l'] eau", "[ж.] вода")]
        ['to be (here)', "l'eau", 'вода']
        """
        # A language without articles has an abbreviated gender there, which nobody says.
        article = "" if self.article.endswith(".") else self.article
        parts = (article, self.word, self.written, self.note and f"({self.note})")
        return " ".join(filter(None, parts)).replace(f"' {self.word}", f"'{self.word}")

    def afterwards(self) -> str:
        """What to show once the word is over: its kanji, or a gender that its article hides."""
        return self.as_a_clue() if self.note in _GENDERS else self.written


def words(language: str, topic: str = "") -> list[str]:
    """The course's words in the order of their use. A language outside it has none."""
    return [
        word
        for word, rows in _rows_of(language).items()
        if not topic or any(_table()["topic"][row] == topic for row in rows)
    ]


def topics(language: str) -> list[str]:
    """The course's topics, in the order in which it comes to them."""
    if language not in LANGUAGES:
        return []
    return list(dict.fromkeys(_table()["topic"]))


def gloss(word: str, language: str, locale: str, topic: str = "") -> Gloss | None:
    """A word of several senses has its commonest, or the commonest in the topic."""
    if language not in LANGUAGES:
        return None
    table = _table()
    rows = [row for row in _rows_of(language).get(word, ()) if topic in ("", table["topic"][row])]
    if not rows:
        return None
    cells = {code: Cell.read(table[code][rows[0]]) for code in LANGUAGES}
    own, in_english = cells[language], cells[ENGLISH]
    emoji = packs.picture(word, language, in_english.word)
    notes = _notes(language).get((table[ENGLISH][rows[0]], word), {})
    others = notes.get("also", "").split("|")
    found = Gloss("", emoji, language, article=own.article, written=own.afterwards())
    if locale != language:
        clue, also = cells[locale].as_a_clue(), BETWEEN_ANSWERS.join(others)
        return found._replace(clue=clue, also=also, is_a_translation=True)
    # A word is no clue to itself, so a player who has the game in its language gets its meaning.
    if language == ENGLISH:
        return english.gloss(word)
    # A meaning may explain its word by a synonym, which is then not the answer.
    meaning = notes["meaning"]
    unshown = [it for it in others if gapped(meaning, it) == meaning]
    return found._replace(clue=meaning, also=BETWEEN_ANSWERS.join(unshown))


@cache
def _notes(language: str) -> dict[tuple[str, str], dict[str, str]]:
    """Each word's own meaning and its other right answers, by its English cell and itself."""
    return {(row["en"], row["word"]): row for row in files.rows(f"course/{language}.tsv")}


@cache
def _rows_of(language: str) -> dict[str, list[int]]:
    """The numbers of each word's rows: one for each of its senses."""
    found: dict[str, list[int]] = {}
    if language in LANGUAGES:
        for row, text in enumerate(_table()[language]):
            found.setdefault(Cell.read(text).word, []).append(row)
    return found


@cache
def _table() -> dict[str, list[str]]:
    return files.columns("basics.tsv")
