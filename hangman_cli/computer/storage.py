"""A duel, in which the computer guesses."""

from typing import Any

from hangman_cli.computer.rules import MAX_LENGTH, Duel
from hangman_cli.game.storage.errors import expect
from hangman_cli.game.storage.fields import Fields
from hangman_cli.game.storage.saved_attempt import read_terms, terms_state
from hangman_cli.game.storage.saved_game import SavedForm


def duel_state(duel: Duel) -> dict[str, Any]:
    answers = duel.history.done + duel.history.undone
    return {
        "duel": duel.length,
        "terms": terms_state(duel.terms),
        "lives": duel.starting_lives,
        "picture": duel.picture,
        "answers": [[answer.letter, answer.places] for answer in answers],
        "undone": len(duel.history.undone),
    }


def read_duel(state: Fields, version: int) -> Duel:
    length = state.get("duel", int, range(1, MAX_LENGTH + 1))
    terms = read_terms(state.group("terms"), version)
    duel = Duel(length, state.get("lives", int), state.get("picture", str), terms)
    for letter, places in state.rows("answers", str, list):
        expect(duel.over, bool, [False])
        duel.answer(
            expect(letter, str, [*"abcdefghijklmnopqrstuvwxyz"]), [expect(p, int) for p in places]
        )
    for _ in range(state.get("undone", int)):
        duel.history.undo()
    return duel


FORM = SavedForm(duel_state, read_duel)
