"""The real sources of chance and time."""

from __future__ import annotations

import os
import time
from functools import cache
from typing import TYPE_CHECKING

from hangman_cli.controller.session import World

if TYPE_CHECKING:
    from random import Random


def real_world(seed: int | None = None) -> World:
    @cache
    def rng() -> Random:
        import random

        return random.SystemRandom() if seed is None else random.Random(seed)

    return World(rng, lambda: time.strftime("%Y-%m-%d"), lambda: os.urandom(12).hex())
