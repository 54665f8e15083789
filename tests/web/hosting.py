"""A real server, and a visitor who speaks its protocol."""

import asyncio
import functools
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.helpers import PROGRAM
from tools.scratch_postgres import free_port


class Server:
    def __init__(self, arguments, database="", command=None):
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self._command = command or [*PROGRAM, "serve", *map(str, arguments)]
        self._environment = os.environ | {"PORT": str(self.port), "DATABASE_URL": database}

    def __enter__(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, stdout=subprocess.PIPE, text=True
        )
        self.greeting = self.process.stdout.readline()
        assert "Hangman is at" in self.greeting
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.process.terminate()
        self.process.communicate(timeout=10)
        assert self.process.returncode == 0
        self.__enter__()


class Visitor:
    """``view`` is the last message."""

    def __init__(self, session, token):
        self._session = session
        self._headers = {"Cookie": f"visitor={token * 43}"} if token else {}

    async def connect(self, address, path="/ws", **how):
        self.socket = await self._session.ws_connect(address + path, headers=self._headers, **how)
        await self.receive()
        return self

    async def receive(self):
        self.view = await self.socket.receive_json(timeout=20)
        return self.view

    async def send(self, message):
        await self.socket.send_json(message)
        return await self.receive()

    async def say(self, *lines):
        for line in lines:
            await self.send({"line": line})
        return self.view["text"]

    async def farewell(self):
        """The server's last words, and its close code."""
        reason = (await self.receive())["error"]
        assert (await self.socket.receive(timeout=20)).data == self.view["closing"]
        return reason, self.view["closing"]


async def eventually(check, seconds=30):
    for _ in range(seconds * 10):
        if await check():
            return
        await asyncio.sleep(0.1)
    raise AssertionError("It never happened.")


def asynchronous(test):
    """Runs a coroutine as a test, in a thread: Playwright keeps a loop in the main one."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(*arguments, **fixtures)).result()

    return run
