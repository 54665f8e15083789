"""How a shell finds a server: the scheme of a bare name, and redirects."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web as server_side
from aiohttp.test_utils import TestServer

from hangman_cli.app.commands.rooms import site_of
from hangman_cli.classroom.rooms.shell.remote import final_site
from hangman_cli.game.sentence import Refused
from tests.helpers import hangman
from tests.server.hosting import asynchronous, in_process
from tests.storing import stored


@asynccontextmanager
async def redirecting(to):
    async def redirect(request):
        raise server_side.HTTPPermanentRedirect(to(request.path_qs))

    app = server_side.Application()
    app.router.add_get("/{path:.*}", redirect)
    async with TestServer(app) as server:
        yield f"http://127.0.0.1:{server.port}"


@pytest.mark.parametrize(
    ("given", "site"),
    [
        ("myapp.example", "https://myapp.example"),
        ("myapp.example/join/BCD346", "https://myapp.example"),
        ("http://myapp.example/", "http://myapp.example"),
        ("localhost:8000", "http://localhost:8000"),
        ("192.168.1.5:8000/join/BCD346", "http://192.168.1.5:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("pi.local", "http://pi.local"),
        ("https://pi.local", "https://pi.local"),
    ],
)
def test_a_bare_name_is_https_unless_it_is_local(given, site):
    assert site_of(given) == site


@asynchronous
async def test_a_shell_is_the_same_visitor_through_a_redirect():
    async with in_process() as (_, server), redirecting(lambda path: server.address + path) as old:
        hosting = "host", "--homework", "--server", old, "otter"
        link, results = (await asyncio.to_thread(hangman, *hosting)).stdout.split()
        assert link.startswith(server.address) and results.startswith(server.address)
        for each in (link.replace(server.address, old), link):
            await asyncio.to_thread(hangman, "join", each, "--name", "Amy", typed="t\n")
    assert len(stored()["seats"]) == 1


@asynchronous
async def test_a_redirect_to_something_else_or_a_server_without_https_is_explained():
    async with in_process() as (_, server), redirecting(lambda _: server.address + "/") as portal:
        with pytest.raises(Refused, match="not the game"):
            await final_site(portal)
        with pytest.raises(Refused, match=f"give {server.address}"):
            await final_site(server.address.replace("http", "https"))
