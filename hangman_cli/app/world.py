"""The real sources of chance, time and locale."""

from __future__ import annotations

import os
import sys
import time
from functools import cache, partial
from typing import TYPE_CHECKING

from hangman_cli.game.controller.session import World
from hangman_cli.game.view import locales

if TYPE_CHECKING:
    from random import Random


def real_world(seed: int | None = None) -> World:
    """Each world with a seed deals the same words. All the others share one source of chance."""
    rng = _unseeded if seed is None else cache(partial(_seeded, seed))
    return World(rng, _today, _new_id)


@cache
def _unseeded() -> Random:
    from random import SystemRandom

    return SystemRandom()


def _seeded(seed: int) -> Random:
    from random import Random

    return Random(seed)


def _today() -> str:
    return time.strftime("%Y-%m-%d")


def _new_id() -> str:
    return os.urandom(12).hex()


def terminal_locale() -> str:
    """By gettext's variables, in its order. A pipe has none: scripts depend on English."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return ""
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return locales.best(next(filter(None, values), "").split(":")) or locales.DEFAULT
