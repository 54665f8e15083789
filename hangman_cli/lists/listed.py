"""A user's list as it was understood."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Sentence

NO_COLUMN = -1
OWN_COLUMNS = ("also right", "beside the word")  # The headings of an entry's also and note.


class Remark(NamedTuple):
    """About one line of a user's list."""

    line: int
    reason: Sentence
    left_out: tuple[str, ...] | None = None  # Its word and clue, if it is not in the list.
    quiet: bool = False  # As the user would expect, so only the editor shows it.

    @property
    def sentence(self) -> Sentence:
        told = (
            Sentence("line {line}: {why}", "notice")
            if self.left_out is None
            else Sentence("line {line} skipped: {why}", "notice")
        )
        return told(line=str(self.line), why=self.reason)


class Decision(NamedTuple):
    """About the whole list, where it could have been read in another way."""

    sentence: Sentence
    doubtful: bool = False  # The list itself did not settle it.


class Column(NamedTuple):
    name: str  # From the header, if there is one.
    example: str  # Its first cell that holds anything.


class Layout(NamedTuple):
    """Which column gives each field of an entry, counted from 0."""

    word: int = 0
    clue: int = NO_COLUMN
    sentence: int = NO_COLUMN
    article: int = NO_COLUMN
    written: int = NO_COLUMN
    also: int = NO_COLUMN  # Only a list that the game wrote has these two.
    note: int = NO_COLUMN


class WordList(NamedTuple):
    entries: list[Entry]
    remarks: Sequence[Remark] = ()
    unremarked: int = 0  # How many more warnings there were.
    language: str = ""
    title: str = ""
    header: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    chosen: Layout = Layout()
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    repeats: int = 0
    decisions: Sequence[Decision] = ()

    @property
    def left_out(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.left_out is not None]

    @property
    def warnings(self) -> list[str]:
        """What its owner should hear even when they only want to play."""
        doubts = [str(decision.sentence) for decision in self.decisions if decision.doubtful]
        return doubts + self._about_lines()

    @property
    def account(self) -> list[str]:
        """The warnings, and all else that was decided."""
        return [str(decision.sentence) for decision in self.decisions] + self._about_lines()

    def _about_lines(self) -> list[str]:
        told = [str(remark.sentence) for remark in self.remarks if not remark.quiet]
        if self.unremarked:
            told.append(f"and {self.unremarked:,} more")
        return told
