"""hangman join"""

import asyncio
import re
import sys
from argparse import Namespace

from hangman_cli.app.commands import rooms
from hangman_cli.game.controller.session import Options
from hangman_cli.game.sentence import Refused


def run(args: Namespace, options: Options) -> None:
    if not (code := re.search(r"/join/(\w+)/?\s*$", args.room)):
        raise Refused("Give the room's whole link, such as https://example.org/join/BCD346")
    site = rooms.site_of(args.room)
    name = options.name or rooms.ask_name(args, options)

    async def join() -> None:
        async with await rooms.connect(site, name, options) as remote:
            await rooms.sign_in(remote, name)
            await remote.ask({"join": code[1], "door": sys.stdin.isatty()})
            await rooms.attend(remote, args, options)

    asyncio.run(join())
