"""hangman host"""

import asyncio
import re
import socket
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from hangman_cli.app import selection
from hangman_cli.app.commands import rooms, serve
from hangman_cli.app.stores import needing_the_web_extra, open_store
from hangman_cli.app.world import real_world
from hangman_cli.classroom.rooms.controller.setups import (
    HOMEWORK_WORDS,
    LIVE_WORDS,
    MAX_HOMEWORK_WORDS,
)
from hangman_cli.classroom.rooms.rules.setup import DEFAULT_SECONDS, MAX_SECONDS
from hangman_cli.classroom.rooms.shell.remote import Message
from hangman_cli.classroom.sentences import NO_CLUE_FOR
from hangman_cli.game.alphabets.languages import ENGLISH
from hangman_cli.game.controller.session import Options
from hangman_cli.game.rules.challenge import MAX_WORDS, check_size
from hangman_cli.game.rules.entry import Entry
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.codes import encode
from hangman_cli.game.storage.fields import entry_fields
from hangman_cli.game.text import printable
from hangman_cli.game.view.locales import DEFAULT
from hangman_cli.game.words.completing import complete
from hangman_cli.lists.kept import clean_title

with needing_the_web_extra():
    from hangman_cli.app import hosting
    from hangman_cli.server.app import Site
    from hangman_cli.server.guards import Limits
    from hangman_cli.server.process import serving, url
    from hangman_cli.server.wire import Message

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def run(args: Namespace, options: Options) -> None:
    if args.homework and args.server is None:
        raise Refused("Homework needs a server that stays up: give its address with --server.")
    if args.server is not None and (args.host is not None or args.port is not None):
        raise Refused("--host and --port are for serving from here; leave out --server.")
    message = {"host": _room(args, options)}
    if args.server is not None:
        asyncio.run(_host(rooms.site_of(args.server), message, args, options))
    else:
        asyncio.run(_serve_and_host(message, args, options))


def _room(args: Namespace, options: Options) -> Message:
    seconds = DEFAULT_SECONDS if args.seconds is None else args.seconds
    if not 0 <= seconds <= MAX_SECONDS:
        raise Refused(f"--seconds runs from 0, for no clock, to {MAX_SECONDS}.")
    given = selection.given_entries(args, options)
    drawn = not (given or options.usual)
    if drawn and not options.difficulty:
        options = options._replace(difficulty="normal")
    challenge = selection.challenge_of(
        args, options, given, HOMEWORK_WORDS if args.homework else LIVE_WORDS
    )
    entries, source = challenge.entries, selection.source(args, options)
    if drawn and (not source.category or source.language != ENGLISH):
        entries = tuple(entry._replace(clue="") for entry in entries)  # The server has their clues.
    elif not drawn and args.activity in ("learn", "test"):
        _warn_of_missing_clues(entries, challenge.language, options.locale or DEFAULT)
    check_size(entries, MAX_HOMEWORK_WORDS if args.homework else MAX_WORDS)
    first, *more = (
        encode(challenge._replace(entries=entries[start : start + MAX_WORDS]))
        for start in range(0, len(entries), MAX_WORDS)
    )
    chosen = {"activity": args.activity, "hints": args.hints}
    return {
        "challenge": first,
        "more": more,
        "title": clean_title(args.title or ""),
        "homework": args.homework,
        "seconds": seconds,
        "drawn_from": [source.difficulty, source.category] if drawn else None,
        "notes": [entry_fields(it)[2:] for it in entries],
        **{name: value for name, value in chosen.items() if value is not None},
    }


def _warn_of_missing_clues(entries: Sequence[Entry], language: str, locale: str) -> None:
    if bare := [it.word for it in complete(entries, language, locale).entries if not it.clue]:
        print(f"hangman: {NO_CLUE_FOR(words=', '.join(bare))}", file=sys.stderr)


async def _serve_and_host(message: Message, args: Namespace, options: Options) -> None:
    host, port = serve.address(args)
    with open_store(None) as store:
        hosting.warm_up()
        app = hosting.create_app(Site(store, Options(), real_world, Limits(), False))
        async with serving((host, port), app) as port:
            site = url(_own_address() if host in _EVERY_ADDRESS else host, port)
            await _host(site, message, args, options)


async def _host(site: str, message: Message, args: Namespace, options: Options) -> None:
    name = options.name or "Host"
    async with await rooms.connect(site, name, options) as remote:
        await rooms.sign_in(remote, name)
        room = (await remote.ask(message)).get("room")
        if not room:
            raise Refused(f"The game at {remote.site} has no rooms.")
        if desk := remote.view.get("desk"):
            link = printable(f"{remote.site}{desk}")
            print(f"hangman: Your desk's private link: {link}", file=sys.stderr)
        if args.homework:
            print(
                printable(f"{remote.site}/join/{room.get('code')}"),
                printable(f"{remote.site}{room.get('results')}"),
                sep="\n",
            )
            return
        # The window covers this, so the class does not see it.
        link = printable(f"{site}{room.get('results')}")
        print(f"hangman: The results are at this private link: {link}", file=sys.stderr)
        await rooms.attend(remote, args, options)


def _own_address() -> str:
    """This computer's address on its network: by its name, or else by its interfaces."""
    addresses: list[str] = []
    with suppress(OSError):
        addresses += socket.gethostbyname_ex(socket.gethostname())[2]
    # Many Linux systems give their own name a loopback address.
    with suppress(OSError), open("/proc/net/fib_trie", encoding="ascii") as routes:
        addresses += re.findall(r"([\d.]+)\n\s+/32 host LOCAL", routes.read())
    outward = [address for address in addresses if not address.startswith("127.")]
    # 172.x is more often a container's bridge than the room's network.
    return min(outward, key=lambda address: address.startswith("172."), default="127.0.0.1")
