"""Servers on loopback, and visitors who play on them as a browser does."""

import asyncio
import gc
import json
import os
import resource
import secrets
import subprocess
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp
import orjson
import uvloop

from hangman_cli.server.connection import FULL
from tools.bench.launch import HANGMAN, megabytes
from tools.scratch_postgres import ScratchPostgres, free_port

ORDER = "EAIORTNSLCUDPMHGBFYWKVXZJQ"
PATIENCE = 30  # seconds


class Server:
    def __init__(self, environment: dict[str, str]) -> None:
        port = free_port()
        self.address = f"http://127.0.0.1:{port}"
        self._command = [HANGMAN, "serve"]
        self._environment = os.environ | environment | {"PORT": str(port)}

    def __enter__(self) -> "Server":
        self.process = subprocess.Popen(
            self._command, env=self._environment, stdout=subprocess.PIPE
        )
        self.process.stdout.readline()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def megabytes(self, field: str = "VmHWM") -> float:
        return megabytes(self.process.pid, field)

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def empty_store(postgres: bool) -> Iterator[tuple[dict[str, str], ScratchPostgres | None]]:
    with ExitStack() as stack:
        database = stack.enter_context(ScratchPostgres()) if postgres else None
        home = stack.enter_context(TemporaryDirectory())
        yield (
            {"HANGMAN_HOME": home, "DATABASE_URL": database.new_database() if database else ""},
            database,
        )


def rounds_stored(environment: dict[str, str]) -> dict[str, int]:
    command = [HANGMAN, "scores", "--json", "--database", environment["DATABASE_URL"]]
    rows = json.loads(subprocess.check_output(command, env=os.environ | environment))
    return {row["name"]: row["played"] for row in rows}


class Full(ConnectionError):
    """The server had no place."""


class Visitor:
    """Always reading, so that pings are answered. ``view`` is the last message."""

    def __init__(
        self, web: aiohttp.ClientSession, times: list[float], as_a_page: bool = False
    ) -> None:
        self._path = "/ws?lean=1" if as_a_page else "/ws"
        self.on_view: Callable[[dict], None] = lambda _: None
        self._web, self._times = web, times
        self.connections = 0
        self.token = secrets.token_urlsafe(32)

    async def connect(self, address: str) -> dict:
        cookie = {"Cookie": f"visitor={self.token}"}
        self._socket = await self._web.ws_connect(address + self._path, headers=cookie)
        self.connections += 1
        self._reply = asyncio.get_running_loop().create_future()
        self._listener = asyncio.create_task(self._listen())
        return await self._replied()

    async def send(self, message: dict) -> dict:
        if self._listener.done():
            raise ConnectionResetError
        began, self._reply = time.perf_counter(), asyncio.get_running_loop().create_future()
        await self._socket.send_json(message)
        view = await self._replied()
        self._times.append(time.perf_counter() - began)
        return view

    async def say(self, line: str) -> dict:
        return await self.send({"line": line})

    async def close(self) -> None:
        await self._socket.close()

    def next_letter(self, rng: Random) -> str:
        unused = {letter for letter, state in self.view["keys"] if not state}
        return rng.choice([letter for letter in ORDER if letter in unused][:3])

    async def _replied(self) -> dict:
        view = await asyncio.wait_for(self._reply, PATIENCE)
        if view.get("closing") == FULL:
            raise Full
        if "closing" in view:
            raise ConnectionResetError
        return view

    async def _listen(self) -> None:
        view, closing = {}, None
        async for frame in self._socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                continue
            message = orjson.loads(frame.data)
            if closing := message.get("closing"):
                continue
            view = view | message if "lean" in self._path else message
            for name in view.pop("gone", ()):
                view.pop(name, None)
            self.view = view
            self.on_view(view)
            if not (view.get("news") or self._reply.done()):
                self._reply.set_result(view)
        if not self._reply.done():
            self._reply.set_result({"closing": closing})


def run(crowd: Callable[[aiohttp.ClientSession], Coroutine]):
    async def main():
        unlimited = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=unlimited) as web:
            return await crowd(web)

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The crowd's own pauses would be charged to the server.
    return uvloop.run(main())
