"""Each server's copy of a room: shared with another server, evicted, and through an outage."""

import asyncio

import pytest

from hangman_cli.classroom.rooms.web import hub
from hangman_cli.game.storage.requests import LoadDevice
from tests.helpers import UnreachableStore
from tests.server.hosting import (
    Visitor,
    asynchronous,
    client,
    eventually,
    in_process,
    players,
    results,
    room,
    signed_in,
)
from tools import scratch_postgres


async def evicted(server, *visitors):
    for visitor in visitors:
        await visitor.socket.close()

    async def has_no_copies():
        return not server.rooms.replicas

    await eventually(has_no_copies, seconds=8)


async def outage(server, store, is_on):
    store.down = is_on
    await server.async_store.ask(LoadDevice(""))
    await server.async_store.flush()
    assert server.async_store.working is not is_on


@asynchronous
async def test_a_pupil_who_sat_at_the_name_prompt_while_the_copy_was_evicted_plays(monkeypatch):
    async with in_process() as (web, server):
        [host] = await room(web, server, "otter")
        amy = await Visitor(web, "a").connect(server.address)
        await amy.send({"join": host.code})
        with monkeypatch.context() as hurried:
            hurried.setattr(hub, "UNWATCHED_SECONDS", 0)
            await evicted(server, host)
        await amy.say("Amy")
        await (await host.connect(server.address)).say("/start")
        await amy.phase("playing")
        assert "Congratulations" in await amy.say("/solve otter")


@asynchronous
async def test_a_pupil_who_comes_back_to_an_evicted_copy_in_an_outage_hears_news(monkeypatch):
    async with in_process(store=(store := UnreachableStore())) as (web, server):
        host, amy = await room(web, server, "otter", players=["Amy"], homework=True)
        await host.say("/close")
        await amy.until(lambda view: "closed" in view["text"])
        with monkeypatch.context() as hurried:
            hurried.setattr(hub, "UNWATCHED_SECONDS", 0)
            await evicted(server, host, amy)
        await outage(server, store, True)
        await amy.connect(server.address)
        await outage(server, store, False)
        await (await host.connect(server.address)).say("/reopen")
        await amy.until(lambda view: view["keys"])


@asynchronous
async def test_an_outage_does_not_give_a_signed_out_browser_its_room_back():
    async with in_process(store=(store := UnreachableStore())) as (web, server):
        host, _ = await room(web, server, "otter", players=["Amy"], homework=True)
        await host.say("/menu", "settings", "not", "Bo")
        await outage(server, store, True)
        assert "results" not in await host.send({"join": host.code})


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
            assert "played 8" in await amy.say("scores")
            await amy.send({"join": host.code})
            await host.until(players)
            await host.say("/start")
            await amy.phase("playing")
            await amy.say("/solve otter")
            await host.phase("over")
            assert '"saving": false' not in host.heard + amy.heard
