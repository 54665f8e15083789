"""hangman play: wires a session to the terminal and the local store."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing
from typing import TypeVar

from hangman_cli.app import features
from hangman_cli.app.features import FEATURES
from hangman_cli.app.store.handlers import store_on
from hangman_cli.app.world import home_is_shared, shell_world
from hangman_cli.game.controller.conversation import converse
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Options, Session
from hangman_cli.game.storage.sqlite import SQLite, default_path
from hangman_cli.terminal.console import Console
from hangman_cli.terminal.retrying_store import RetryingStore, SharedHomeStore
from hangman_cli.terminal.screen import Screen, Transcript, open_screen

T = TypeVar("T")


def run(args: Namespace, options: Options) -> None:
    play(options, args.seed, colour=not args.no_color)


def play(options: Options, seed: int | None = None, colour: bool = True) -> None:
    session = Session(options, shell_world(seed), FEATURES)
    hold(session, converse(session), open_screen(colour))


def hold(session: Session, dialogue: Dialogue[T], screen: Transcript | Screen) -> T:
    kind = SharedHomeStore if home_is_shared() else RetryingStore
    with closing(SQLite(default_path())) as database:
        return Console(session, screen, kind(store_on(database)), features.answer).run(dialogue)
