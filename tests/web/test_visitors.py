"""A server that is left running: names, moving and deleting a record, tidying up, and HTTPS."""

import re
import time

import pytest

from hangman_cli.cli.stores import open_store
from hangman_cli.storage import sql
from hangman_cli.storage.hosted import host
from hangman_cli.storage.room_requests import Tidy
from tests.web.hosting import Visitor, asynchronous, client, eventually, room, signed_in

DAY = 24 * 3600
TABLES = ("players", "results", "saved", "preferences", "rooms", "room_events", "moves", "holders")


def rows(url):
    with open_store(url) as store, store.transaction(write=False) as cursor:
        counts = {name: sql.select(cursor, f"SELECT count(*) FROM {name}")[0][0] for name in TABLES}
    return {name: count for name, count in counts.items() if count}


@asynchronous
async def test_a_record_moves_once_by_its_link_and_can_be_deleted(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        old = await signed_in(web, server, "Sam")
        await old.say("", "e", "/giveup", "/menu", "2", "banana", "", "a", "/menu")
        ticket = re.search(r"/move/(\w+)", await old.say("9", "8"))[1]
        new = await Visitor(web, "n").connect(server.address)
        assert "Word: _ A _ A _ A" in (await new.send({"move": ticket}))["text"]
        assert "Sam: played 1" in await new.say("/menu", "8")
        assert "has been used" in (await old.send({"move": ticket}))["error"]
        assert "Sam: played" not in await old.say("", "8")
        assert "Settings" not in await new.say("", "r", "4", "cat", "", "/menu", "9", "9", "y")
        assert (await new.send({"line": ""}))["prompt"] == "Your name: "
    assert rows(database_url) == {}


@asynchronous
async def test_tidying_keeps_every_score_and_saved_round(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        await Visitor(web, "x").connect(server.address)
        await signed_in(web, server, "Idle")
        await (await signed_in(web, server, "Scored")).say("", "e", "/giveup")
        await (await signed_in(web, server, "Paused")).say("", "e")
        await room(web, server, "otter", players=["Amy"])
        teacher = await signed_in(web, server, "Teacher")
        await teacher.say("r", "4", "cat", "")

        async def is_written():
            return rows(database_url)["preferences"] == 6

        await eventually(is_written)
        server.process.kill()

    def after(days):
        with open_store(database_url) as store:
            host(store).answer([Tidy(int(time.time()) + days * DAY)])
        return rows(database_url)

    kept = {"players": 1, "results": 1, "saved": 1}
    assert after(0) == kept | {"preferences": 6, "rooms": 2, "room_events": 1}
    assert after(2) == kept | {"preferences": 6, "rooms": 1}
    assert after(31) == kept | {"preferences": 3, "rooms": 1}
    assert after(91) == kept | {"preferences": 2}


@asynchronous
async def test_a_public_name_passes_the_filter_even_if_an_early_release_stored_it(serve):
    server = serve()
    async with client() as web:
        rude = await Visitor(web, "a").connect(server.address)
        assert "choose another" in await rude.say("Mr Shit")
        await rude.say("Cassandra Lynch", "", "e", "/giveup", "/menu")
        assert "choose another" in await rude.say("9", "5", "shit")
        with open_store("") as store, store.transaction(write=True) as cursor:
            cursor.execute("UPDATE players SET name = 'Mr Shit'")
        assert "1  ***" in await (await signed_in(web, server, "Bo")).say("8")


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
