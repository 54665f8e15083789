"""Live rooms, through the socket."""

import re

import pytest

from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from tests.server.hosting import (
    Visitor,
    asynchronous,
    in_process,
    players,
    results,
    room,
    signed_in,
)


@asynchronous
async def test_a_race_from_the_code_to_the_podium(database_url):
    async with in_process(database_url) as (web, server):
        host, amy, bo = await room(web, server, "otter:swims", "heron", players=["Amy", "Bo"])
        assert re.fullmatch("[A-Z0-9]{6}", host.code) and f"/join/{host.code}" in host.screen
        await host.until(lambda view: len(players(view)) == 2)
        assert "nothing to guess" in await amy.say("o")
        assert "Only the host" in await amy.say("/start")
        await host.say("/start")
        for player in (amy, bo):
            assert (await player.phase("playing"))["word"] == 1 and player.view["news"]
            assert "Clue: swims" in player.screen and "Time: " in player.screen
        for aid in ("/undo", "/reset", "/auto"):
            assert "every guess is your own" in await amy.say(aid)
        assert "You found it" in await amy.say(*"zote", "r")
        await host.until(lambda view: players(view)["Amy"] == (5, 0))
        assert "for when a word has ended" in await host.say("/next")
        await bo.say(*"abcdf")
        assert not re.search("otter|o t t", host.heard + bo.heard, re.IGNORECASE)
        await bo.say("g")
        await host.phase("between")
        assert "OTTER" in host.screen and "Found by Amy." in host.screen
        await host.say("/next")
        for player in (bo, amy):
            await player.until(lambda view: view["room"]["word"] == 2)
            await player.say("/solve heron")
        ended = await host.phase("over")
        assert [(p["name"], p["points"]) for p in ended["players"]] == [("Amy", 7517), ("Bo", 4009)]
        assert await results(web, server, host) == [
            "Amy,otter,found,1,0",
            "Amy,heron,found,0,0",
            "Bo,otter,missed,6,0",
            "Bo,heron,found,0,0",
        ]
        assert "/results/" not in amy.heard + bo.heard
        await host.say("/again")
        await amy.until(lambda view: view["room"]["code"] == host.view["room"]["code"])
        assert amy.view["room"]["phase"] == "waiting"
        assert "0 points" in await amy.say("/menu")


@asynchronous
async def test_the_clock_ends_a_word_and_a_player_who_is_out_is_not_told_it_sooner():
    async with in_process() as (web, server):
        host, amy, _ = await room(web, server, "otter", "x", players=["Amy", "Bo"], seconds=2)
        await host.say("/start")
        await amy.say("/giveup")
        assert amy.view["room"]["phase"] == "playing" and "otter" not in amy.heard.lower()
        await amy.phase("between")
        assert "The word was OTTER" in amy.view["speech"]


@asynchronous
async def test_a_player_who_has_left_holds_nobody_up_and_may_come_back(monkeypatch):
    monkeypatch.setattr("hangman_cli.classroom.rooms.rules.referee.RELOAD", 0)
    monkeypatch.setattr("hangman_cli.classroom.rooms.rules.pace.WAIT_FOR_THE_DROPPED", 0)
    async with in_process() as (web, server):
        host, amy, bo, cy = await room(
            web, server, "otter", "heron", players=["Amy", "Bo", "Cy"], seconds=0
        )
        await host.say("/start")
        await bo.say("/menu")
        await cy.socket.close()
        await amy.say("/solve otter")
        await host.phase("between")
        await host.socket.close()
        await host.connect(server.address)
        await host.say("/next")
        assert (await cy.connect(server.address)).view["room"]["word"] == 2
        await amy.say("/solve heron")
        assert "Word: H _" in await cy.say("h")


@asynchronous
async def test_a_removed_player_cannot_come_straight_back():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", players=["Amy"])
        assert "Nobody here" in await host.say("/kick Bo")
        await host.say("/kick amy")
        await amy.until(lambda view: "room" not in view)
        assert "removed" in amy.view["text"]
        assert "removed" in (await amy.send({"join": host.code}))["error"]
        await host.say("/end")
        assert host.view["room"]["phase"] == "over"


@asynchronous
async def test_a_host_may_play_words_that_the_game_chose_and_keeps_their_own_round():
    async with in_process() as (web, server):
        host = await signed_in(web, server, "Sam")
        await host.say("", "e", "/menu", "more games", "host", "2")
        await host.say("number of words", "1", "1", "/play", "/start")
        assert host.view["keys"] and host.view["room"]["words"] == 1
        assert await results(web, server, host) == ["Sam,?,playing,0,0"]
        assert "Meaning: " in await host.say("/giveup")
        assert "Continue your round" in await host.say("/menu")
        [other] = await room(web, server, "otter")
        assert "only when the game has chosen" in await other.say("/play")


