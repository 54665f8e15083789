"""The menus, and what they say of rounds played before."""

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
@pytest.mark.parametrize(
    "path", ["", "choose", "choose|level", "choose|topic", "more", "settings", "settings|reading"]
)
def test_every_menu_is_numbered_in_order_and_takes_no_key_that_it_does_not_show(site, path):
    talk = Talk(mode="", site=site)
    shown = talk.say(*path.split("|")) if path else talk.text
    keys = re.findall(r"(?m)(?:^|  )(\d+|[a-z]) +[A-Za-z]", shown)
    numbers = [key for key in keys if key.isdigit()]
    assert numbers == [str(n) for n in range(1, len(numbers) + 1)]
    assert all(re.search(rf"(?m)(^| ){key} ", shown) for key in keys)
    for unshown in {*"lrwm", str(len(numbers) + 1), "categories", "friends"}:
        assert "Type the number or letter" in talk.say(unshown)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("choose|topic|animals", "Sam | Animals"),
        ("choose|level|1|b", "Random word: easy, English"),
        ("choose|language|2|b", "Random word: normal, Spanish"),
        ("more|play", "Challenge code"),
        ("more|match", "Player 2"),
        ("more|evil", "Evil host"),
        ("scores", "No scores yet"),
        ("settings|reading|accents", "Accents: guessed apart"),
        ("more|make|cat||y|dog||n", "only if they share"),
        ("q", "Thanks for playing"),
    ],
)
def test_an_item_leads_where_it_says(typed, shown):
    assert shown in Talk(mode="").say(*typed.split("|"))


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("settings|picture|b", "Settings"),
        ("settings|reading|b", "Settings"),
        ("choose|language|b", "Choose words"),
        ("choose|topic|b", "Choose words"),
        ("more|teams|/setup|choose|topic|b", "Choose words"),
        ("more|teams|/setup|choose|b", "teams"),
        ("choose|b", "Sam"),
    ],
)
def test_back_goes_up_one_level(typed, title):
    assert Talk(mode="").say(*typed.split("|")).startswith(f"HANGMAN   {title}")


def test_the_last_topic_is_remembered_and_enter_picks_it(store):
    Talk(store, mode="").say("choose", "topic", "sea life")
    again = Talk(store, mode="")
    assert "Topic: Sea life" in again.say("choose")
    assert "Sam | Sea life" in again.say("topic", "")


def test_no_at_play_again_leads_back_to_where_the_player_came_from():
    from_the_menu, from_a_flag = Talk(mode=""), Talk()
    assert "Your choice" in from_the_menu.say("", "/giveup", "n")
    from_a_flag.say("/giveup", "n")
    assert from_a_flag.over


def test_a_page_has_no_quit():
    assert "Quit" not in Talk(mode="", site=SITE).text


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
