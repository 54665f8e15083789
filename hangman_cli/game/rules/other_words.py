"""Keeps one word's question from showing how another word of its list is spelled."""

import re
from collections.abc import Iterable, Sequence

from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.gaps import FIRST_UNSPACED
from hangman_cli.game.rules.question import without_answers
from hangman_cli.game.text import is_letter

SHORTEST_TELLING = 4  # letters. A shorter word is in many a clue, and gives nothing away there.
ANOTHER_WORD = "…"

_SPACED_LETTER = rf"[^\W{FIRST_UNSPACED}-\U0010ffff]"


def among(entry: Entry, others: Iterable[Entry]) -> Entry:
    """The entry, with these other words left out of all that it shows.

    >>> among(Entry("yacht", "a boat by an island"), [Entry("island"), Entry("by")]).clue
    'a boat by an …'
    """
    shown = _shown(entry)
    held = [it for it in _telling_answers(others) if it in shown]
    if not held:
        return entry
    any_of_them = "|".join(map(re.escape, sorted(held, key=len, reverse=True)))
    # Whole words only: with a hole in every longer word too, a clue cannot be read.
    whole_word = f"(?<!{_SPACED_LETTER})(?:{any_of_them})s?(?!{_SPACED_LETTER})"

    def without_them(text: str) -> str:
        # Its own gaps come first, or hiding "cream" would leave half of "ice cream" showing.
        with_own_gaps = without_answers(text, [entry])
        hidden, count = re.subn(whole_word, ANOTHER_WORD, with_own_gaps, flags=re.IGNORECASE)
        if not count:
            return text
        return hidden if any(map(is_letter, hidden)) else ""

    clue, sentence, note = map(without_them, (entry.clue, entry.sentence, entry.note))
    return entry._replace(clue=clue, sentence=sentence, note=note)


def in_order_for_a_test(entries: Sequence[Entry]) -> list[Entry]:
    """A word that another's question shows comes early, so that it need not be hidden there."""
    secrets = set(_telling_answers(entries))
    others_shown = {
        entry: secrets.intersection(re.findall(r"\w+", _shown(entry))) - {entry.word.lower()}
        for entry in entries
    }
    shown_by_another = set().union(*others_shown.values())
    return sorted(
        entries, key=lambda it: (it.word.lower() not in shown_by_another, len(others_shown[it]))
    )


def _shown(entry: Entry) -> str:
    return f"{entry.clue} {entry.sentence} {entry.note}".lower()


def _telling_answers(entries: Iterable[Entry]) -> list[str]:
    return [it.lower() for entry in entries for it in entry.answers if len(it) >= SHORTEST_TELLING]
