"""Live rooms, on real servers."""

import asyncio
import re

import pytest

from tests.web.hosting import Visitor, asynchronous, client, results, room, signed_in
from tools import scratch_postgres


def players(view):
    return {each["name"]: (each["lives"], each["blanks"]) for each in view["room"]["players"]}


@asynchronous
async def test_a_race_from_the_code_to_the_podium(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        host, amy, bo = await room(web, server, "otter:swims", "heron", players=["Amy", "Bo"])
        assert re.fullmatch("[A-Z0-9]{6}", host.code) and f"/join/{host.code}" in host.screen
        await host.until(lambda view: len(players(view)) == 2)
        assert "nothing to guess" in await amy.say("o")
        assert "Only the host" in await amy.say("/start")
        await host.say("/start")
        for player in (amy, bo):
            assert (await player.phase("playing"))["word"] == 1 and player.view["news"]
            assert "Clue: swims" in player.screen and "Time: " in player.screen
        for aid in ("/undo", "/reset", "/hint", "/auto"):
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
async def test_the_clock_ends_a_word_and_a_player_who_is_out_is_not_told_it_sooner(serve):
    async with client() as web:
        host, amy, _ = await room(web, serve(), "otter", "x", players=["Amy", "Bo"], seconds=2)
        await host.say("/start")
        await amy.say("/giveup")
        assert amy.view["room"]["phase"] == "playing" and "otter" not in amy.heard.lower()
        await amy.phase("between")
        assert "The word was OTTER" in amy.view["speech"]


@asynchronous
async def test_a_player_who_has_left_holds_nobody_up_and_may_come_back(serve):
    server = serve()
    async with client() as web:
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
async def test_a_removed_player_cannot_come_straight_back(serve):
    async with client() as web:
        host, amy = await room(web, serve(), "otter", players=["Amy"])
        assert "Nobody here" in await host.say("/kick Bo")
        await host.say("/kick amy")
        await amy.until(lambda view: "room" not in view)
        assert "removed" in amy.view["text"]
        assert "removed" in (await amy.send({"join": host.code}))["error"]
        await host.say("/end")
        assert host.view["room"]["phase"] == "over"


@asynchronous
async def test_a_host_may_play_words_that_the_game_chose_and_keeps_their_own_round(serve):
    server = serve()
    async with client() as web:
        host = await signed_in(web, server, "Sam")
        await host.say("", "e", "/menu", "r", "2", "2", "4", "1", "", "/play", "/start")
        assert host.view["keys"] and host.view["room"]["words"] == 1
        assert await results(web, server, host) == ["Sam,?,playing,0,0"]
        assert "Meaning: " in await host.say("/giveup")
        assert "Continue your round" in await host.say("/menu")
        [other] = await room(web, server, "otter")
        assert "only when the game has chosen" in await other.say("/play")


@asynchronous
async def test_news_is_silent_names_few_and_reaches_only_those_in_the_room(serve):
    server = serve()
    async with client() as web:
        outsider = await signed_in(web, server, "Outsider")
        host, amy, *others = await room(web, server, "otter", players=["Amy", *"BCDEFGH"])
        await host.say("/start")
        await amy.say("z")
        for other in others:
            await other.say("t")
        await amy.until(lambda view: players(view).get("B") == (6, 3))
        assert (amy.view["text"], amy.view["speech"]) == ("", "")
        assert len(players(amy.view)) == 6 and "Amy" in players(amy.view)
        await host.until(lambda view: players(view)["H"] == (6, 3))
        await outsider.say("8")
        assert '"news"' not in outsider.heard


@asynchronous
async def test_each_limit_has_its_refusal(serve):
    server = serve()
    async with client() as web:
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
        opened = [await host.send({"host": {"challenge": code}}) for _ in range(5)]
        assert "error" not in opened[3] and "5 rooms open" in opened[4]["error"]
        await host.say("/end")
        assert "error" not in await host.send({"host": {"challenge": code}})


@asynchronous
async def test_two_servers_share_a_room_and_one_is_killed_in_mid_word(serve, postgres):
    url = postgres.new_database()
    one, other = serve(database=url), serve(database=url)
    async with client() as web:
        host, amy = await room(web, one, "otter", "heron", players=["Amy"])
        bo = await signed_in(web, other, "Bo")
        await bo.send({"join": host.code})
        await host.say("/start")
        await bo.phase("playing")
        await bo.say("e")
        await host.until(lambda view: players(view).get("Bo") == (6, 4))
        await amy.say("t", "z")
        one.process.kill()
        await amy.connect(other.address)
        assert "Word: _ T T _ _\nLives: 5" in amy.view["text"]
        await host.connect(other.address)
        await amy.say("/solve otter")
        await bo.say("/giveup")
        await host.phase("between")
        assert await results(web, other, host) == ["Amy,otter,found,1,0", "Bo,otter,missed,0,0"]


@asynchronous
async def test_a_room_and_its_clock_pause_while_the_database_is_down(serve, postgres):
    server = serve(database=postgres.new_database())
    async with client() as web:
        host, amy = await room(web, server, "otter", players=["Amy"], seconds=4)
        await host.say("/start")
        await amy.say("t")
        postgres.stop()
        try:
            await amy.until(lambda view: "paused" in view["text"])
            assert "paused" in await amy.say("z")
            await asyncio.sleep(4)
        finally:
            postgres.start()
        await amy.until(lambda view: view["room"]["seconds"])
        assert "Congratulations" in await amy.say("/solve otter")
        assert await results(web, server, host) == ["Amy,otter,found,0,0"]


@asynchronous
async def test_rooms_and_rounds_work_behind_a_transaction_pooler(serve, postgres):
    if not scratch_postgres.POOLER:
        pytest.skip("needs PostgreSQL's pooler, PgBouncer")
    with postgres.behind_a_pooler(postgres.new_database()) as url:
        one, other = serve(database=url), serve(database=url)
        async with client() as web:
            [host] = await room(web, one, "otter")
            amy = await signed_in(web, other, "Amy")
            for _ in range(8):  # psycopg would prepare a statement at its sixth use.
                await amy.say("", "e", "/giveup", "/menu")
            assert "played 8" in await amy.say("8")
            await amy.send({"join": host.code})
            await host.until(players)
            await host.say("/start")
            await amy.phase("playing")
            await amy.say("/solve otter")
            await host.phase("over")
            assert '"saving": false' not in host.heard + amy.heard


@asynchronous
async def test_each_visitor_in_a_room_has_their_own_language(serve):
    server = serve()
    async with client() as web:
        host, amy = await room(web, server, "otter", players=["Amy"])
        bo = await Visitor(web, "b").connect(server.address, "/ws?locale=es-MX")
        await bo.send({"join": host.code})
        await bo.say("Bo")
        await host.say("/start")
        for player, label in ((amy, "Lives: 6"), (bo, "Vidas: 6")):
            await player.phase("playing")
            assert label in player.screen
