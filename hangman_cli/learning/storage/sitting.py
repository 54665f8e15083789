"""A sitting of words to learn."""

from typing import Any

from hangman_cli.game.alphabets import languages
from hangman_cli.game.model.lives import check_lives
from hangman_cli.game.pictures.pictures import check_picture
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.fields import Fields, entry_fields
from hangman_cli.game.storage.saved_attempt import (
    attempt_state,
    read_attempt,
    read_terms,
    terms_state,
)
from hangman_cli.game.storage.saved_game import SavedForm
from hangman_cli.game.text import clean_clue
from hangman_cli.learning.rules.sitting import Card, Sitting


def sitting_state(sitting: Sitting) -> dict[str, Any]:
    return {
        "sitting": [entry_fields(card.entry) for card in sitting.to_do],
        "cards": [[card.language, card.is_new, card.is_a_second_try] for card in sitting.to_do],
        "terms": terms_state(sitting.terms),
        "lives": sitting.lives,
        "picture": sitting.picture,
        "source": sitting.source,
        "right": sitting.right,
        "wrong": sitting.wrong,
        "slips": sitting.slips,
        "attempt": sitting.attempt and attempt_state(sitting.attempt),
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
    sitting = Sitting(terms, cards, lives, picture, state.get("source", str))
    sitting.right = list(map(clean_clue, state.each("right", str)))
    sitting.wrong = list(map(clean_clue, state.each("wrong", str)))
    sitting.slips = state.get("slips", int, range(100))
    if state.has("attempt"):
        sitting.attempt = read_attempt(state.group("attempt"), version)
    return sitting


FORM = SavedForm(sitting_state, read_sitting)
