"""What keeps one visitor from filling the store, and a server from losing work in silence."""

import asyncio
import re
import sqlite3
import subprocess
import threading
from contextlib import closing
from itertools import islice, product
from string import ascii_lowercase
from types import SimpleNamespace

import pytest

from hangman_cli.classroom import rules
from hangman_cli.classroom.desk.storage import markbook
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from hangman_cli.game.storage.sqlite import SQLite
from hangman_cli.server.guards import Limits
from tests.classroom.desk.teaching import Browser, teacher
from tests.helpers import hangman
from tests.server.hosting import asynchronous, client, in_process, results, room, signed_in, within
from tests.storing import stored
from tools import scratch_postgres

LONG_LIST = ["".join(it) for it in islice(product(ascii_lowercase, repeat=4), 200)]
CLUES = ["a long clue " * 15] * 200


def at(address):
    return SimpleNamespace(address=address)


@asynchronous
async def test_a_list_that_is_set_again_and_again_is_stored_once(database_url):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server)
        await lee.keep(*LONG_LIST, clue=CLUES)
        await lee.post("/desk/homework", list="list1")
        once = len(str(stored(database_url)))
        for _ in range(5):
            await lee.post("/desk/homework", list="list1")
        assert len(stored(database_url)["rooms"]) == 6
        assert len(str(stored(database_url))) < once + 5000


@asynchronous
async def test_a_full_desk_takes_no_more_but_still_reads_and_prints(monkeypatch):
    monkeypatch.setattr(rules, "DESK_MEGABYTES", 0.03)
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.keep(*LONG_LIST, clue=CLUES)
        assert "A desk holds" in (await lee.keep("otter", id="list2")).text
        assert "A desk holds" in (await lee.post("/desk/homework", list="list1")).text
        assert (await lee.get("/desk/lists/list1/sheets")).status == 200
        printed = await lee.keep("otter", id="list2", then="sheets")
        assert "The list is not saved" in printed.text and "otter" in printed.text
        await lee.post("/desk/lists/list1/delete")
        assert (await lee.keep("otter", id="list2")).status == 200


@asynchronous
async def test_an_address_adds_only_so_much_in_a_day_and_may_always_play(store):
    async with within(store, Limits(megabytes_a_day=0.03)) as (web, address):
        lee = await teacher(web, at(address))
        await lee.keep(*LONG_LIST, clue=CLUES)
        assert "add more tomorrow" in (await Browser(web, address, "x").post("/desk")).text
        elsewhere = {"X-Forwarded-For": "203.0.113.7"}
        assert (await Browser(web, address, "y").post("/desk", elsewhere)).status == 200
        _, amy = await room(web, at(address), "otter", players=["Amy"])
        assert amy.view["room"] and amy.view["saving"]


@asynchronous
async def test_near_the_ceiling_a_desk_in_use_goes_on_and_a_new_one_is_refused(monkeypatch):
    async with in_process() as (web, server):
        busy, idle = [await teacher(web, server, token=token) for token in "01"]
        await busy.set("otter\tswims")
        await (await busy.pupil("Amy")).say("", "otter")
        monkeypatch.setattr(SQLite, "size", lambda *_: 0.9 * Limits().store_megabytes * 2**20)
        assert "is full" in (await Browser(web, server.address, "x").post("/desk")).text
        assert "is full" in (await idle.keep("heron")).text
        await busy.set("heron\twades", "Week 2")


@asynchronous
async def test_hangman_desks_lists_the_largest_first_and_removes_one(database_url):
    async with in_process(database_url) as (web, server):
        small, large = [await teacher(web, server, token=token) for token in "01"]
        await large.keep(*LONG_LIST, clue=CLUES)
        await large.set("otter")
        await (await large.pupil("Amy")).say("", "oter")
        listed = hangman("desks", "--database", database_url).stdout.splitlines()
        rows = [line.split("\t") for line in listed[1:]]
        assert [row[2:5] for row in rows] == [["1", "1", "1"], ["1", "0", "0"]]
        assert hangman("desks", "--database", database_url, "--remove", "x").returncode == 2
        hangman("desks", "--database", database_url, "--remove", rows[0][0])
        assert [(await it.get(it.group)).status for it in (small, large)] == [200, 403]
        assert not re.search(f"oter|{rows[0][0]}", str(stored(database_url)))


