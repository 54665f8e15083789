"""The real sources of chance, time and locale."""

from __future__ import annotations

import os
import sys
import time
from functools import cache
from typing import TYPE_CHECKING

from hangman_cli.controller.session import World
from hangman_cli.view import locales

if TYPE_CHECKING:
    from random import Random


def real_world(seed: int | None = None) -> World:
    @cache
    def rng() -> Random:
        import random

        return random.SystemRandom() if seed is None else random.Random(seed)

    return World(rng, lambda: time.strftime("%Y-%m-%d"), lambda: os.urandom(12).hex())


def terminal_locale() -> str:
    """By gettext's variables, in its order. A pipe has none: scripts depend on English."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return ""
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return locales.best(next(filter(None, values), "").split(":")) or locales.DEFAULT
