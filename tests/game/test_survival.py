"""A run of Survival, from its first word to its best."""

import re

from hangman_cli.game.model.lives import MAX_LIVES
from hangman_cli.game.rules.survival import STRETCHES, Run
from tests.helpers import FlakyStore, Talk, profile


def test_lives_carry_over_and_a_found_word_gives_some_back():
    talk = Talk(mode="survival")
    talk.miss(MAX_LIVES - 1)
    talk.win()
    assert talk.game.round.lives == 1 + STRETCHES[0].lives_back < MAX_LIVES


def test_even_one_miss_a_word_ends_a_run():
    run = Run()
    while run.lives > 1 and run.found < 100:
        run = run.after(run.lives - 1, 0, 0)
    assert 20 < run.found < 100


def test_help_has_to_be_earned_and_nothing_is_undone():
    talk = Talk(mode="survival")
    assert "no hint to spend" in talk.say("/hint")
    talk.miss()
    assert "every guess is your own" in talk.say("/undo")
    talk.say("/clue")
    talk.win()
    assert "no clue to spend" in talk.say("/clue")
    talk.win()
    talk.win()
    letter = re.search(r"Try (\w)", talk.say("/hint"))[1]
    assert letter.lower() in talk.game.round.secret
    assert talk.game.hints_left == 0


def test_a_run_is_saved_after_each_move_and_its_best_is_kept_shown_and_shared():
    store = FlakyStore()
    first = Talk(store, "survival")
    first.win()
    first.miss(2)
    again = Talk(store, "survival", rng=2)
    assert (again.game.round.secret, again.game.run.found) == (first.game.round.secret, 1)
    assert again.game.round.lives == first.game.round.lives
    again.win()
    assert "A new best!" in again.lose()
    assert "Survival: 2 words (my best: 2)" in again.say("/share")
    worse = Talk(store, "survival", rng=3)
    assert "Best: 2" in worse.lose() and "new best" not in worse.text
    assert "best: 2 words" in Talk(store, mode="").text


def test_a_run_with_chosen_lives_cannot_be_a_best():
    store = FlakyStore()
    talk = Talk(store, "survival", lives=9)
    talk.win()
    assert "cannot be your best" in talk.lose() and profile(store).record.best_run == 0
