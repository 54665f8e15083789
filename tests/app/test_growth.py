"""What keeps a server's store from growing without end."""

import os
import time

import pytest

from hangman_cli.app.store.hosted import host
from hangman_cli.app.stores import open_store
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from hangman_cli.game.storage.requests import SaveDevice
from hangman_cli.server.guards import Limits
from tests.server.hosting import Visitor, asynchronous, in_process, move_link, signed_in, within
from tests.storing import enrolling, saving, stored, tidying_at

HOUR, DAY = 3600, 24 * 3600
HOMEWORK = {"host": {"challenge": encode(Challenge((Entry("ox"), Entry("cat")))), "homework": True}}


def after(seconds, database_url):
    with open_store(database_url) as store:
        host(store).answer([tidying_at(int(time.time()) + seconds)])
    return stored(database_url)


async def cookieless(web, server, name):
    visitor = await Visitor(web, "").connect(server.address)
    await visitor.say(name)
    return visitor


@asynchronous
async def test_what_a_client_without_a_cookie_leaves_goes_within_a_day(database_url):
    async with in_process(database_url) as (web, server):
        await (await cookieless(web, server, "Paused")).say("", "e")
        await (await cookieless(web, server, "Host")).send(HOMEWORK)
    assert after(22 * HOUR, database_url).keys() >= {"saved", "rooms", "desks", "devices"}
    assert after(DAY - HOUR // 2, database_url) == {}


@asynchronous
async def test_what_someone_has_used_or_can_reach_stays(database_url):
    async with in_process(database_url) as (web, server):
        await (await cookieless(web, server, "Scored")).say("", "e", "/giveup")
        code = (await (await cookieless(web, server, "Host")).send(HOMEWORK))["room"]["code"]
        pupil = await cookieless(web, server, "Pupil")
        await pupil.send({"join": code})
        await pupil.say("o", "x")
        await (await signed_in(web, server, "Teacher")).send(HOMEWORK)
        ticket = await move_link(await cookieless(web, server, "Moved"))
        moved = await Visitor(web, "m").connect(server.address)
        await moved.send({"move": ticket})
        await moved.say("", "e")
    left = after(2 * DAY, database_url)
    counts = {table: len(left[table]) for table in ("players", "rooms", "outcomes", "saved")}
    assert counts == {"players": 5, "rooms": 2, "outcomes": 1, "saved": 1}
    after(91 * DAY, database_url)
    assert {row[2] for row in stored(database_url)["players"]} == {"Scored", "Moved"}


def test_a_browsers_saved_game_goes_once_its_cookie_has_expired(database_url):
    with open_store(database_url) as store:
        for device, player in (("", "shell"), ("browser", "visitor")):
            store.answer([enrolling("Sam", device, player), SaveDevice(device, player, {})])
            store.answer([saving("a", "", "x", player)])
    assert len(after(399 * DAY, database_url)["saved"]) == 2
    assert [row[0] for row in after(401 * DAY, database_url)["saved"]] == ["shell"]


@pytest.mark.parametrize("asking", ["by message", "by menu"])
@asynchronous
async def test_a_full_store_refuses_new_rooms_and_games_go_on(database_url, asking, caplog):
    with open_store(database_url) as store:
        async with within(store, Limits(store_megabytes=1)) as (web, address):
            teacher, amy = [await Visitor(web, token).connect(address) for token in "ta"]
            await teacher.say("Teacher")
            code = (await teacher.send(HOMEWORK))["room"]["code"]
            await amy.say("Amy")
            with open_store(database_url) as same, same.transaction(write=True) as cursor:
                cursor.execute("CREATE TABLE ballast (noise TEXT)")
                cursor.execute("INSERT INTO ballast VALUES (?)", [os.urandom(2**20).hex()])
            if asking == "by message":
                assert "storage is full" in (await amy.send(HOMEWORK))["error"]
            else:
                assert "storage is full" in await amy.say("more games", "send", "otter", "")
            await amy.send({"join": code})
            assert "Congratulations" in await amy.say("o", "x")
            assert amy.view["saving"] and "--max-store" in caplog.text
            with open_store(database_url) as same, same.transaction(write=True) as cursor:
                cursor.execute("DROP TABLE ballast")
            assert (await teacher.send(HOMEWORK))["room"]["code"] != code
