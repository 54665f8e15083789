"""hangman serve"""

import os
import sys
from argparse import Namespace
from functools import partial

from hangman_cli.app.stores import needing_the_web_extra, open_store
from hangman_cli.app.world import real_world
from hangman_cli.game.controller.session import Options
from hangman_cli.game.sentence import Refused

with needing_the_web_extra():
    from hangman_cli.app import hosting
    from hangman_cli.server.app import Site
    from hangman_cli.server.guards import Limits
    from hangman_cli.server.process import serve


NOT_DURABLE = (
    "There is no DATABASE_URL, so scores and learning last only until the next restart, and the "
    "desk and homework are closed. To open them: heroku addons:create heroku-postgresql:essential-0"
)


def run(args: Namespace, options: Options) -> None:
    for flag, given in (("--max-visitors", args.max_visitors), ("--max-store", args.max_store)):
        if given is not None and given < 1:
            raise Refused(f"{flag} must be at least 1.")
    limits = Limits(
        visitors=args.max_visitors or Limits().visitors,
        store_megabytes=args.max_store or Limits().store_megabytes,
    )
    options = options._replace(first=None, usual=options.first, warnings=())
    # Heroku's router serves both. Another proxy may have no HTTPS to send anyone to.
    plain_is_fine = args.allow_http or os.environ.get("HANGMAN_ALLOW_HTTP")
    insist = bool(os.environ.get("DYNO")) and not plain_is_fine
    listening = address(args)
    url = os.environ.get("DATABASE_URL")
    is_durable = bool(url) or not os.environ.get("DYNO")  # A dyno's disk is lost each day.
    if not is_durable:
        print(f"hangman: {NOT_DURABLE}", file=sys.stderr, flush=True)
    with open_store(url) as store:
        site = Site(store, options, partial(real_world, args.seed), limits, insist, is_durable)
        hosting.warm_up()
        serve(listening, hosting.create_app(site))


def address(args: Namespace) -> tuple[str, int]:
    port = str(os.environ.get("PORT") or 8000) if args.port is None else str(args.port)
    if not (port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 2**16):
        raise Refused(f"A port is a number from 0 to 65535, not {port}.")
    return "127.0.0.1" if args.host is None else args.host, int(port)
