"""When a word ends, and who is marked for it."""

import pytest

from hangman_cli.classroom.rooms.rules.events import EventKind
from hangman_cli.classroom.rooms.rules.pace import Phase
from tests.classroom.rooms.lesson import AMY, BO, CY, PLAYERS, Lesson, homework, started


def only_cy_is_guessing(**setup):
    return started(**setup).guess(AMY, "cat").guess(BO, "xyz")


def test_a_game_runs_from_the_wait_to_the_next_room():
    lesson = Lesson(*PLAYERS)
    for kind, word, text, phase in (
        (EventKind.CONTINUED, 0, "EARLY", Phase.WAITING),
        (EventKind.STARTED, 1, "", Phase.PLAYING),
        (EventKind.SKIPPED, 1, "", Phase.BETWEEN),
        (EventKind.STARTED, 2, "", Phase.PLAYING),
        (EventKind.SKIPPED, 1, "", Phase.PLAYING),  # From a tab that is a little behind.
        (EventKind.SKIPPED, 2, "", Phase.OVER),
        (EventKind.CONTINUED, 0, "FIRST", Phase.OVER),
        (EventKind.CONTINUED, 0, "SECOND", Phase.OVER),
    ):
        assert lesson.propose(kind, "", word, text).phase is phase
    assert lesson.race.pace.successor == "FIRST"
    assert started().propose(EventKind.CLOSED).phase is Phase.OVER


def test_a_word_ends_when_all_who_are_there_have_finished():
    lesson = only_cy_is_guessing()
    assert lesson.phase is Phase.PLAYING
    assert lesson.propose(EventKind.LEFT, CY).phase is Phase.BETWEEN
    assert lesson.marks == [(AMY, 1, "found"), (BO, 1, "missed")]


def test_a_room_that_everyone_has_dropped_out_of_waits():
    lesson = started(seconds=0)
    lesson.report(100_000)
    assert (list(lesson.race.roster.here()), lesson.phase) == ([], Phase.PLAYING)


def test_the_last_one_guessing_drops_for_six_seconds_and_still_finds_the_word():
    lesson = only_cy_is_guessing()
    lesson.report(7000, AMY, BO, cy=1000)
    assert (lesson.race.roster.seats[CY].is_here, lesson.phase) == (False, Phase.PLAYING)
    lesson.join(CY, at=7000)
    assert lesson.guess(CY, "cat", at=30_000).marks[-1] == (CY, 1, "found")


@pytest.mark.parametrize(("seconds", "ends_at"), [(90, 21_000), (0, 21_000), (10, 10_000)])
def test_a_word_waits_twenty_seconds_or_until_its_clock_ends_and_marks_no_absentee(
    seconds, ends_at
):
    lesson = only_cy_is_guessing(seconds=seconds)
    lesson.report(ends_at - 1, AMY, BO, cy=1000)
    assert lesson.phase is Phase.PLAYING
    lesson.report(ends_at, AMY, BO, cy=1000)
    assert (lesson.phase, len(lesson.marks)) == (Phase.BETWEEN, 2)


def test_a_reload_is_not_noticed_even_if_it_reaches_another_server():
    lesson = only_cy_is_guessing()
    lesson.report(4000, AMY, BO, cy=1000)
    lesson.join(CY, at=4000, server="other")
    lesson.report(9000, AMY, BO, cy=1000, reports={"other": 8500})
    assert EventKind.DROPPED not in {event.kind for event in lesson.referee.events}


def test_the_clock_refuses_a_late_guess_and_marks_those_who_had_the_whole_time():
    lesson = started()
    lesson.join("late", at=80_000)
    assert lesson.race.word_for("late") == 1
    lesson.guess(AMY, "cat", at=90_001)
    assert lesson.marks == [(player, 1, "missed") for player in PLAYERS]
    assert started(seconds=0).race.pace.deadline is None


def test_the_clock_stops_once_for_an_outage_that_two_servers_notice():
    lesson = started()
    for now in (6000, 6100):
        lesson.referee.make_up_for_absence(1000, now)
    assert lesson.race.pace.deadline == 95_000
    assert lesson.guess(AMY, "cat", at=94_000).race.progress(AMY).score.milliseconds == 89_000


def test_a_player_who_never_returns_after_a_restart_holds_up_no_later_word():
    lesson = started(seconds=0)
    lesson.referee.make_up_for_absence(1000, 60_000)
    for player in (AMY, BO):
        lesson.join(player, at=60_000, server="new")
        lesson.guess(player, "cat", at=60_000)
    for now, phase in ((61_000, Phase.PLAYING), (81_000, Phase.BETWEEN)):
        lesson.report(now, AMY, BO, server="new", reports={"one": 1000})
        assert lesson.phase is phase
    lesson.propose(EventKind.STARTED, word=2, at=82_000)
    assert lesson.guess(AMY, "at", 2, 83_000).guess(BO, "at", 2, 83_000).phase is Phase.OVER
    assert CY not in {player for player, _, _ in lesson.marks}


def test_homework_goes_at_each_pupils_pace_and_only_while_it_is_open():
    lesson = homework(AMY, BO).guess(AMY, "xyz").guess(BO, "zcat")
    lesson.guess(AMY, "cat").guess(BO, "zat", word=2).propose(EventKind.CLOSED)
    assert list(lesson.results.by_word()) == [1, 2]
    assert [entry.word for entry in lesson.results.most_missed()] == ["cat"]
    assert lesson.race.word_for(AMY) == 0
    assert lesson.propose(EventKind.REOPENED).race.word_for(AMY) == 2
    assert lesson.marks == [(AMY, 1, "missed"), (BO, 1, "found"), (BO, 2, "found")]


@pytest.mark.parametrize(("back_at", "is_marked"), [(16_000, True), (80_000, False)])
def test_a_pupil_who_was_away_for_seconds_runs_out_of_time_like_the_rest(back_at, is_marked):
    lesson = started()
    lesson.report(15_000, AMY, BO, cy=10_000)
    lesson.join(CY, at=back_at)
    lesson.report(90_000, *PLAYERS)
    assert ((CY, 1, "missed") in lesson.marks) == is_marked and (AMY, 1, "missed") in lesson.marks
