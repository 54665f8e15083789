"""Fair play, saved rounds and the daily word, through the controller."""

import re

import pytest

from tests.helpers import Talk, profile, with_word


def record(store, name="Sam"):
    found = profile(store, name).record
    return found.played, found.won, found.points, found.streak


def test_a_ranked_win_shows_how_its_points_came_about(store):
    talk = Talk(store)
    talk.say(talk.wrong_letters()[0], "/hint", "/hint")
    assert "+41 points: 30 for the word + 5 lives x 5 - 25% for help." in talk.win()
    assert record(store) == (1, 1, 41, 1)
    assert "streak 1" in talk.say("y")
    assert "1 miss   ########## 1 win" in talk.say("/scores")
    talk.lose()
    assert record(store, "SAM") == (2, 1, 41, 0)


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({"mode": "custom", "argument": "cat"}, []),
        ({"seeded": True}, []),
        ({"lives": 6}, []),
        ({"mode": "category", "argument": "animals", "min_length": 11}, []),
        ({}, ["e", "/undo", "/redo"]),
        ({}, ["e", "/reset"]),
        ({}, ["/auto"]),
    ],
)
def test_practice_counts_as_played_but_leaves_points_and_streak(store, options, lines):
    Talk(store, difficulty="normal").win()
    for ending in (Talk.win, Talk.lose):
        talk = Talk(store, **options)
        hit = talk.game.round.secret[0]  # After a miss the streak would end.
        assert "practice" in talk.say(*(hit if line == "e" else line for line in lines))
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
    assert "+45 points" in Talk(store, mode="resume").win()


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


def test_recent_words_do_not_come_up_again_but_a_seed_repeats(store):
    def word(**options):
        talk = Talk(store, **options)
        secret = talk.game.round.secret
        talk.win()
        return secret

    assert len({word() for _ in range(4)}) == 4
    assert word(seeded=True) == word(seeded=True)


def test_the_last_name_and_settings_are_remembered(store):
    Talk(store, mode="", name="Ada", difficulty="hard").say("settings", "picture", "snowman")
    talk = Talk(store, name="")
    assert talk.text.endswith("Your name [Ada]: ")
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
    assert Talk(store, mode="daily", day="2026-03-15").text.endswith("Guess a letter: ")


def test_every_date_keeps_the_word_that_the_first_release_gave_it():
    days = {"2026-03-14": "weariness", "2026-12-25": "beneficiary", "2027-01-14": "imply"}
    assert {day: Talk(mode="daily", day=day).game.round.secret for day in days} == days


def test_the_daily_word_has_a_streak_a_rate_and_a_calendar(store):
    for day, end in ((9, Talk.win), (10, Talk.lose), (12, Talk.win), (13, Talk.win)):
        end(Talk(store, mode="daily", day=f"2026-03-{day:02}"))
    talk = Talk(store, mode="daily", site="https://example.org")
    talk.miss()
    talk.win()
    assert "Daily streak: 3 days. Won 4 of 5, 80%." in talk.screen
    talk.say("/share")
    assert "Hangman 2026-03-14: won, 1 miss 🟥🟩 https://example.org\n" in talk.screen
    assert " 9+ 10x 11  12+ 13+ 14+ 15" in talk.say("/calendar")
    heard = Talk(store, mode="daily", screen_reader=True).text
    assert "Days won this month: 9, 12, 13 and 14." in heard and "🟩" not in heard
    assert "streak: 0 days" in Talk(store, mode="daily", day="2026-03-16").say("/giveup")


def test_a_past_day_is_practice_and_a_coming_one_stays_secret(store):
    word = Talk(mode="daily", day="2026-03-02").game.round.secret
    Talk(store, mode="daily").win()
    talk = Talk(store, mode="daily")
    for day in ("14", "15", "2027-01-01", "soon", "", "0"):
        assert "before today" in talk.say(f"/day {day}")
    assert "daily 2026-03-02 | practice" in talk.say("/day 2")
    assert f"It is {word.upper()}" in talk.win()
    assert record(store) == (2, 2, 60, 1)
    assert "Won 1 of 1" in Talk(store, mode="daily").text


def test_a_meaning_costs_half_of_the_points_and_only_once(store):
    talk = Talk(store)
    assert "That cost half" in talk.say("/clue")
    meaning = talk.field("Clue")
    assert "cost" not in talk.say("/clue")
    assert f"Meaning: {meaning}\n+30 points" in Talk(store, mode="resume").win()
    assert "It is free" in Talk(store, "category", "animals").say("/clue")


def test_the_leaderboard_shows_your_place_outside_the_top_ten(store):
    for number in range(12):
        Talk(store, name=f"P{number}").win()
    shown = Talk(store).say("/giveup", "/scores")
    assert re.search(r"\n10  P\d+ .*\n13  Sam +0", shown)
