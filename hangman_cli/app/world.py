"""The real sources of chance, time and locale."""

import os
import sys
from random import Random, SystemRandom

from hangman_cli.game.controller.session import World
from hangman_cli.game.storage import clock
from hangman_cli.game.view import locales
from hangman_cli.terminal import keys, voice

_UNSEEDED = SystemRandom()


def real_world(seed: int | None = None) -> World:
    """Each world with a seed deals the same words. All the others share one source of chance."""
    rng = _UNSEEDED if seed is None else Random(seed)
    return World(rng, clock.now, clock.day_of, lambda: os.urandom(12).hex())


def shell_world(seed: int | None = None) -> World:
    return real_world(seed)._replace(
        locale=terminal_locale(),
        is_piped=is_piped(),
        has_keys=keys.AVAILABLE and not is_piped(),
        has_a_voice=lambda: not is_piped() and voice.is_installed(),
    )


def is_piped() -> bool:
    return not (sys.stdin.isatty() and sys.stdout.isatty())


def terminal_locale() -> str:
    """Goes by gettext's variables, in its order. A pipe gets English, which scripts depend on."""
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = "" if is_piped() else next(filter(None, values), "")
    return locales.best(wanted.split(":")) or locales.DEFAULT


def home_is_shared() -> bool:
    """Do strangers share this home? On Heroku every visitor of a browser terminal has the same."""
    return bool(os.environ.get("DYNO") or os.environ.get("HANGMAN_SHARED"))
