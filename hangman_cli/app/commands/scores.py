"""hangman scores"""

import json
from argparse import Namespace

from hangman_cli.app.exporting import export
from hangman_cli.app.store import erasure
from hangman_cli.app.stores import ask, open_store, player_of
from hangman_cli.app.world import terminal_locale
from hangman_cli.game.controller.session import Options
from hangman_cli.game.rules.scoring import Record
from hangman_cli.game.sentence import Refused
from hangman_cli.game.storage.requests import LoadStandings
from hangman_cli.game.storage.store import Store
from hangman_cli.game.text import clean_name
from hangman_cli.game.view.catalogues import context_for
from hangman_cli.game.view.context import Medium
from hangman_cli.game.view.reports import Standings
from hangman_cli.game.view.spreadsheet import as_csv
from hangman_cli.game.view.styled import plain

CSV_COLUMNS = ("name", "played", "won", "points", "streak", "best_streak")
EVERYONE = LoadStandings("", 2**31)


def run(args: Namespace, options: Options) -> None:
    if [args.json, args.csv, args.forget is not None].count(True) > 1:
        raise Refused("Give only one of --json, --csv and --forget.")
    with open_store(args.database) as store:
        if args.forget is not None:
            _forget(store, clean_name(args.forget))
        elif args.json:
            print(json.dumps([_exported(each.record) for each in ask(store, EVERYONE)], indent=2))
        elif args.csv:
            exported = (_exported(each.record) for each in ask(store, EVERYONE))
            rows = ([row[column] for column in CSV_COLUMNS] for row in exported)
            export(as_csv([CSV_COLUMNS, *rows]))
        else:
            _print_standings(store, options)


def _exported(record: Record) -> dict[str, object]:
    return {
        "name": record.name,
        "played": record.played,
        "won": record.won,
        "points": record.points,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "wins_by_misses": record.wins_by_misses,
    }


def _print_standings(store: Store, options: Options) -> None:
    standings = ask(store, LoadStandings(player_of(store, options.name)))
    medium = Medium.SPEECH if options.screen_reader else Medium.TRANSCRIPT
    context = context_for(medium, options.locale or terminal_locale())
    print("\n".join(map(plain, Standings(standings).lines(context))))


def _forget(store: Store, name: str) -> None:
    with store.transaction(write=True) as cursor:
        if not erasure.forget_name(cursor, name):
            raise Refused(f"No player is named {name}.")
    print(f"Forgot {name}.")
