"""Nothing of a player's is lost, and nothing that they are told is false."""

import json
import re

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from hangman_cli.game.controller.game import Game
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage import codes
from hangman_cli.game.storage.errors import Unreadable
from tests.helpers import (
    ROOT,
    FlakyStore,
    Talk,
    dump_game,
    load_game,
    profile,
    with_list,
    with_word,
)

SITE = "http://example.org"
PETS = [Entry("cat"), Entry("dog")]


@pytest.fixture
def store():
    return FlakyStore()


def test_a_player_whose_record_cannot_be_read_is_a_guest_until_it_is_back(store):
    Talk(store, mode="daily", picture="flower", site=SITE).win()
    Talk(store, site=SITE).say("e")
    before, store.down = profile(store), True
    talk = Talk(store, mode="", name="", site=SITE)
    assert "You are a guest" in talk.say("Somebody") and "points" not in talk.text
    talk.say("choose", "level", "hard", "b", "3")
    assert "No points: you played as a guest" in talk.win()
    talk.say("y", "e")
    store.down = False
    assert "Your record is back" in talk.say("a")
    talk.win()
    menu = talk.say("/menu")
    assert (
        "Sam | normal | 60 points" in menu
        and "Random word: normal" in menu
        and "Continue your" in menu
    )
    assert profile(store) == before
    assert "Picture: flower" in Talk(store, mode="").say("settings")


def test_what_a_known_player_does_in_an_outage_is_written_afterwards(store):
    talk = Talk(store)
    store.down = True
    assert "60 points are waiting" in talk.win() and "+60" not in talk.text
    assert "0 points" in talk.say("/menu", "choose", "level", "hard", "b")
    store.down = False
    assert "60 points" in talk.say("scores", "")
    assert "Random word: hard" in Talk(store, mode="").text


def test_the_daily_word_is_not_scored_while_it_may_have_been_played(store):
    talk = Talk(store, mode="daily")
    talk.win()
    store.down = True
    talk.say("/menu", "3")
    store.down = False
    assert "guest" in talk.win()
    assert profile(store).record.points == 60


def test_no_field_of_a_saved_round_can_be_of_the_wrong_kind():
    sample = (ROOT / "tests/formats/store-v1.sql").read_text(encoding="utf-8")
    talk = with_list(PETS)
    talk.say("a")
    for text in (re.search(r"\{.*\}", sample)[0], dump_game(talk.game)):
        state = json.loads(text)
        for group in (state, state["terms"], state["series"]):
            for name in set(group) - {"opened", "keys", "kind"}:
                kept, group[name] = group[name], 5.5
                with pytest.raises(Unreadable):
                    load_game(json.dumps(state))
                group[name] = kept


@pytest.mark.parametrize("then", [[], ["/menu", "", "e"], ["/giveup"]])
def test_a_round_tried_out_in_another_window_cannot_be_won_for_points(store, then):
    first = Talk(store)
    second = Talk(store, mode="resume")
    second.say("q", "/undo", *then)
    told = first.win()
    assert ("ended in another window" if then else "Here it is as it stands") in told
    assert "Congratulations" not in told
    assert profile(store).record.points == 0


def test_a_stale_copy_is_shown_the_current_one_and_plays_on_from_there(store):
    first = Talk(store)
    Talk(store, mode="resume").miss(5)
    assert "Lives: 1" in first.win()
    assert "+35 points" in first.win()
    assert profile(store).record[1:4] == (1, 1, 35)


def test_two_windows_on_two_rounds_lose_neither(store):
    first, second = with_word("cat", store), Talk(store, mode="")
    third = Talk(store, mode="")
    second.say("", "e")
    third.say("", "a")
    first.say("c")
    assert Talk(store, mode="").text.count("Continue") == 3


def test_renaming_keeps_the_record_and_not_you_shows_none_of_it(store):
    Talk(store, name="Bo").win()
    Talk(store, mode="daily").win()
    talk = Talk(store)
    talk.miss()
    assert "already has a record" in talk.say("/menu", "settings", "rename", "bo")
    assert "Samuel | normal | 60 points" in talk.say("Samuel")
    assert "Lives: 5" in talk.say("c")
    assert "played today's word" in talk.say("/menu", "3")
    assert talk.say("/menu", "settings", "not").endswith("Your name: ")
    assert "Samuel | normal | 60" in talk.say("Samuel")
    assert (
        "Cy | normal | 0 points" in talk.say("settings", "not", "Cy")
        and "Continue" not in talk.text
    )
    assert (profile(store, "Samuel").record.points, profile(store).record.played) == (60, 0)


