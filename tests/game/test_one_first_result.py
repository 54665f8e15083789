"""A word counts once, however the player comes to it and whatever they do in between."""

import time
from datetime import datetime, timezone

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.rules.scoring import Tally
from tests.helpers import AtATerminal, FlakyStore, Talk, profile, with_word
from tests.server.hosting import Visitor, asynchronous, in_process, move_link, signed_in


def a_friends_share_of_the_daily_word():
    word = Talk(mode="daily", name="Bo").game.round.secret
    return Challenge((Entry(word),), language="en", sender="Bo", tallies=(Tally(True, 1),))


def test_a_lost_daily_word_is_not_won_through_a_friends_share():
    store = FlakyStore()
    Talk(store, "daily").lose()
    shared = Talk(store, "challenge", a_friends_share_of_the_daily_word())
    assert "That was a replay" in shared.win()
    assert profile(store).record.won == 0


def test_a_lost_share_is_the_days_result():
    store = FlakyStore()
    Talk(store, "challenge", a_friends_share_of_the_daily_word()).lose()
    assert "You have played today's word" in Talk(store, "daily").text


def test_misses_in_a_challenge_outlast_a_move_in_another_game():
    store, challenge = FlakyStore(), Challenge((Entry("otter"),), sender="Bo")
    Talk(store, "challenge", challenge).miss(5)
    Talk(store).miss()
    with_word("heron", store).miss()
    assert Talk(store, "challenge", challenge).field("Lives") == "1"


def test_an_answer_of_the_wrong_length_costs_a_person_no_life():
    talk = AtATerminal(None, "custom", "otter")
    assert "has 4 letters, and the word has 5" in talk.say("/solve oter")
    assert talk.game.round.lives == 6


def test_a_hint_is_a_letter_that_the_word_has():
    talk = with_word("weaver")
    assert "Try W" in talk.say(*"eavr", "/hint")


@asynchronous
async def test_the_older_of_two_browsers_is_refused_before_its_guess_is_shown():
    async with in_process() as (web, server):
        older = await signed_in(web, server, "Sam", "a")
        newer = await Visitor(web, "b").connect(server.address)
        await newer.send({"move": await move_link(older)})
        await older.say("custom", "otter", "", "z")
        await newer.reload(server.address)
        await newer.say("c", "q")
        await older.say("x")
        assert dict(older.view["keys"])["X"] == "" and dict(older.view["keys"])["Q"] == "miss"


@asynchronous
async def test_a_friend_is_told_who_set_the_word_and_its_sender_hears_back():
    async with in_process() as (web, server):
        sam = await signed_in(web, server, "Sam")
        await sam.say("more games", "send", "otter", "")
        code = sam.view["room"]["code"]
        await sam.say("/menu")
        bo = await Visitor(web, "b").connect(server.address)
        await bo.send({"join": code})
        assert "Sam has set you a word" in bo.screen and "name" in bo.view["prompt"]
        await bo.say("Bo", "/solve otter")
        assert "Bo has played your word" in (await sam.reload(server.address)).screen
        assert "Bo" in await sam.say("r") and "/desk" not in sam.screen


@pytest.mark.parametrize(
    ("zone", "day"), [("America/Los_Angeles", "2027-03-01"), ("Asia/Tokyo", "2027-03-02")]
)
@asynchronous
async def test_the_day_is_the_players_own_and_travel_earns_no_second_word(zone, day, monkeypatch):
    moment = datetime(2027, 3, 2, 1, tzinfo=timezone.utc).timestamp()
    monkeypatch.setattr(time, "time_ns", lambda: int(moment * 1e9))
    async with in_process() as (web, server):
        sam = await signed_in(web, server, "Sam", path=f"/ws?zone={zone}")
        assert day in await sam.say("daily")
        await sam.say("e", "/giveup", "/menu")
        await sam.socket.close()
        await sam.connect(server.address, "/ws?zone=Europe/London")
        assert "You have played today's word" in await sam.say("daily")
