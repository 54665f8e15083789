"""A server that is left running: names, moving and deleting a record, tidying up, and HTTPS."""

import re
import time

import pytest

from hangman_cli.app.store.hosted import host
from hangman_cli.app.stores import open_store
from tests.server.hosting import Visitor, asynchronous, client, in_process, room, signed_in
from tests.storing import stored, tidying_at

DAY = 24 * 3600


def rows(url, *tables):
    return {name: len(found) for name, found in stored(url).items() if name in tables}


@asynchronous
async def test_a_record_moves_once_by_its_link_and_can_be_deleted(database_url):
    async with in_process(database_url) as (web, server):
        old = await signed_in(web, server, "Sam")
        await old.say("", "e", "/giveup", "/menu", "2", "banana", "", "a", "/menu")
        ticket = re.search(r"/move/(\w+)", await old.say("settings", "move"))[1]
        new = await Visitor(web, "n").connect(server.address)
        assert "Word: _ A _ A _ A" in (await new.send({"move": ticket}))["text"]
        assert "Sam: played 1" in await new.say("/menu", "scores")
        assert "has been used" in (await old.send({"move": ticket}))["error"]
        assert "Sam: played 1" in await old.say("", "scores")
        assert "Settings" not in await new.say(
            "", "more games", "send", "cat", "", "/menu", "settings", "delete", "y"
        )
        assert (await new.send({"line": ""}))["prompt"] == "Your name: "
        await server.async_store.flush()
    # A desk is a key with no name on it, which another teacher may share. It goes when it is idle.
    assert stored(database_url).keys() <= {"desks", "desk_devices"}


@asynchronous
async def test_tidying_keeps_every_score_and_saved_round(database_url):
    async with in_process(database_url) as (web, server):
        await Visitor(web, "x").connect(server.address)
        await signed_in(web, server, "Idle")
        await (await signed_in(web, server, "Scored")).say("", "e", "/giveup")
        await (await signed_in(web, server, "Paused")).say("", "e")
        await room(web, server, "otter", players=["Amy"])
        teacher = await signed_in(web, server, "Teacher")
        await teacher.say("more games", "send", "cat", "")

    def after(days):
        with open_store(database_url) as store:
            host(store).answer([tidying_at(int(time.time()) + days * DAY)])
        return rows(database_url, "players", "results", "saved", "devices", "rooms", "desks")

    kept = {"results": 1, "saved": 1}
    assert after(0) == kept | {"players": 6, "devices": 6, "rooms": 2, "desks": 1}
    assert after(2) == kept | {"players": 6, "devices": 6, "rooms": 1, "desks": 1}
    assert after(31) == kept | {"players": 3, "devices": 3, "rooms": 1}
    assert after(91) == kept | {"players": 2, "devices": 2}


@asynchronous
async def test_a_public_name_passes_the_filter_even_if_an_early_release_stored_it():
    async with in_process() as (web, server):
        rude = await Visitor(web, "a").connect(server.address)
        assert "choose another" in await rude.say("Mr Shit")
        await rude.say("Cassandra Lynch", "", "e", "/giveup", "/menu")
        assert "choose another" in await rude.say("settings", "rename", "shit")
        with open_store("") as store, store.transaction(write=True) as cursor:
            cursor.execute("UPDATE players SET name = 'Mr Shit'")
        assert "1  ***" in await (await signed_in(web, server, "Bo")).say("scores")


@pytest.mark.parametrize(
    ("environment", "protocol", "status"),
    [
        ({"DYNO": "web.1"}, "http", 308),
        ({"DYNO": "web.1"}, "https", 200),
        ({"DYNO": "web.1"}, None, 200),
        ({"DYNO": "web.1", "HANGMAN_ALLOW_HTTP": "1"}, "http", 200),
        ({}, "http", 200),
    ],
)
@asynchronous
async def test_on_heroku_plain_http_is_sent_to_https(serve, environment, protocol, status):
    server = serve(env=environment)
    headers = {"X-Forwarded-Proto": protocol} if protocol else {}
    async with client() as web:
        page = await web.get(f"{server.address}/join/X?a=b", headers=headers, allow_redirects=False)
    moved_to = f"https://127.0.0.1:{server.port}/join/X?a=b" if status == 308 else None
    assert (page.status, page.headers.get("Location")) == (status, moved_to)
