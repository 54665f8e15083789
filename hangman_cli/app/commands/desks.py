"""hangman desks"""

from __future__ import annotations

from argparse import Namespace
from math import ceil

from hangman_cli.app.store import erasure
from hangman_cli.app.stores import open_store
from hangman_cli.classroom.desk.storage import sizes
from hangman_cli.game.controller.session import Options
from hangman_cli.game.storage import clock
from hangman_cli.game.text import clean


def run(args: Namespace, _: Options) -> None:
    is_removing = args.remove is not None
    with open_store(args.database) as store, store.transaction(write=is_removing) as cursor:
        if is_removing:
            sizes.remove(cursor, clean(args.remove), erasure.erase)
        found = [] if is_removing else sizes.largest_first(cursor)
    if is_removing:
        print("The desk is deleted, with all that was on it.")
        return
    print("id", "kB", "classes", "lists", "rooms", "last used", sep="\t")
    for it in found:
        used = clock.day_of(1000 * it.used_at)
        print(it.id, ceil(it.bytes / 1000), it.classes, it.lists, it.rooms, used, sep="\t")