@asynchronous
async def test_a_dyno_with_no_database_plays_and_promises_nothing(serve, capfd):
    server = serve(env={"DYNO": "web.1"}, forked=False)
    async with client() as web:
        assert (await (await web.get(f"{server.address}/healthz")).json())["durable"] is False
        lee = Browser(web, server.address, "x")
        for page in (await lee.get("/desk"), await lee.post("/desk")):
            assert "heroku addons:create" in page.text
        host, amy = await room(web, server, "otter", players=["Amy"])
        await host.say("/start")
        await amy.phase("playing")
        await amy.say("/solve otter")
        assert "found" in (await results(web, server, host))[0]
        sam = await signed_in(web, server, "Sam")
        for item in ("scores", "learn"):
            assert "only until it restarts" in await sam.say("/menu", item)
        homework = {"challenge": encode(Challenge((Entry("otter"),))), "homework": True}
        assert "heroku addons:create" in (await sam.send({"host": homework}))["error"]
    assert "DATABASE_URL" in capfd.readouterr().err


@asynchronous
async def test_a_slow_report_holds_up_no_player_and_is_no_outage(monkeypatch):
    is_reading, may_finish = threading.Event(), threading.Event()

    def slow(*_):
        is_reading.set()
        may_finish.wait(30)
        return [], 0

    monkeypatch.setattr(markbook, "by_word", slow)
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        await lee.set("otter\tswims")
        report = asyncio.create_task(lee.get(f"{lee.group}/words"))
        await asyncio.to_thread(is_reading.wait)
        amy = await lee.pupil("Amy")
        await amy.say("", "otter")
        assert amy.view["saving"] and not report.done()
        may_finish.set()
        assert (await report).status == 200 and (await lee.marks())[0][3] == "found"


@pytest.mark.parametrize("ending", [".csv", ".xlsx", "/words", ""])
@asynchronous
async def test_no_part_of_a_report_is_read_on_the_event_loop(monkeypatch, ending):
    threads, pieces_of = [], markbook.pieces_of

    def noting_its_thread(*arguments):
        threads.append(threading.current_thread())
        return pieces_of(*arguments)

    monkeypatch.setattr(markbook, "pieces_of", noting_its_thread)
    async with in_process() as (web, server):
        lee = await teacher(web, server)
        threads.clear()
        await lee.get(lee.group + ending)
    assert threads and threading.current_thread() not in threads


def backed_up_and_restored(database_url, request, home, folder):
    """Runs the commands of docs/hosting.md. Returns the environment of a server on the copy."""
    if not database_url:
        folder.mkdir()
        with closing(sqlite3.connect(home / "hangman.db")) as database:
            database.execute(f"VACUUM INTO '{folder / 'hangman.db'}'")
        return {"HANGMAN_HOME": str(folder)}
    tools, empty = scratch_postgres.programs(), request.getfixturevalue("postgres").new_database()
    dump = folder.with_name("hangman.dump")
    subprocess.run(
        [tools / "pg_dump", "--format=custom", f"--file={dump}", database_url], check=True
    )
    subprocess.run([tools / "pg_restore", "--no-owner", f"--dbname={empty}", dump], check=True)
    return {"DATABASE_URL": empty}


@asynchronous
async def test_a_backup_of_a_running_server_is_restored_and_the_class_carries_on(
    database_url, request, home, tmp_path, serve
):
    async with in_process(database_url) as (web, server):
        lee = await teacher(web, server)
        await lee.set("otter\tswims\nheron\twades")
        await (await lee.pupil("Amy")).say("", "oter")
        copy = backed_up_and_restored(database_url, request, home, tmp_path / "restored")
        await lee.post(f"{lee.group}/delete")
        lee.address = serve(env=copy).address
        await (await lee.pupil("Amy")).say("", "heron")
        assert [row[3] for row in await lee.marks()][:2] == ["missed", "found"]
