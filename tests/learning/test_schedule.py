"""When a word comes back."""

from datetime import date, timedelta
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from hangman_cli.game.rules.outcome import Mark, Outcome
from hangman_cli.learning.rules.schedule import plan

START, HOUR = date(2027, 1, 1), 3_600_000

histories = st.lists(st.tuples(st.integers(0, 200), st.booleans()), min_size=1, max_size=15)


def tried(day, right, activity="learn", at=0):
    mark, when = Mark.FOUND if right else Mark.MISSED, (START + timedelta(day)).isoformat()
    return Outcome("sam", "otter", "en", activity, mark, day=when, at=day * 24 * HOUR + at)


def outcomes(history):
    return [tried(day, right, at=order) for order, (day, right) in enumerate(history)]


def due(history):
    return (plan(history).due - START).days


def test_right_each_time_a_word_waits_1_3_7_21_and_then_60_days_and_is_known_after_the_7():
    history, day, seen = [], 0, []
    for _ in range(6):
        history.append(tried(day, True))
        seen.append((due(history) - day, plan(history).known))
        day = due(history)
    assert seen == [(1, False), (3, False), (7, False), (21, True), (60, True), (60, True)]


@given(histories)
def test_a_wrong_first_try_brings_it_back_tomorrow_and_it_is_known_no_longer(history):
    found = plan([*outcomes(history), tried(201, False, "test")])
    assert (found.due, found.known) == (START + timedelta(202), False)


@given(histories, st.randoms(use_true_random=False))
def test_the_order_in_which_outcomes_are_read_does_not_matter(history, rng):
    shuffled = outcomes(history)
    rng.shuffle(shuffled)
    assert plan(shuffled) == plan(outcomes(history))


@given(histories)
def test_a_word_is_due_within_60_days_of_its_last_try_and_known_only_after_a_gap(history):
    days = sorted({day for day, _ in history})
    assert 1 <= due(outcomes(history)) - days[-1] <= 60
    if plan(outcomes(history)).known:
        assert any(later - earlier >= 7 for earlier, later in pairwise(days))


def test_being_asked_early_does_not_lengthen_a_gap():
    assert due([tried(0, True), tried(1, True), tried(2, True, "test")]) == 4


@given(histories)
def test_more_practice_on_one_day_lengthens_no_gap_and_a_miss_brings_it_forward(history):
    day, before = max(history)[0], outcomes(history)
    assert plan([*before, tried(day, True, "practice", at=99)]) == plan(before)
    assert due([*before, tried(day, False, "practice", at=99)]) == day + 1


def test_two_tries_minutes_apart_across_midnight_are_not_a_day_apart():
    at_night = tried(0, True, at=24 * HOUR - 60_000)
    assert due([at_night, tried(1, True, at=60_000)]) == 1
    assert due([at_night, tried(1, True, at=8 * HOUR)]) == 4


@given(histories)
def test_a_word_that_is_lost_in_a_round_is_due_tomorrow_and_a_win_changes_nothing(history):
    assert plan([*outcomes(history), tried(201, True, "random")]) == plan(outcomes(history))
    assert due([*outcomes(history), tried(201, False, "hangman")]) == 202
    assert due([tried(5, False, "random")]) == 6
