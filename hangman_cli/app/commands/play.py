"""hangman play: wires a session to the terminal and the local store."""

from __future__ import annotations

import os
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

from hangman_cli.app.world import real_world, terminal_locale
from hangman_cli.game.controller.conversation import converse
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.session import Options, Session
from hangman_cli.game.storage.sqlite import SQLite, default_path
from hangman_cli.game.storage.store import Store
from hangman_cli.terminal.console import Console
from hangman_cli.terminal.retrying_store import RetryingStore, SharedHomeStore
from hangman_cli.terminal.screen import Screen, open_screen

if TYPE_CHECKING:
    from argparse import Namespace

T = TypeVar("T")


def run(args: Namespace, options: Options) -> None:
    play(options, args.seed, colour=not args.no_color)


def play(options: Options, seed: int | None = None, colour: bool = True) -> None:
    session = Session(options, real_world(seed)._replace(locale=terminal_locale()))
    hold(session, converse(session), open_screen(colour))


def hold(session: Session, dialogue: Dialogue[T], screen: Screen) -> T:
    kind = SharedHomeStore if home_is_shared() else RetryingStore
    with closing(SQLite(default_path())) as database:
        return Console(session, screen, kind(Store(database))).run(dialogue)


def home_is_shared() -> bool:
    """On Heroku each visitor of a browser terminal gets a shell, all with one home."""
    return bool(os.environ.get("DYNO") or os.environ.get("HANGMAN_SHARED"))
