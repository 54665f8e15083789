"""Who gets a seat in a room, and who keeps one."""

import pytest

from hangman_cli.classroom.rooms.rules import roster
from hangman_cli.classroom.rooms.rules.events import EventKind
from hangman_cli.classroom.rooms.rules.roster import MAX_PLAYERS, SEATS_A_DEVICE
from hangman_cli.game.sentence import Refused, Sentence
from tests.classroom.rooms.lesson import AMY, BO, CY, Lesson, homework, started

CROWD = [f"p{number}" for number in range(MAX_PLAYERS)]


def refusal(lesson, player, **how):
    with pytest.raises(Refused) as caught:
        lesson.join(player, **how)
    return caught.value.reason._replace(tone="text")


def test_names_are_told_apart():
    lesson = started()
    lesson.join("d", "AMY")
    lesson.join("e", "Amy")
    assert lesson.names[3:] == ["AMY 2", "Amy 3"]


def test_a_removed_player_stays_out_under_another_name_or_from_another_browser():
    lesson = started().propose(EventKind.REMOVED, AMY, at=5)
    assert refusal(lesson, AMY, name="Zed", device="another") == roster.REMOVED
    assert refusal(lesson, "namesake", name="Amy") == roster.REMOVED
    assert refusal(lesson, "newcomer", device=AMY, known_since=6) == Sentence(
        "The host has removed a player at this device, so it can add no new names."
    )
    lesson.join("classmate", device=AMY, known_since=4)
    lesson.join("zed", known_since=6)
    assert lesson.names == [BO, CY, "classmate", "zed"]


def test_a_full_room_still_lets_its_own_players_back():
    lesson = homework(*CROWD)
    assert refusal(lesson, "one more") == roster.FULL
    lesson.join("p0", device="another")
    assert len(lesson.names) == MAX_PLAYERS


def test_one_device_has_seats_for_a_class_and_no_more():
    lesson = homework()
    for player in CROWD[:SEATS_A_DEVICE]:
        lesson.join(player, device="shared")
    assert len(lesson.names) > 35
    assert refusal(lesson, AMY, device="shared") == roster.DEVICE_IS_FULL
    lesson.join("p0", device="shared")
    lesson.join(AMY)


def test_those_who_leave_a_lobby_or_drop_out_of_it_free_their_seats():
    lesson = Lesson(*CROWD)
    for player in CROWD[:100]:
        lesson.propose(EventKind.LEFT, player)
    assert len(lesson.names) == 100
    lesson.report(5000)
    lesson.join(AMY, at=5000)
    assert lesson.names == [AMY]


def test_a_locked_lobby_keeps_the_seat_of_whoever_drops():
    lesson = Lesson(AMY).propose(EventKind.LOCKED)
    lesson.report(5000)
    lesson.join(AMY, at=6000)
    assert refusal(lesson, BO) == Sentence("The host has locked this room.")


def test_a_second_seat_on_one_device_is_no_second_go_at_any_word():
    lesson = started().guess(AMY, "xyz").propose(EventKind.LEFT, AMY)
    lesson.join("zed", device=AMY)
    assert lesson.race.word_for("zed") == 0
    lesson.propose(EventKind.SKIPPED, word=1).propose(EventKind.STARTED, word=2)
    lesson.guess("zed", "xyz", 2).propose(EventKind.LEFT, "zed")
    lesson.join(AMY)
    assert lesson.marks[-1] == ("zed", 2, "missed")
    assert lesson.race.word_for(AMY) == 0


def test_a_player_who_comes_back_carries_on_with_their_own_word():
    lesson = started().guess(AMY, "x").propose(EventKind.LEFT, AMY)
    lesson.join(AMY)
    assert lesson.guess(AMY, "cat").marks == [(AMY, 1, "found")]


def test_letting_a_player_back_does_not_overfill_the_room():
    lesson = Lesson()
    for player in CROWD:
        lesson.join(player)
    lesson.propose(EventKind.REMOVED, CROWD[0]).join("late")
    with pytest.raises(Refused, match="full"):
        lesson.propose(EventKind.READMITTED, CROWD[0])
