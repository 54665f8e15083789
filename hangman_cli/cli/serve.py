"""hangman serve"""

import os
from argparse import Namespace

from hangman_cli.cli.stores import NEEDS_WEB, open_store
from hangman_cli.cli.world import real_world
from hangman_cli.controller.session import Options
from hangman_cli.model.text import Refused


def run(args: Namespace, options: Options) -> None:
    try:
        from hangman_cli.web.guards import Limits
        from hangman_cli.web.server import serve
    except ImportError:
        raise Refused(NEEDS_WEB) from None
    port = str(os.environ.get("PORT") or 8000) if args.port is None else str(args.port)
    if not (port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 2**16):
        raise Refused(f"A port is a number from 0 to 65535, not {port}.")
    if args.max_visitors < 1:
        raise Refused("--max-visitors must be at least 1.")
    with open_store(os.environ.get("DATABASE_URL")) as store:
        serve(
            (args.host, int(port)),
            store,
            options._replace(mode="", warnings=()),
            lambda: real_world(args.seed),
            Limits(visitors=args.max_visitors),
        )
