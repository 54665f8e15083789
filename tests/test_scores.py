"""Fair play, saved rounds and the daily word, through the controller."""

import pytest
from hangman_cli.storage.values import Player

from tests.helpers import Talk, with_word


def record(store, name="Sam"):
    found = store.record(Player(name))
    return found.played, found.won, found.points, found.streak


def test_a_ranked_win_shows_how_its_points_came_about(store):
    talk = Talk(store)
    talk.say(talk.wrong_letters()[0], "/hint", "/hint")
    assert "+45 points: 30 for the word + 5 lives x 5 - 1 hint x 10." in talk.win()
    assert record(store) == (1, 1, 45, 1)
    assert "streak 1" in talk.say("y")
    assert "1 miss   ########## 1 win" in talk.say("/scores")
    talk.lose()
    assert record(store, "SAM") == (2, 1, 45, 0)


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({"mode": "word", "word": "cat"}, []),
        ({"seeded": True}, []),
        ({"lives": 6}, []),
        ({"category": "animals", "min_length": 12}, []),
        ({}, ["q", "/undo", "/redo"]),
        ({}, ["q", "/reset"]),
        ({}, ["/auto"]),
    ],
)
def test_practice_counts_as_played_but_leaves_points_and_streak(store, options, lines):
    Talk(store, difficulty="normal").win()
    for ending in (Talk.win, Talk.lose):
        talk = Talk(store, **options)
        assert "practice" in talk.say(*lines)
        assert "No points: practice" in ending(talk)
    assert record(store) == (3, 2, 60, 1)


def test_giving_up_is_a_loss_only_after_a_guess(store):
    Talk(store).win()
    Talk(store).say("/giveup")
    assert record(store) == (2, 1, 60, 1)
    Talk(store).say("e", "/giveup")
    assert record(store) == (3, 1, 60, 0)


def test_quitting_suspends_a_round_with_its_history(store):
    talk = Talk(store)
    board = talk.say("e", "a", "/undo").partition("Took back")[0]
    talk.say("/quit")
    assert record(store) == (0, 0, 0, 0)
    again = Talk(store, mode="", name="sam")
    assert "Continue your round" in again.text
    assert board.replace("Sam", "sam") in again.say("c")
    assert "Replayed A" in again.say("/redo")
    assert "practice (undo)" in again.win()
    assert "Continue" not in Talk(store, mode="").text


def test_a_hint_is_still_paid_for_after_resuming(store):
    Talk(store).say("/hint")
    assert "+50 points" in Talk(store, mode="resume").win()


def test_a_loss_cannot_be_dodged_by_starting_another_round(store):
    Talk(store).win()
    Talk(store).say("q", "/quit")
    talk = Talk(store)
    assert "gives up your saved round" in talk.text
    assert record(store) == (1, 1, 60, 1)
    assert "counts as a loss" in talk.say("e")
    assert record(store) == (2, 1, 60, 0)


def test_a_saved_round_survives_a_look_at_another_and_any_practice(store):
    Talk(store).say("q")
    Talk(store).say("/quit")
    with_word("cat", store=store).win()
    assert Talk(store, mode="resume").field("Guessed") == "Q"


def test_two_windows_on_one_round_count_it_once(store):
    first = Talk(store)
    first.say("e")
    second = Talk(store, mode="resume")
    first.lose()
    second.say("a")
    assert "Continue" not in Talk(store, mode="").text
    second.win()
    assert record(store) == (1, 0, 0, 0)


def test_a_round_written_off_by_another_window_keeps_its_real_end(store):
    first = Talk(store)
    first.say(first.game.round.secret[0])
    Talk(store, rng=2).say("e")
    assert record(store) == (1, 0, 0, 0)
    first.win()
    assert record(store) == (1, 1, 60, 1)


def test_recent_words_do_not_come_up_again_but_a_seed_repeats(store):
    def word(**options):
        talk = Talk(store, **options)
        secret = talk.game.round.secret
        talk.win()
        return secret

    assert len({word() for _ in range(4)}) == 4
    assert word(seeded=True) == word(seeded=True)


def test_the_last_name_and_settings_are_remembered(store):
    Talk(store, mode="", name="Ada", difficulty="hard").say("9", "1", "snowman")
    talk = Talk(store, name="")
    assert talk.question.prompt == "Your name [Ada]: "
    talk.say("")
    assert (talk.field("Lives"), talk.game.round.picture) == ("5", "snowman")


def test_the_daily_word_is_shared_and_counted_once(store):
    sam, ada = (
        Talk(store, mode="daily"),
        Talk(store, mode="daily", name="Ada", difficulty="easy", rng=9),
    )
    word = sam.game.round.secret
    assert (ada.game.round.secret, ada.field("Lives")) == (word, "6")
    assert Talk(mode="daily", day="2026-03-15").game.round.secret != word
    sam.say(sam.wrong_letters()[0])
    assert "\nHangman 2026-03-14: won, 1 miss x+\n" in sam.win()
    assert "won, 1 miss x+" in Talk(store, mode="daily").text
    assert record(store) == (1, 1, 55, 1)


def test_a_daily_round_is_dated_by_its_start_and_cannot_be_restarted(store):
    Talk(store, mode="daily").say("q")
    assert Talk(store, mode="daily").field("Guessed") == "Q"
    assert "Hangman 2026-03-14" in Talk(store, mode="resume", day="2026-03-15").win()
    assert Talk(store, mode="daily", day="2026-03-15").question.prompt == "Guess a letter: "
