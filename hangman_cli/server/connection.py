"""One WebSocket, with its limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from hangman_cli.server import wire
from hangman_cli.server.guards import Limits, TokenBucket
from hangman_cli.server.wire import Message

PING_SECONDS = 20  # Heroku's router cuts a connection that is silent for 55.
GOODBYE_SECONDS = 2
# A page cannot see the WebSocket's own pings, so it sends this to learn that the line is alive.
ARE_YOU_THERE = '{"ping":true}'
STILL_HERE: Message = {"pong": True}

RESTARTING, FULL, TAKEN_OVER, IDLE = 1012, 1013, 4001, 4002
_REASONS = {
    RESTARTING: "The server is restarting.",
    FULL: "The game is full just now. Try again in a minute.",
    TAKEN_OVER: "This game has moved to another tab.",
    IDLE: "Paused while you were away.",
}


class Connection:
    def __init__(self, request: web.Request, limits: Limits) -> None:
        # Compression would cost fifteen times the memory for each visitor.
        self.socket = web.WebSocketResponse(
            compress=False, heartbeat=PING_SECONDS, max_msg_size=limits.message_bytes + 1
        )
        self._transport = request.transport
        self._limits = limits
        self.is_lean = "lean" in request.query  # The page's: no text, and only what has changed.
        self._changes = wire.Changes()
        self._heard_at = time.monotonic()
        self._sending_since: float | None = None
        self.closing: asyncio.Task[None] | None = None

    async def converse(self, answer: Callable[[object, bool], Awaitable[Message]]) -> None:
        """Replies to each message. ``answer`` is also told if it came too fast."""
        allowance = TokenBucket(self._limits)
        async for message in self.socket:
            if self.closing or message.type == WSMsgType.ERROR:
                break
            allowed = allowance.take()
            if message.data == ARE_YOU_THERE:
                await self._write(STILL_HERE)
            else:
                self._heard_at = time.monotonic()
                await self.send(await answer(message.data, not allowed))
            # A flood waits its turn; even a burst lets the other visitors in between its lines.
            if allowance.in_a_burst:
                await asyncio.sleep(0 if allowed else 0.2 / self._limits.messages_a_second)

    async def send(self, view: Message) -> None:
        await self._write(self._changes.of(view) if self.is_lean else view)

    async def _write(self, message: Message) -> None:
        self._sending_since = time.monotonic()
        await self.socket.send_frame(wire.write(message), WSMsgType.TEXT)
        self._sending_since = None

    def enforce_time_limits(self) -> None:
        now = time.monotonic()
        if self._sending_since and now - self._sending_since > self._limits.send_seconds:
            self.cut()
        elif now - self._heard_at > self._limits.idle_seconds:
            self.close(IDLE)

    def close(self, code: int) -> None:
        """Says why and hangs up, without making the caller wait for the client."""
        self.closing = self.closing or asyncio.create_task(self._close(code))

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    async def _close(self, code: int) -> None:
        async def goodbye() -> None:
            await self.socket.send_json({"error": _REASONS[code], "closing": code})
            await self.socket.close(code=code, message=_REASONS[code].encode())

        try:
            with suppress(ConnectionError):
                await asyncio.wait_for(goodbye(), GOODBYE_SECONDS)
        except asyncio.TimeoutError:
            self.cut()