def test_a_person_named_computer_plays_their_own_turn():
    talk = Talk(mode="match", name="Computer")
    assert "Computer's turn to set a word for Computer 2" in talk.say("computer", "")
    assert "Computer's turn to guess" in talk.say("otter", "", "y")


def test_stated_odds_on_invented_words_match_how_often_hints_hit():
    talk, stated, hits = Talk(mode="invented", lives=10), [], []
    for _ in range(40):
        round = talk.game.round
        while not round.over:
            letter, chance = re.search(r"Try (\w):(?:.* (\d+)%)?", talk.say("/hint")).groups()
            assert "fit" not in talk.text
            if chance:
                stated.append(int(chance) / 100)
                hits.append(round.word.hides(letter))
            talk.say(letter)
        talk.say("y")
    assert sum(stated) == pytest.approx(sum(hits), rel=0.1)
    assert all(hit for chance, hit in zip(stated, hits, strict=True) if chance == 1)


def test_no_odds_are_quoted_from_words_that_cannot_hold_the_secret():
    talk = with_word("doptor")
    assert "%" not in talk.say("o", "t", "/auto")
    assert "%" not in talk.say("/giveup", "/review")
    spanish = Challenge(tuple(map(Entry, ["pan", "sol", "niño"])))
    assert "2 words that it knows" in Talk(None, "challenge", spanish).say("/auto")


def test_a_shared_result_counts_every_miss_and_owns_up_to_help():
    talk = Talk(mode="daily")
    talk.miss(5)
    talk.say("/reset")
    talk.miss(3)
    assert "won with help, 8 misses" in talk.win()
    friend = Talk(
        None, "challenge", codes.decode(re.search(r"HM\w+", talk.say("/share"))[0]), name="Bo"
    )
    friend.miss(2)
    assert re.search(r"won, 2 misses +won with help, 8 misses\nBo wins", friend.win())


@pytest.mark.parametrize("command", ["/undo", "/reset", "/auto"])
def test_turning_a_round_into_practice_after_a_miss_ends_the_streak(store, command):
    Talk(store).win()
    talk = Talk(store)
    assert re.search(rf"{command} .* ends your streak", talk.say("/help"))
    talk.miss()
    assert "Your streak starts over" in talk.say(command)
    assert profile(store).record[1:6] == (1, 1, 60, 0, 1)


def test_a_match_keeps_its_rules_and_is_saved_between_words(store):
    talk = Talk(store, mode="match", difficulty="easy")
    talk.say("Bo", "Cy", "", "ab", "", *"zyxwvut", "a", "b")
    assert "The match goes on: Bo sets" in talk.screen and "Play again?" in talk.text
    talk.say("n")
    talk = Talk(store, mode="", difficulty="hard")
    assert "Continue: match, word 2 of 3" in talk.text
    assert "Lives: 8" in talk.say("c", "ab", "")
    talk.say(*"zyxwvut", "a", "b", "y", "ab", "", *"zyxwvut", "a", "b")
    for line in ("", "/review", "/scores"):
        assert "A tie between Bo, Cy and Sam." in talk.say(line)
        assert "Congratulations" in talk.screen and "Congratulations" not in talk.text
    assert re.search(r"Bo +won, 7 misses +1\n", talk.text)


def test_the_offer_of_missed_words_survives_a_restart(store):
    talk = with_list(PETS, store)
    missed = talk.game.round.secret
    talk.say("/giveup", "y")
    talk.win()
    assert "Continue: 1 word to practise" in Talk(store, mode="").text
    again = Talk(store, mode="resume")
    assert "Replay the 1 word that you missed" in again.text
    again.say("y")
    assert f"It is {missed.upper()}" in again.win()
    assert (profile(store).saved, profile(store).record.played) == ([], 3)


def test_a_new_custom_word_is_saved_at_once_beside_the_round_that_it_will_replace(store):
    with_word("older", store).say("o")
    assert "ends your saved round" in Talk(store, mode="").say("2", "newer", "")
    talk = Talk(store, mode="resume")
    assert "ends your saved round" in talk.say("7")  # A refusal does not hide the warning.
    assert "Word: N _" in talk.say("n") and len(profile(store).saved) == 1
    talk.win()
    assert "Secret word" in talk.say("y")


