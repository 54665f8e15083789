"""What is shown of an entry while it is being asked. It never holds the answer.

Every screen, sheet and title takes what it shows from here.
"""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from hangman_cli.game.alphabets import scripts
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.gaps import GAP, gapped
from hangman_cli.game.text import is_letter

LONGEST_ARTICLE = 3  # letters


class Task(Enum):
    FIND = auto()  # Guess it, behind blanks.
    RECALL = auto()  # Remember a foreign word, from its clue.
    SPELL = auto()  # Write it from dictation.


class WordQuestion(NamedTuple):
    clue: str = ""
    sentence: str = ""  # With a gap for the word.
    first_letter: str = ""  # These two stand in for a voice.
    letters: int = 0


def question_for(entry: Entry, task: Task, is_heard: bool = False) -> WordQuestion | None:
    """What to show. None if there is no fair question, and then the word is not asked.

    >>> island = Entry("island", "We sailed to the island.")
    >>> question_for(island, Task.SPELL)
    WordQuestion(clue='We sailed to the ___.', sentence='', first_letter='i', letters=6)
    >>> question_for(Entry("island"), Task.SPELL) is None
    True
    """
    if task is Task.FIND:
        return WordQuestion(clue_of(entry))
    clue, sentence = _telling(entry.clue, entry), _telling(entry.sentence, entry)
    if GAP not in sentence or sentence in clue:  # One with no gap may hold another form of it.
        sentence = ""
    if not (clue or sentence or is_heard):
        return None
    asked = WordQuestion(_with_its_note(clue or sentence, entry), sentence if clue else "")
    if is_heard or task is Task.RECALL:
        return asked
    letters = list(filter(is_letter, scripts.characters(entry.word)))
    return asked._replace(first_letter=letters[0] if letters[1:] else "", letters=len(letters))


@lru_cache(maxsize=4096)  # A board asks at every guess.
def clue_of(entry: Entry) -> str:
    """The clue that goes with a word's blanks."""
    return _with_its_note(_telling(entry.clue, entry), entry)


def without_answers(text: str, entries: Iterable[Entry]) -> str:
    """Any text, such as a title, with a gap for each answer that it holds."""
    for entry in entries:
        for answer in sorted(entry.answers, key=len, reverse=True):
            text = gapped(text, answer)
    return text


def _telling(text: str, entry: Entry) -> str:
    """The text with its gaps. Of "🏨 the hotel", for hotel, only the picture tells anything."""
    hidden = without_answers(text, [entry])
    if hidden == text or len(list(filter(is_letter, hidden))) > LONGEST_ARTICLE:
        return hidden
    return " ".join(part for part in text.split() if not any(map(is_letter, part)))


def _with_its_note(clue: str, entry: Entry) -> str:
    if not entry.note or without_answers(entry.note, [entry]) != entry.note:
        return clue
    return f"{clue} ({entry.note})" if clue else entry.note
