"""The least that aiohttp can do: answers each line with the next of a file of recorded replies."""

import gc
import json
import os
import sys
from itertools import cycle
from pathlib import Path

from aiohttp import web


def main() -> None:
    replies = json.loads(Path(sys.argv[1]).read_text())

    async def visit(request: web.Request) -> web.WebSocketResponse:
        socket, recorded = web.WebSocketResponse(compress=False, heartbeat=20), cycle(replies)
        await socket.prepare(request)
        await socket.send_json(next(recorded))
        async for message in socket:
            message.json()
            await socket.send_json(next(recorded))
        return socket

    gc.disable()
    app = web.Application()
    app.router.add_get("/ws", visit)
    port = int(os.environ["PORT"])
    web.run_app(
        app,
        host="127.0.0.1",
        port=port,
        backlog=2048,
        access_log=None,
        print=lambda _: print(flush=True),
    )


if __name__ == "__main__":
    main()
