"""The first menu, the keys that it no longer shows, and what it says of rounds played before."""

import re

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Tally
from hangman_cli.game.storage import codes
from tests.helpers import FlakyStore, Talk, profile

SITE = "https://example.org"


def shared(talk):
    return codes.decode(re.search(r"HM\w+", talk.say("/share"))[0])


@pytest.mark.parametrize("site", ["", SITE])
def test_the_first_menu_has_seven_lines(site):
    assert re.findall(r"(?m)^(\w) ", Talk(mode="", site=site).text) == [*"12345wm"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("4|1", "Sam | animals"),
        ("categories|1", "Sam | animals"),
        ("4|d|1", "Choose words: easy, English"),
        ("4|l|2", "Choose words: normal, Spanish"),
        ("5|1", "Challenge code"),
        ("friends|3", "Player 2"),
        ("6|2", "Evil host"),
        ("m|6|2", "Evil host"),
        ("7|3", "Choose words: hard"),
        ("8", "No scores yet"),
        ("m|p", "no words yet"),
        ("9|2", "Accents: guessed apart"),
        ("9|r|1", "Letters: small"),
        ("l|3", "normal, French"),
        ("q", "Thanks for playing"),
    ],
)
def test_a_key_keeps_its_meaning_shown_or_not(typed, shown):
    assert shown in Talk(mode="").say(*typed.split("|"))


def test_a_page_has_no_quit_and_a_code_says_that_no_results_come_back():
    talk = Talk(mode="", site=SITE)
    assert "Quit" not in talk.say("m")
    assert "only if they share" in talk.say("", "5", "2", "cat", "", "y", "dog", "", "n")


def test_each_language_saves_its_own_daily_word_and_the_calendar_is_there_afterwards():
    store = FlakyStore()
    Talk(store, "daily").miss()
    spanish = Talk(store, "daily", language="es")
    assert "saved round" not in spanish.text + spanish.miss()
    english = Talk(store, "daily", language="en")
    assert "Lives: 5" in english.text
    english.win()
    assert "/day" in Talk(store, "daily", language="en").say("/calendar")


def test_a_challenge_opened_again_shows_the_first_results_and_a_replay_earns_no_win():
    store = FlakyStore()
    challenge = Challenge((Entry("cat"),), sender="Bo", tallies=(Tally(True, 1),))
    assert "Bo wins" in Talk(store, "challenge", challenge).say("z", "y", "/solve cat")
    again = Talk(store, "challenge", challenge)
    assert "this is a replay" in again.text and re.search("won, 2 misses +won, 1 miss", again.text)
    assert "Bo wins" in again.say("/solve cat") and "no win" in again.text
    assert "cannot be shared" in again.say("/share")
    assert profile(store).record.won == 1


def test_a_sender_sees_their_real_result_in_their_own_code_and_in_the_reply():
    sam = Talk(store := FlakyStore())
    word = sam.game.round.secret
    sam.miss(2)
    sam.win()
    own = Talk(store, "challenge", sent := shared(sam)).text
    assert "won, 2 misses" in own and "wins the challenge" not in own and "challenged" not in own
    namesake = Talk(FlakyStore(), "challenge", sent)
    assert "Sam (you) wins" in namesake.say(f"/solve {word}")
    assert "Sam (sender) wins" in Talk(store, "challenge", shared(namesake)).text


@pytest.mark.parametrize(("mode", "said"), [("evil", "evil host"), ("invented", "made up")])
def test_a_shared_round_says_what_it_was_and_so_does_its_reply(mode, said):
    talk = Talk(mode=mode)
    for _ in range(2):
        talk.say("/giveup")
        talk = Talk(mode="challenge", argument=shared(talk), name="Bo")
        assert said in talk.text


def test_a_review_says_that_it_holds_an_evil_word_still_and_why_it_stops():
    assert "holds the word still" in Talk(mode="evil").say("e", "/giveup", "/review")
    talk = Talk(mode="custom", argument="university")
    assert "only one word fitted" in talk.say(*"universty", "/review")


def test_a_typo_in_the_duels_word_is_asked_for_again():
    def lost():
        talk = Talk(mode="duel", lives=1)
        assert "What was your word?" in talk.say("3", "no")
        return talk

    talk = lost()
    assert "typo" in talk.say("mythh") and talk.text.endswith("What was your word? ")
    assert "You win" in talk.say("fly")
    assert "no winner" in lost().say("flyy", "")
    assert "Think of an English word" in lost().say("flyy", "y")
