"""Each question of a list as a pupil will get it, with what its teacher should know first."""

from typing import NamedTuple

from hangman_cli.classroom.desk.web.drafts import Draft
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.other_words import among
from hangman_cli.game.rules.question import Task, WordQuestion, clue_of, question_for
from hangman_cli.game.sentence import Sentence
from hangman_cli.lists.kept import KeptList


class Preview(NamedTuple):
    entry: Entry
    to_find: str  # Its clue in Hangman and in Learn.
    heard: WordQuestion | None  # These two are for a test.
    unheard: WordQuestion | None
    warnings: list[Sentence]


def of(kept: KeptList, locale: str) -> list[Preview]:
    """It reads files, so keep it off the event loop."""
    previews = []
    for place, line in enumerate(Draft(*kept).lines(locale)):
        entry = line.cells
        in_a_test, to_find = among(entry, kept.entries), among(entry, kept.entries[place + 1 :])
        heard, unheard = (question_for(in_a_test, Task.SPELL, it) for it in (True, False))
        warnings = [it for it in (line.note, line.sentence_note) if it]
        if not unheard:
            warnings.append(
                Sentence("With no voice a test cannot ask it. Give it a clue or a sentence.")
            )
        previews.append(Preview(entry, clue_of(to_find), heard, unheard, warnings))
    return previews
