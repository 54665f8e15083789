"""Each question of a list as a pupil will get it, with what its teacher should know first."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman_cli.classroom.desk.web.drafts import Draft
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.question import Task, WordQuestion, clue_of, question_for
from hangman_cli.game.sentence import Sentence
from hangman_cli.lists.kept import KeptList

SHORTEST_TELLING = 4  # letters. A shorter word is in many a clue, and gives nothing away there.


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
        heard, unheard = (question_for(entry, Task.SPELL, it) for it in (True, False))
        warnings = [it for it in (line.note, line.sentence_note) if it]
        if not unheard:
            warnings.append(
                Sentence("With no voice a test cannot ask it. Give it a clue or a sentence.")
            )
        if heard and (shown := _later_words_in(heard, kept.entries[place + 1 :])):
            warnings.append(
                Sentence("Its question shows a later word: {words}")(words=", ".join(shown))
            )
        previews.append(Preview(entry, clue_of(entry), heard, unheard, warnings))
    return previews


def _later_words_in(question: WordQuestion, later: Sequence[Entry]) -> list[str]:
    shown = set(re.findall(r"\w+", f"{question.clue} {question.sentence}".lower()))
    return [
        it.word for it in later if len(it.word) >= SHORTEST_TELLING and it.word.lower() in shown
    ]
