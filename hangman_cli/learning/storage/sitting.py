"""The stored form of a sitting."""

from __future__ import annotations

from typing import Any

from hangman_cli.game.alphabets import languages
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.model.lives import check_lives
from hangman_cli.game.pictures.pictures import check_picture
from hangman_cli.game.rules.entry import clean_entry
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.fields import Fields, entry_fields, row
from hangman_cli.game.storage.saved_attempt import (
    attempt_state,
    read_attempt,
    read_terms,
    terms_state,
)
from hangman_cli.game.storage.saved_game import SavedForm
from hangman_cli.game.text import clean_clue
from hangman_cli.learning.rules.sitting import Card, Purpose, Sitting, Spelled
from hangman_cli.learning.rules.study import Course

MOST_CARDS = 200  # A longer list is not copied at each answer, so it resumes with only so many.
_PURPOSES = [it.value for it in Purpose]


def sitting_state(sitting: Sitting) -> dict[str, Any]:
    to_do, done = sitting.to_do[:MOST_CARDS], sitting.done[-MOST_CARDS:]
    course = sitting.course
    return {
        "sitting": [entry_fields(card.entry) for card in to_do],
        "cards": [[card.language, card.is_new, card.is_a_second_try] for card in to_do],
        "terms": terms_state(sitting.terms),
        "course": [course.language, course.difficulty, course.category, course.list_id],
        "language": sitting.language,
        "lives": sitting.lives,
        "picture": sitting.picture,
        "purpose": sitting.purpose.value,
        "source": sitting.source,
        "alike": list(map(entry_fields, sitting.alike[:MOST_CARDS])),
        "done": [entry_fields(it.entry) for it in done],
        "answers": [[it.typed, it.right] for it in done],
        "unasked": sitting.unasked[:MOST_CARDS],
        "slips": sitting.slips,
        "attempt": sitting.attempt and attempt_state(sitting.attempt),
        "is_covered": sitting.is_covered,
    }


def read_sitting(state: Fields, version: int) -> Sitting:
    entries, rows = state.entries("sitting"), state.rows("cards", str, bool, bool)
    expect(len(rows), int, [len(entries)])
    cards = [
        Card(entry, languages.find(language).code, is_new, is_a_second_try)
        for entry, (language, is_new, is_a_second_try) in zip(entries, rows, strict=True)
    ]
    lives, picture = check_lives(state.get("lives", int)), check_picture(state.get("picture", str))
    terms = read_terms(state.group("terms"), version)
    sitting = Sitting(terms, cards, Course(cards[0].language if cards else ENGLISH), lives, picture)
    sitting.source, sitting.slips = state.get("source", str), state.get("slips", int)
    if state.has("attempt"):
        sitting.attempt = read_attempt(state.group("attempt"), version)
    if version > 3:
        _read_the_rest(state, sitting)
    else:
        for name, right in (("right", True), ("wrong", False)):
            sitting.done += [Spelled(clean_entry(it), "", right) for it in state.each(name, str)]
    return sitting


def _read_the_rest(state: Fields, sitting: Sitting) -> None:
    sitting.course = Course(*row(state.get("course", list), str, str, str, str))
    sitting.language = languages.find(state.get("language", str)).code
    sitting.purpose = Purpose(state.get("purpose", str, _PURPOSES))
    sitting.alike, sitting.is_covered = state.entries("alike"), state.get("is_covered", bool)
    sitting.unasked = list(map(clean_clue, state.each("unasked", str)))
    done, answers = state.entries("done"), state.rows("answers", str, bool)
    expect(len(answers), int, [len(done)])
    sitting.done = [
        Spelled(entry, clean_clue(typed), right)
        for entry, (typed, right) in zip(done, answers, strict=True)
    ]


FORM = SavedForm(sitting_state, read_sitting)