@asynchronous
async def test_news_is_silent_names_few_and_reaches_only_those_in_the_room():
    async with in_process() as (web, server):
        outsider = await signed_in(web, server, "Outsider")
        host, amy, *others = await room(web, server, "otter", players=["Amy", *"BCDEFGH"])
        await host.say("/start")
        for player in (amy, *others):
            await player.phase("playing")
        await amy.say("z")
        for other in others:
            await other.say("t")
        await amy.until(lambda view: players(view).get("B") == (6, 3))
        assert (amy.view["text"], amy.view["speech"]) == ("", "")
        assert len(players(amy.view)) == 6 and "Amy" in players(amy.view)
        await host.until(lambda view: players(view)["H"] == (6, 3))
        await outsider.say("scores")
        assert '"news"' not in outsider.heard


@asynchronous
async def test_each_limit_has_its_refusal():
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter")
        amy = await signed_in(web, server, "Amy")
        assert "room" in await amy.send({"join": f" {host.code.lower()} "})
        errors = [(await amy.send({"join": "NOSUCH"}))["error"] for _ in range(11)]
        assert "No room" in errors[9] and "Too many" in errors[10]
        code = (
            (await amy.say("/menu", "2", "cat", "", "/giveup", "/share")).split("#")[1].split()[0]
        )
        for bad in (
            {},
            {"challenge": "x"},
            *({"challenge": code, "seconds": s} for s in (-1, "9")),
        ):
            assert (await host.send({"host": bad}))["error"]


@asynchronous
async def test_lessons_that_are_over_or_left_block_no_hosting_and_can_be_gone_back_to():
    async with in_process() as (web, server):
        codes = []
        for ending in ("/skip", "/menu") * 3:
            host, _ = await room(web, server, "otter", players=[f"{len(codes) + 1}A"])
            await host.say("/start", ending)
            codes.append(host.code)
        listed = await host.rooms_on_the_desk(server.address)
        assert listed == codes[::-1]
        await host.send({"join": listed[0]})
        assert (host.view["room"]["code"], host.view["room"]["phase"]) == (codes[-1], "playing")


@asynchronous
async def test_a_word_that_the_host_cut_short_counts_against_nobody():
    async with in_process() as (web, server):
        host, amy, bo = await room(web, server, "otter", "heron", "vole", players=["Amy", "Bo"])
        await host.say("/start")
        for player in (amy, bo):
            await player.phase("playing")
        await amy.say("/solve otter")
        await bo.say("z")
        assert "does not count for those who had not finished" in await host.say("/skip")
        await host.say("/next")
        await bo.until(lambda view: view["room"]["word"] == 2)
        await bo.say("z")
        await host.say("/end")
        assert await results(web, server, host) == ["Amy,otter,found,0,0"]
        page = await (await web.get(server.address + host.view["results"])).text()
        assert "<td>1/1</td>" in page and "<td>0/0</td>" in page
        assert "Not finished" not in page and "vole" not in page and "most missed" not in page


@asynchronous
async def test_a_player_who_is_out_gets_no_fresh_lives_under_another_name():
    async with in_process() as (web, server):
        host, amy, _ = await room(web, server, "otter", "heron", players=["Amy", "Bo"])
        await host.say("/start")
        await amy.phase("playing")
        assert "You join at the next" in await amy.say("/giveup", "/notyou", "Zed")
        assert "nothing to guess" in await amy.say("/solve otter")
        await host.say("/skip", "/next")
        await amy.until(lambda view: view["room"]["word"] == 2)
        assert "You found it, Zed" in await amy.say("/solve heron")


@pytest.mark.parametrize("source", [["", ""], ["", "no such category"]])
@asynchronous
async def test_again_is_refused_if_the_room_names_no_words_to_draw_from(source):
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter", drawn_from=source)
        refusal = await host.say("/end", "/again")
        assert re.search("which words to draw|category", refusal)
        assert host.view["room"]["code"] == host.code


@asynchronous
async def test_a_clue_that_holds_the_secret_is_kept_back():
    words = Challenge((Entry("gorila"), Entry("kiwi"), Entry("dragón")), language="es")
    async with in_process() as (web, server):
        host = await signed_in(web, server, "Host")
        fields = {"challenge": encode(words), "homework": True, "drawn_from": ["easy", ""]}
        amy = await signed_in(web, server, "Amy")
        await amy.send({"join": (await host.send({"host": fields}))["room"]["code"]})
        assert "gorilla" in amy.screen
        for secret, picture in (("kiwi", "🥝"), ("dragon", "🐉")):
            await amy.say("/giveup", "y")
            assert picture in amy.screen and secret not in amy.heard.lower()


@asynchronous
async def test_each_visitor_in_a_room_has_their_own_language():
    async with in_process() as (web, server):
        host, amy = await room(web, server, "otter", players=["Amy"])
        bo = await Visitor(web, "b").connect(server.address, "/ws?locale=es-MX")
        await bo.send({"join": host.code})
        await bo.say("Bo")
        await host.say("/start")
        for player, label in ((amy, "Lives: 6"), (bo, "Vidas: 6")):
            await player.phase("playing")
            assert label in player.screen
