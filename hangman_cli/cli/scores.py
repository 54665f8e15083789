"""hangman scores"""

import csv
import json
import sys
from argparse import Namespace

from hangman_cli.cli.stores import open_store
from hangman_cli.controller.ledger import LEADERS, scoreboard
from hangman_cli.controller.session import Options
from hangman_cli.model.text import Refused, clean_name
from hangman_cli.storage.store import Store
from hangman_cli.storage.values import Player
from hangman_cli.view.styled import plain

CSV_COLUMNS = ("name", "played", "won", "points", "streak", "best_streak")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def run(args: Namespace, options: Options) -> None:
    if args.json + args.csv + (args.forget is not None) > 1:
        raise Refused("Give only one of --json, --csv and --forget.")
    with open_store(args.database) as store:
        if args.forget is not None:
            _forget(store, clean_name(args.forget))
        elif args.json:
            print(json.dumps([record._asdict() for _, record in store.leaderboard()], indent=2))
        elif args.csv:
            _print_csv(store)
        else:
            player = Player(options.name or store.preferences("").name)
            leaders, own = store.leaderboard(LEADERS), store.record(player)
            print("\n".join(map(plain, scoreboard(leaders, player, own, options.screen_reader))))


def _forget(store: Store, name: str) -> None:
    if not store.forget(name):
        raise Refused(f"No player is named {name}.")
    print(f"Forgot {name}.")


def _print_csv(store: Store) -> None:
    rows = [record[: len(CSV_COLUMNS)] for _, record in store.leaderboard()]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(CSV_COLUMNS)
    writer.writerows((_as_text(str(name)), *numbers) for name, *numbers in rows)


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    # Where the list separator is a semicolon, what follows one starts a cell too.
    cells = name.split(";")
    return ";".join(f"'{c}" if c.lstrip(' "').startswith(_FORMULA_STARTS) else c for c in cells)
