"""A shell that has joined a room, while its server is away."""

import asyncio

from tests.server.hosting import asynchronous, client, room

CTRL_D = "\x04"


async def joined_and_cut_off(server, terminal):
    async with client() as web:
        host, _ = await room(web, server, "otter", players=["Bo"])
        await host.say("/start")
        amy = terminal("join", f"{server.address}/join/{host.code}", "--name", "Amy")
        await asyncio.to_thread(server.stop)
    amy.wait_for("Connection lost")
    return amy


@asynchronous
async def test_ctrl_d_leaves(serve, terminal):
    amy = await joined_and_cut_off(serve(), terminal)
    assert amy.exit_status(CTRL_D) == 0


@asynchronous
async def test_guesses_typed_meanwhile_are_dropped(serve, terminal):
    server = serve()
    amy = await joined_and_cut_off(server, terminal)
    amy.press("z\rq\rx", "Guess a letter: x")
    server.__enter__()
    amy.wait_until_gone("Connection lost", "Guess a letter: ")
    amy.press("t\r", "Guess a letter: ")
    amy.wait_for("_  T  T  _  _")
    amy.wait_for("Lives: 6")
