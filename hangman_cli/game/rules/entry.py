"""A word or phrase to be guessed, with what is shown and said beside it."""

from typing import NamedTuple

from hangman_cli.game.text import MAX_CLUE, clean_clue, clean_secret

BETWEEN_ANSWERS = "; "


class Entry(NamedTuple):
    word: str  # What is played and spoken.
    clue: str = ""
    sentence: str = ""  # It holds the word, so it is shown only with a gap until the word is over.
    article: str = ""  # Shown before the word, and never guessed: "der", "l'" or a gender.
    written: str = ""  # Shown once the word is over: the kanji of a word played in kana.
    also: str = ""  # Other answers that are right, with semicolons between them.
    note: str = ""  # What its author wrote beside the word, such as a plural.

    @property
    def answers(self) -> list[str]:
        """Every spelling that is right, with the word itself first.

        >>> Entry("grey", also="gray").answers
        ['grey', 'gray']
        """
        others = (each.strip() for each in (*self.also.split(";"), self.written))
        return [self.word, *filter(None, others)]

    def accepting(self, answer: str) -> "Entry":
        """The same entry, for which this answer is right too."""
        also = BETWEEN_ANSWERS.join(filter(None, (self.also, answer)))
        return self._replace(also=also[-MAX_CLUE:])


def clean_entry(word: str, *notes: str) -> Entry:
    """An entry of checked text. ``notes`` are its other fields, in their order."""
    return Entry(clean_secret(word), *(clean_clue(note) if note else "" for note in notes))


class Word(NamedTuple):
    """An entry, with the language that it is in."""

    entry: Entry
    language: str
