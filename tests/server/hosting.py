"""A real server, and a visitor who speaks its protocol."""

import asyncio
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial, wraps
from typing import NamedTuple

import aiohttp
from aiohttp.test_utils import TestServer

from hangman_cli.app.hosting import create_app
from hangman_cli.app.stores import open_store
from hangman_cli.app.world import real_world
from hangman_cli.classroom.rooms.web.hub import RoomHub
from hangman_cli.classroom.web import ROOMS
from hangman_cli.game.controller.session import Options
from hangman_cli.game.rules.challenge import Challenge
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.storage.codes import encode
from hangman_cli.server.app import SERVER, Site
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.guards import Limits
from tests.helpers import PROGRAM
from tests.server.forking import Forked
from tools.scratch_postgres import free_port


class Server:
    """Only its first start is ever ``forked``. Forks hash alike, which could hide a fault."""

    def __init__(self, arguments, database="", command=None, env=(), forked=False):
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self._arguments = ["serve", *map(str, arguments)]
        self._command = command or [*PROGRAM, *self._arguments]
        self._environment = os.environ | {"PORT": str(self.port), "DATABASE_URL": database}
        self._environment.update(env)
        self._forked = forked and not command

    def __enter__(self):
        if self._forked:
            self.process, self._forked = Forked(self._arguments, self._environment), False
        else:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=subprocess.PIPE, text=True
            )
        self.greeting = self.process.stdout.readline()
        assert "Hangman is at" in self.greeting
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(10) == 0
        self.process.stdout.close()

    def restart(self):
        self.stop()
        self.__enter__()


class Visitor:
    """``view`` is the last message, and ``heard`` all of them."""

    def __init__(self, session, token):
        self._session, self.heard = session, ""
        self._headers = {"Cookie": f"visitor={token * 43}"} if token else {}

    async def connect(self, address, path="/ws", **how):
        self.socket = await self._session.ws_connect(address + path, headers=self._headers, **how)
        await self.receive()
        return self

    async def reload(self, address):
        await self.socket.close()
        return await self.connect(address)

    async def get(self, url):
        return await self._session.get(url, headers=self._headers, allow_redirects=False)

    async def rooms_on_the_desk(self, address):
        return re.findall(r"/desk/rooms/(\w+)", await (await self.get(f"{address}/desk")).text())

    async def receive(self):
        self.view = await self.socket.receive_json(timeout=20)
        self.heard += json.dumps(self.view, ensure_ascii=False)
        return self.view

    async def send(self, message):
        await self.socket.send_json(message)
        while (await self.receive()).get("news"):
            pass
        return self.view

    async def until(self, check):
        """Reads news until a message passes the check."""
        while not check(self.view):
            await self.receive()
        return self.view

    async def phase(self, phase):
        return (await self.until(lambda view: view["room"]["phase"] == phase))["room"]

    @property
    def screen(self):
        return "\n".join("".join(text for _, text in line) for line in self.view["screen"])

    async def say(self, *lines):
        for line in lines:
            await self.send({"line": line})
        return self.view["text"]

    async def farewell(self):
        """The server's last words, and its close code."""
        reason = (await self.receive())["error"]
        assert (await self.socket.receive(timeout=20)).data == self.view["closing"]
        return reason, self.view["closing"]


def client():
    connector = aiohttp.TCPConnector(limit=0)  # A room holds more than its usual 100.
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())


@asynccontextmanager
async def within(store, limits):
    """A server in this process, for limits that no flag sets."""
    app = create_app(Site(store, Options(), partial(real_world, 1), limits))
    async with TestServer(app) as server, client() as web:
        yield web, f"http://127.0.0.1:{server.port}"


class InProcess(NamedTuple):
    address: str
    async_store: AsyncStore
    rooms: RoomHub


@asynccontextmanager
async def in_process(database="", store=None):
    """A client and a server, much quicker to start than ``serve``'s. Leaving it stops both."""
    with open_store(database) as usual:
        app = create_app(Site(store or usual, Options(), real_world, Limits()))
        store, rooms = app[SERVER].store, app[ROOMS]
        async with TestServer(app) as server, client() as web:
            yield web, InProcess(f"http://127.0.0.1:{server.port}", store, rooms)


async def signed_in(web, server, name, token=None, path="/ws"):
    visitor = await Visitor(web, token or name[0]).connect(server.address, path)
    await visitor.say(name)
    return visitor


async def room(web, server, *words, players=(), **fields):
    """Its host, and then each of the players, who have joined it."""
    host = await signed_in(web, server, "Host", "0")
    entries = tuple(Entry(*word.split(":")) for word in words)
    await host.send({"host": {"challenge": encode(Challenge(entries)), **fields}})
    host.code = host.view["room"]["code"]
    joined = [await signed_in(web, server, name) for name in players]
    for player in joined:
        await player.send({"join": host.code})
    return host, *joined


def players(view):
    return {each["name"]: (each["lives"], each["blanks"]) for each in view["room"]["players"]}


async def move_link(visitor):
    """From the menu, and back to it. Returns the link's ticket."""
    ticket = re.search(r"/move/(\w+)", await visitor.say("settings", "move"))[1]
    await visitor.say("")
    return ticket


async def results(web, server, host):
    response = await web.get(f"{server.address}{host.view['results']}.csv")
    return (await response.read()).decode("utf-8-sig").splitlines()[1:]


async def eventually(check, seconds=30):
    for _ in range(seconds * 10):
        if await check():
            return
        await asyncio.sleep(0.1)
    raise AssertionError("It never happened.")


def asynchronous(test):
    """Runs a coroutine as a test, in a thread: Playwright keeps a loop in the main one."""

    @wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(*arguments, **fixtures)).result()

    return run
