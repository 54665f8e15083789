"""The stored form of a run of Survival: the attempt at its latest word, and what came before."""

from typing import Any

from hangman_cli.game.model.lives import check_lives
from hangman_cli.game.rules.survival import Run, RunAttempt
from hangman_cli.game.storage.fields import Fields
from hangman_cli.game.storage.saved_attempt import attempt_state, read_attempt
from hangman_cli.game.storage.saved_game import SavedForm


def run_state(attempt: RunAttempt) -> dict[str, Any]:
    run = attempt.run
    return attempt_state(attempt) | {
        "run": {
            "found": run.found,
            "lives": run.lives,
            "clues": run.clues,
            "hints": run.hints,
            "best_before": run.best_before,
            "counts": run.counts,
        }
    }


def read_run(state: Fields, version: int) -> RunAttempt:
    fields = state.group("run")
    run = Run(
        found=fields.get("found", int),
        lives=check_lives(fields.get("lives", int)),
        clues=fields.get("clues", int),
        hints=fields.get("hints", int),
        best_before=fields.get("best_before", int),
        counts=fields.get("counts", bool),
    )
    return RunAttempt(read_attempt(state, version), run)


FORM = SavedForm(run_state, read_run)
