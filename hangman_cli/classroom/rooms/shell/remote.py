"""A shell joined to a server: it shows what the server sends, and sends what is typed.

Whatever comes from the server is text, and is stripped of anything that a terminal would obey.
"""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import aiohttp

from hangman_cli.game.sentence import Refused
from hangman_cli.game.text import printable
from hangman_cli.terminal import voice

Message = dict[str, Any]

GIVE_UP_SECONDS = 300
_FINAL = (4001,)  # Taken over: coming back would only take it from the other window.
_TIMEOUT = aiohttp.ClientTimeout(connect=10, sock_read=60)  # A sleeping dyno wakes slowly.
_UNREACHABLE = (aiohttp.ClientError, OSError, asyncio.TimeoutError)


class Front(Protocol):
    is_a_person: bool  # Else it is a script, whose lines wait for the connection to come back.

    def show(self, view: Message) -> None: ...
    def tell_lost(self) -> None: ...

    async def line(self) -> str:
        """The next thing typed; EOFError if there will be no more."""


async def final_site(site: str) -> str:
    """Where its redirects lead. aiohttp would follow them for a socket, but drop the cookie."""
    try:
        async with aiohttp.request("GET", f"{site}/healthz", timeout=_TIMEOUT) as response:
            final = response.url
    except (*_UNREACHABLE, UnicodeError) as error:
        raise _cannot_reach(site, error) from None
    if not response.history:
        return site
    if final.path != "/healthz":
        raise Refused(f"{site} redirects to {final.with_query(None)}, which is not the game.")
    if site.startswith("https:") and final.scheme != "https":
        raise Refused(f"{site} redirects to {final.origin()}, which is not encrypted.")
    return str(final.origin())


def _cannot_reach(site: str, error: Exception) -> Refused:
    if isinstance(error, aiohttp.ClientConnectorSSLError):
        plain = site.replace("https:", "http:", 1)
        return Refused(f"{site} does not answer in HTTPS. If it has none, give {plain}")
    return Refused(f"Cannot reach a game at {site}: {str(error) or 'it does not answer'}")


class Remote:
    """One visitor's connection, which comes back by itself."""

    def __init__(self, site: str, token: str, locale: str, speaks: bool = False) -> None:
        self.view: Message = {}
        self.site = site
        self._cookie = {"Cookie": f"visitor={token}"}
        self._query = {"locale": locale}
        self._query["voices"] = ",".join(voice.languages()) if speaks else ""
        self._voice = voice.Voice() if speaks else None

    async def __aenter__(self) -> "Remote":
        self._web = aiohttp.ClientSession(timeout=_TIMEOUT)
        try:
            await self._connect()
        except _UNREACHABLE as error:
            await self._web.close()
            raise _cannot_reach(self.site, error) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._web.close()

    async def ask(self, message: Message) -> Message:
        """The reply to a message. Any news before it is passed over."""
        await self._socket.send_json(message)
        while (await self._receive()).get("news"):
            pass
        if "error" in self.view:
            raise Refused(printable(str(self.view["error"])))
        return self.view

    async def attend(
        self, front: Front, wants_a_line: Callable[[Message], bool], done: Callable[[Message], bool]
    ) -> None:
        """Shows the room, and passes lines on, until ``done`` or the end of input."""
        code, answered = self.view.get("room", {}).get("code"), True
        typing: asyncio.Task[str] | None = None
        hearing = asyncio.create_task(self._receive())
        front.show(self.view)
        try:
            while not done(self.view):
                if not typing and answered and wants_a_line(self.view):
                    typing = asyncio.create_task(front.line())
                waiting: list[asyncio.Task[Any]] = [hearing, typing] if typing else [hearing]
                await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
                if hearing.done():
                    try:
                        answered |= not hearing.result().get("news")
                    except ConnectionError:
                        front.tell_lost()
                        if front.is_a_person:
                            reading, typing = typing, None
                            await self._come_back_unheeding(code, front, reading)
                        else:
                            await self._come_back(code)
                        answered = True
                    code = self.view.get("room", {}).get("code", code)
                    front.show(self.view)
                    hearing = asyncio.create_task(self._receive())
                elif typing:
                    line, typing, answered = typing.result(), None, False
                    with suppress(ConnectionError):  # The listening side will notice.
                        await self._socket.send_json(
                            {"line": line, "question": self.view.get("question")}
                        )
        except EOFError:
            pass
        finally:
            for task in (hearing, typing):
                if task:
                    task.cancel()

    async def _connect(self) -> None:
        address = f"{self.site}/ws"
        self._socket = await self._web.ws_connect(
            address, headers=self._cookie, params=self._query, heartbeat=10
        )
        await self._receive()

    async def _come_back_unheeding(
        self, code: str | None, front: Front, reading: asyncio.Task[str] | None
    ) -> None:
        """Drops what is typed meanwhile, as the word may have changed. The end of input counts."""

        async def drop_lines() -> None:
            if reading:
                await reading
            while True:
                await front.line()

        tasks = [asyncio.create_task(self._come_back(code)), asyncio.create_task(drop_lines())]
        try:
            finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in finished:
                task.result()
        finally:
            for task in tasks:
                task.cancel()

    async def _come_back(self, code: str | None) -> None:
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < deadline:
            await asyncio.sleep(0.5)
            with suppress(*_UNREACHABLE):
                await self._connect()
                if "room" in self.view or not code:
                    return
                if self.view.get("saving"):
                    await self.ask({"join": code})
                    return
                await self._socket.close()
        raise Refused(f"The game at {self.site} cannot be reached any more.")

    async def _receive(self) -> Message:
        message = await self._socket.receive()
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionResetError("the connection was closed")
        try:
            view = _checked(json.loads(message.data))
        except (ValueError, TypeError, RecursionError):
            raise Refused(f"What {self.site} sent is not this game's.") from None
        if view.get("closing") in _FINAL:
            raise Refused(printable(str(view.get("error"))))
        if "closing" in view:
            raise ConnectionResetError(printable(str(view.get("error"))))
        match view.get("say"):
            case {"text": str(text), "language": str(language), **more} if self._voice:
                self._voice.say(printable(text), language, str(more.get("region", "")))
        self.view = view
        return view


def _checked(view: Any) -> Message:
    if not isinstance(view, dict) or not isinstance(view.get("room", {}), dict):
        raise TypeError
    for name in ("text", "speech", "prompt", "label", "spoken_label"):
        view[name] = _as_text(view.get(name, ""))
    view["screen"] = [
        [(str(role), _as_text(text)) for role, text in line] for line in view.get("screen", ())
    ]
    view["buttons"] = [dict(button) for button in view.get("buttons", ())]
    return view


def _as_text(text: object) -> str:
    return "\n".join(map(printable, str(text).split("\n")))
