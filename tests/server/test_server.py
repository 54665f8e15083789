"""The protocol, visitors and storage, on a real server and both databases."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import venv
from contextlib import suppress
from functools import partial

import aiohttp
import pytest

from hangman_cli.app.stores import open_store
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from hangman_cli.server.guards import Limits
from tests.helpers import ROOT, hangman
from tests.server.hosting import Visitor, asynchronous, client, eventually, signed_in, within

CUSTOM = ("Sam", "2", "banana", "")


def scores(url):
    rows = json.loads(hangman("scores", "--json", "--database", url).stdout)
    return [(row["name"], row["played"]) for row in rows]


async def is_saved(url, text):
    def context(store):
        with store.database.transaction(write=False) as cursor:
            cursor.execute("SELECT state FROM saved")
            return any(text in state for (state,) in cursor.fetchall())

    with open_store(url) as store:
        return context(store)


@asynchronous
async def test_the_pages_are_small_guarded_and_set_a_cookie(shared_server):
    server = shared_server
    assert "//127.0.0.1:" in server.greeting
    async with client() as web:
        page = await web.get(server.address, headers={"X-Forwarded-Proto": "https"})
        cookie = page.cookies["visitor"]
        assert cookie["httponly"] and cookie["secure"] and cookie["samesite"] == "Lax"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert (await (await web.get(server.address + "/healthz")).json())["saving"]
        assert (await web.get(server.address + "/static/..%2Fapp.py")).status == 404
        for path in ("/ws", "/checkers/ws"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await web.ws_connect(server.address + path, origin="https://example.org")
    files = ROOT.glob("hangman_cli/*/static/*")
    code = [file for file in files if file.suffix in (".html", ".css", ".js")]
    assert sum(file.stat().st_size for file in code) < 100_000


@asynchronous
async def test_a_result_is_stored_before_it_is_shown_and_the_secret_stays_home(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        sam = await Visitor(web, "a").connect(server.address)
        for line in (*CUSTOM, "a", "z", "/hint", "b"):
            assert "banana" not in json.dumps(await sam.send({"line": line})).lower()
        assert ["A", "hit"] in sam.view["keys"] and ["Z", "miss"] in sam.view["keys"]
        assert "Congratulations" in await sam.say("n")
        server.process.kill()
    assert scores(database_url) == [("Sam", 1)]
    hangman("scores", "--forget", "sam", "--database", database_url)
    assert scores(database_url) == []


@asynchronous
async def test_a_name_opens_no_one_elses_round_but_the_leaderboard_is_shared(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        sam = await Visitor(web, "a").connect(server.address)
        await sam.say("Sam", "", "/giveup", "y", "e")
        for token in ("b", None, None):
            other = await Visitor(web, token).connect(server.address)
            assert other.view["prompt"] == "Your name: "
            assert "Continue" not in await other.say("Sam")
            board = await other.say("scores")
            assert "1  Sam" in board and "played 1" not in board


@asynchronous
async def test_a_second_tab_takes_over_and_a_restart_comes_back_to_the_round(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        first = await Visitor(web, "a").connect(server.address)
        await first.say(*CUSTOM, "a")
        second = await Visitor(web, "a").connect(server.address)
        assert second.view["screen"] == first.view["screen"]
        assert await first.farewell() == ("This game has moved to another tab.", 4001)
        await second.say("b", "z", "/undo")
        await asyncio.to_thread(server.restart)
        assert (await second.farewell())[1] == 1012
        await second.connect(server.address)
        assert "Word: B A _ A _ A" in second.view["text"]
        assert "Replayed Z" in await second.say("/redo")


@asynchronous
async def test_two_servers_share_one_game_and_the_older_tab_cannot_save(serve, database_url):
    one, other = serve(database=database_url), serve(database=database_url)
    async with client() as web:
        old = await Visitor(web, "a").connect(one.address)
        await old.say(*CUSTOM, "a")
        await eventually(lambda: is_saved(database_url, '["a",false]'))
        new = await Visitor(web, "a").connect(other.address)
        assert "Word: _ A _ A _ A" in new.view["text"]
        await new.say("b")
        await old.say("z")
        assert (await old.farewell())[1] == 4001
        await eventually(lambda: is_saved(database_url, '["b",false]'))
        await old.connect(one.address)
        assert "Guessed: A B\n" in old.view["text"]
        # A stale tab is shown the round as it stands, which takes it from the other tab.
        for stale in (new, old):
            reply = await stale.say("n")
            assert "did not count" in reply and "Word: B A _ A _ A" in reply
        assert scores(database_url) == []
        assert "Congratulations" in await old.say("n")
        assert "Congratulations" not in await new.say("n")
    assert scores(database_url) == [("Sam", 1)]


@asynchronous
async def test_play_goes_on_through_an_outage_and_nothing_is_lost(serve, postgres):
    url = postgres.new_database()
    server = serve(database=url)
    async with client() as web:
        sam = await Visitor(web, "a").connect(server.address)
        await sam.say(*CUSTOM)
        postgres.stop()
        try:
            assert "Congratulations" in await sam.say("/solve banana")
            assert sam.view["saving"] is False
            await sam.say("y", "otter", "", "t")
        finally:
            postgres.start()

        async def saving():
            return (await sam.send({"line": "/help"}))["saving"]

        await eventually(saving)
        await eventually(lambda: is_saved(url, "otter"))
    assert scores(url) == [("Sam", 1)]


@asynchronous
async def test_a_crowd_shares_five_connections_and_sigterm_outlasts_a_hung_database(
    serve, postgres
):
    import psycopg

    url = postgres.new_database()
    server = serve(database=url, forked=False)  # A fork does not exit as a program does.
    async with client() as web:
        crowd = await asyncio.gather(
            *(Visitor(web, None).connect(server.address) for _ in range(60))
        )
        await asyncio.gather(*(visitor.say(*CUSTOM, "/giveup") for visitor in crowd))
        with psycopg.connect(url) as blocker:
            query = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
            assert blocker.execute(query).fetchone()[0] <= 5
            assert len(scores(url)) == 60
            blocker.execute("LOCK TABLE players, saved")
            assert "The word was" in await crowd[0].say("y", "cat", "", "/giveup")
            assert crowd[0].view["saving"] is False
            server.stop()


@asynchronous
async def test_bad_messages_cost_only_their_sender(serve):
    server = serve("--max-visitors", 2)
    async with client() as web:
        sam, rude = [await Visitor(web, token).connect(server.address) for token in "ab"]
        third = await Visitor(web, "c").connect(server.address)
        assert "full" in third.view["error"]
        await sam.connect(server.address)  # Coming back to one's own seat is not one more.
        for text in ("{", "[]", "[" * 60_000, '{"line": 1}', "{}", '{"challenge": "HM1"}'):
            await rude.socket.send_str(text)
            assert (await rude.receive())["error"]
        await rude.socket.send_bytes(b"\xff")
        assert (await rude.receive())["error"]
        assert "too long" in await rude.say("x" * 5000)
        assert "control" in await rude.say("\ud800")
        for _ in range(260):
            await rude.socket.send_json({"line": ""})
        assert any(["Too fast" in (await rude.receive()).get("error", "") for _ in range(260)])
        with suppress(ConnectionError):
            await rude.socket.send_json({"line": "x" * 70_000})
        assert (await rude.socket.receive(timeout=20)).data == 1009
        assert "Lives: 6" in await sam.say(*CUSTOM)


@asynchronous
async def test_half_a_character_in_any_field_gets_a_reply(serve):
    half, code = "\ud800", encode(Challenge((Entry("cat"),)))
    messages = [{field: half} for field in ("line", "challenge", "join", "move", half)]
    messages += [{"host": {"challenge": code, field: half}} for field in ("title", "seconds", half)]
    async with client() as web:
        visitor = await signed_in(web, serve(), "Sam")
        for message in [*messages, {"line": "1", "question": half}]:
            assert (await visitor.send(message))["screen"]


@asynchronous
async def test_only_so_many_who_left_keep_their_screen_and_the_rest_keep_their_round(store):
    async with within(store, Limits(most_away=1, grace_seconds=0)) as (web, address):
        for token in "ab":
            visitor = await Visitor(web, token).connect(address)
            await visitor.say(*CUSTOM, "z", "z")
            await visitor.socket.close()
            await eventually(lambda: is_empty(web, address))
        await Visitor(web, "c").connect(address)
        kept, rebuilt = [await Visitor(web, token).connect(address) for token in "ba"]
        assert "already" in kept.screen
        assert "already" not in rebuilt.screen
        assert "Lives: 5" in rebuilt.screen


async def is_empty(web, address):
    return not (await (await web.get(f"{address}/healthz")).json())["visitors"]


@asynchronous
async def test_idle_and_deaf_clients_are_let_go(store):
    for limits in (Limits(idle_seconds=0.3), Limits(send_seconds=0.3, burst=20_000)):
        async with within(store, limits) as (web, address):
            visitor = await Visitor(web, None).connect(address)
            if limits.idle_seconds < 1:
                assert await visitor.farewell() == ("Paused while you were away.", 4002)
            else:
                for _ in range(8000):  # Megabytes of replies, never read.
                    await visitor.socket.send_json({"line": "/help"})
            await eventually(partial(is_empty, web, address), seconds=15)


@asynchronous
async def test_a_screen_is_kept_for_a_reload_until_its_room_is_needed(store):
    async with within(store, Limits(visitors=2)) as (web, address):

        async def drop_in(token, *lines):
            visitor = await Visitor(web, token).connect(address)
            await visitor.say(*lines)
            await visitor.socket.close()
            await eventually(partial(is_empty, web, address))
            return visitor.screen

        await drop_in("a", "Sam", "settings")
        await drop_in("b")
        assert "Picture" in await drop_in("a")
        await drop_in("b")
        await drop_in("c")
        assert "Picture" not in await drop_in("a")


@asynchronous
async def test_a_visitor_who_cannot_be_read_is_a_guest_and_replaces_nothing(serve, postgres):
    url = postgres.new_database()
    server = serve(database=url)
    async with client() as web:
        sam = await signed_in(web, server, "Sam")
        await sam.say("choose", "level", "1", "b", "", "e")
        board = sam.view["keys"]
        checkers = await Visitor(web, "S").connect(server.address, "/checkers/ws")
        table = (await checkers.send({"from": 11, "to": 15}))["pieces"]
        await asyncio.to_thread(server.restart)
        postgres.stop()
        try:
            await sam.connect(server.address)
            assert "guest" in await sam.say("Sam") and "points" not in sam.view["text"]
            assert "played as a guest" in await sam.say("3", "q", "/giveup")
            await checkers.connect(server.address, "/checkers/ws")
            assert "guest" in (await checkers.send({"from": 9, "to": 13}))["notice"]
        finally:
            postgres.start()

        async def is_back():
            return (await sam.send({"line": "/help"}))["saving"]

        await eventually(is_back)
        assert "Random word: easy" in await sam.say("/menu")
        assert (await sam.send({"line": "c"}))["keys"] == board
        assert (await checkers.send({"command": "auto"}))["pieces"] == table
    assert scores(url) == []


@asynchronous
async def test_a_copy_on_a_second_server_cannot_win_what_the_first_gave_up(serve, database_url):
    one, other = serve(database=database_url), serve(database=database_url)
    async with client() as web:
        first = await signed_in(web, one, "Sam")
        await first.say("", "e")
        await eventually(lambda: is_saved(database_url, '["e",false]'))
        second = await Visitor(web, "S").connect(other.address)
        await first.say("/giveup")
        if first.view["keys"]:  # The second took the round over, and the first was told so.
            await first.say("/giveup")
        word = re.search(r"The word was (\w+)", first.view["text"])[1]
        shown = await second.say(f"/solve {word}")
        assert "another window" in shown and "points" not in shown
    assert scores(database_url) == [("Sam", 1)]


@asynchronous
async def test_a_rename_straight_after_a_miss_keeps_the_miss(address):
    async with client() as web:
        sam = await Visitor(web, None).connect(address)
        await sam.say(*CUSTOM, "z", "/menu", "settings", "not", "Sam", "c")
        shown = await sam.say("q", "/menu", "settings", "rename", "Samuel", "c")
        assert "Samuel" in shown and "Lives: 4" in shown


@asynchronous
async def test_an_answer_belongs_to_the_question_that_was_on_the_screen(address):
    async with client() as web:
        sam = await Visitor(web, None).connect(address)
        await sam.say("Sam", "", "/giveup")
        twice = {"line": "y", "question": sam.view["question"]}
        fresh = (await sam.send(twice))["keys"]
        assert (await sam.send(twice))["keys"] == fresh


@asynchronous
async def test_a_hosted_list(serve, tmp_path):
    (tmp_path / "list.txt").write_text("кот\nдом\n", encoding="utf-8")
    server = serve("-d", tmp_path / "list.txt")
    async with client() as web:
        pupil = await Visitor(web, None).connect(server.address)
        assert "word 1 of 2" in await pupil.say("Sam", "")
        assert ["Я", ""] in pupil.view["keys"]


@asynchronous
async def test_a_bad_checkers_request_changes_nothing(serve, database_url):
    server = serve(database=database_url)
    async with client() as web:
        player = await Visitor(web, "a").connect(server.address, "/checkers/ws")
        table = await player.send({"from": 11, "to": 15})
        moves = [(9, 13), (22, 15), (22, 99), (22, 10**30), (True, 5), ("22", [18])]
        for message in (
            {"command": "redo"},
            {"command": []},
            *({"from": a, "to": b} for a, b in moves),
        ):
            reply = await player.send(message)
            assert reply.pop("error") and reply == table
        await player.socket.send_json({"command": "x" * 70_000})
        assert (await player.socket.receive(timeout=20)).data == 1009
        await asyncio.to_thread(server.restart)
        assert (await player.connect(server.address, "/checkers/ws")).view == table


@pytest.mark.parametrize(
    "environment", [{"PORT": "eighty"}, {"PORT": "70000"}, {"DATABASE_URL": "mysql://u:secret@/x"}]
)
def test_a_bad_setting_is_one_line(environment):
    done = hangman("serve", env=environment)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "secret" not in done.stderr


def test_a_port_in_use_is_one_line(shared_server):
    done = hangman("serve", "--port", shared_server.port)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@asynchronous
async def test_the_procfile_runs_after_an_install_from_requirements(serve, postgres, tmp_path):
    """A rehearsal of Heroku's build and start. It installs packages, so it needs the network."""
    junk = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=junk)
    venv.create(tmp_path / "env", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python"]
    install = [*pip, "install", "-q", "--no-compile", "-r", "requirements.txt"]
    subprocess.run(install, cwd=source, check=True)
    kind, _, command = (source / "Procfile").read_text().partition(":")
    assert kind == "web"
    assert "heroku-postgresql" in json.loads((source / "app.json").read_text())["addons"][0]["plan"]
    url = postgres.new_database()
    server = serve(database=url, command=["sh", "-c", f"PATH={tmp_path}/env/bin; exec {command}"])
    async with client() as web:
        assert (await web.get(server.address + "/static/hangman.js")).status == 200
        sam = await Visitor(web, "a").connect(server.address)
        assert "The word was" in await sam.say("Sam", "", "/hint", "/giveup")
    assert scores(url) == [("Sam", 1)]
