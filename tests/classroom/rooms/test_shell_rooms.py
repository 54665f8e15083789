"""Hosting and joining from a shell, piped and on a pty."""

import asyncio
import re

import pytest
from aiohttp import web as server_side
from aiohttp.test_utils import TestServer

from tests.helpers import hangman
from tests.server.hosting import asynchronous, client, in_process, room
from tools.scratch_postgres import free_port


def test_a_host_who_serves_and_a_player_each_on_a_pty(terminal):
    hosting = "host", "otter", "heron", "--port", "0", "--title", "Rivers"
    host = terminal(*hosting, prompt="Press Enter to start: ")
    assert "Rivers" in host.text and "▀" in host.text
    link = re.search(r"http://\S+", host.text)[0]
    amy = terminal("join", link, "--name", "Amy", prompt="Waiting for the host: ")
    host.wait_for("Amy")
    amy.press("/sol", "Waiting for the host: /sol")
    host.press("\r", "Host: ")
    assert "Time: " in amy.press("", "Guess a letter: ")
    assert "Congratulations" in amy.press("/solve otter\r", "Waiting for the host: ")
    host.wait_for("Found by Amy.")
    host.press("/end\r", "Host: ")
    amy.wait_for("The game is over.")
    assert amy.exit_status("/menu\r") == host.exit_status("/quit\r") == 0


@asynchronous
async def test_a_shell_comes_back_by_itself_after_a_restart(serve, terminal):
    server = serve()
    async with client() as web:
        host, _ = await room(web, server, "otter", players=["Bo"])
        await host.say("/start")
        amy = terminal("join", f"{server.address}/join/{host.code}", "--name", "Amy")
        amy.press("t\r", "Guess a letter: ")
        amy.wait_for("_  T  T  _  _")
        await asyncio.to_thread(server.restart)
        amy.wait_for("3 letters to find")
        amy.press("o\r", "Guess a letter: ")
        amy.wait_for("O  T  T  _  _")


@asynchronous
async def test_a_pipes_guesses_wait_for_their_word():
    async with in_process() as (web, server):
        [host] = await room(web, server, "cat", "ox")
        joining = "join", f"{server.address}/join/{host.code}", "--name", "Amy"
        amy = asyncio.create_task(asyncio.to_thread(hangman, *joining, typed="c\na\nt\no\nx\n"))
        await host.until(lambda view: view["room"]["players"])
        await host.say("/start")
        await host.phase("between")
        await host.say("/next")
        done = await amy
    assert (done.returncode, done.stdout.count("Congratulations")) == (0, 2)


@asynchronous
async def test_what_a_server_sends_stays_text():
    escape = "\x1b]0;owned\x07\x9b2J"

    async def socket(request):
        connection = server_side.WebSocketResponse()
        await connection.prepare(request)
        view = {"text": f"seen{escape}", "prompt": escape, "screen": [[["text", escape]]]}
        await connection.send_json(view)
        async for _ in connection:
            await connection.send_json(view)
        return connection

    app = server_side.Application()
    app.router.add_get("/ws", socket)
    async with TestServer(app) as server:
        link = f"http://127.0.0.1:{server.port}/join/BCD346"
        done = await asyncio.to_thread(hangman, "join", link, "--name", "Amy")
    assert "seen" in done.stdout and not re.search("[\x1b\x07\x9b]", done.stdout + done.stderr)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["join", "BCD346", "--name", "Amy"], "whole link"),
        (["join", "{nobody}/join/BCD346", "--name", "Amy"], "Cannot reach"),
        (["join", "{server}/join/BCD346", "--name", "Amy"], "No room"),
        (["join", "{server}/join/BCD346", "--name", "shit"], "choose another"),
        (["host", "--homework"], "--server"),
        (["host", "--seconds", "-1"], "--seconds"),
        (["host", "--server", "ftp://127.0.0.1"], "no address"),
    ],
)
def test_a_bad_call_is_one_line(address, arguments, reason):
    places = {"nobody": f"http://127.0.0.1:{free_port()}", "server": address}
    done = hangman(*(each.format_map(places) for each in arguments))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and reason in done.stderr
