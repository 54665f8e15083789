"""Wires a sitting to the terminal and the local store."""

from hangman_cli.cli.world import real_world
from hangman_cli.controller.session import Options, Session
from hangman_cli.controller.sitting import sitting
from hangman_cli.storage.sqlite import SQLite, default_path
from hangman_cli.storage.store import Store
from hangman_cli.terminal.console import Console
from hangman_cli.terminal.screen import open_screen


def play(options: Options, seed: int | None = None, colour: bool = True) -> None:
    database = SQLite(default_path())
    console = Console(open_screen(colour, options.screen_reader), Store(database))
    try:
        console.run(sitting(Session(options, real_world(seed))))
    finally:
        database.close()