def test_unplayed_games_do_not_pile_up(store):
    for number in range(8):
        talk = with_word(f"word{number}", store)
    assert "made way" in talk.text and len(profile(store).saved) == 5
    assert Talk(store, mode="").say("f").count("Continue") == 5


def test_a_duel_is_saved(store):
    talk = Talk(store, mode="duel")
    board = talk.say("9", "2 4", "no", "/undo").partition("Took back")[0]
    again = Talk(store, mode="resume")
    assert board in again.text and "Replayed" in again.say("/redo")


def test_the_duel_finds_an_ordinary_word_that_the_game_never_draws():
    talk = Talk(mode="duel", lives=10)
    talk.say("9")
    while asked := re.search(r"Is there any (\w)\?", talk.text):
        talk.say(" ".join(str(n) for n, c in enumerate("HUNCHBACK", 1) if c == asked[1]) or "no")
    assert talk.field("Word") == "H U N C H B A C K"


LINES = [
    *"eaizqyn12356cd",
    "",
    "cat",
    "Bo",
    "/menu",
    "/undo",
    "/hint",
    "/giveup",
    "/reset",
    "\x1b",
    "é",
]
WINDOW = st.integers(0, 1)


class TwoWindows(RuleBasedStateMachine):
    """A shell and a page on one player's record, through outages, restarts and junk."""

    def __init__(self):
        super().__init__()
        self.store, self.shown, self.waiting, self.warned = FlakyStore(), 0, 0, set()
        self.talks = [self.open(0), self.open(1)]
        self.saved = {}

    def open(self, window):
        return Talk(self.store, mode="resume", site=SITE * window, rng=window)

    def say(self, window, line):
        talk = self.talks[window]
        if "your saved round" in talk.screen:  # The warning is about the games that it knows.
            self.warned |= set(talk.session.saved)
        talk.say(line)
        self.shown += sum(map(int, re.findall(r"^\+(\d+) point", talk.text, re.M)))
        self.waiting += sum(map(int, re.findall(r"yet: (\d+) point", talk.text)))
        if re.search(
            "Congratulations|The word was|I found|out of lives|made way|word 1 of", talk.text
        ):
            self.warned |= set(self.saved) - set(talk.session.saved)
        if talk.over:
            self.talks[window] = self.open(window)

    @rule(window=WINDOW, lines=st.lists(st.sampled_from(LINES), min_size=1, max_size=4))
    def types(self, window, lines):
        for line in lines:
            self.say(window, line)
            self.no_saved_game_goes_without_a_warning()

    @rule(window=WINDOW)
    def solves(self, window):
        talk = self.talks[window]
        if talk.question.keys and talk.session.saved and hasattr(talk.game, "round"):
            self.say(window, f"/solve {talk.game.round.secret}")

    @rule(window=WINDOW)
    def restarts(self, window):
        self.talks[window] = self.open(window)

    @rule(down=st.sampled_from([True, False, False]))
    def the_store_comes_and_goes(self, down):
        self.store.down = down

    @invariant()
    def points_shown_are_points_stored(self):
        assert self.shown <= profile(self.store).record.points <= self.shown + self.waiting

    @invariant()
    def no_saved_game_goes_without_a_warning(self):
        now = {key: Game(load_game(state), key, state) for key, state in profile(self.store).saved}
        gone = {key for key, game in self.saved.items() if game.worth_keeping} - set(now)
        assert gone <= self.warned
        self.saved = now


TwoWindows.TestCase.settings = settings(max_examples=60, stateful_step_count=40)
test_two_windows = TwoWindows.TestCase


@pytest.mark.parametrize(
    ("answer", "word", "verdict"),
    [
        ("no", "zzz", "You win"),
        ("no", "{0}zz", "no winner"),
        ("1", "zzz", "no winner"),
        ("1", "z{0}z", "no winner"),
    ],
)
def test_a_duel_is_won_only_with_a_word_that_every_answer_was_true_of(answer, word, verdict):
    talk = Talk(mode="duel", lives=1)
    letter = re.search(r"Is there any (\w)", talk.say("3"))[1]
    talk.say(answer, *["no"] * (answer != "no"))
    shown = talk.say(word.format(letter))
    assert verdict in shown
    assert ("You win" in shown) == (verdict == "You win")
