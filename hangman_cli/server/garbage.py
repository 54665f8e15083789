"""Chooses when to collect garbage. A collection walks every visitor's game, and holds them all up.

Nearly everything is freed by its reference count. What is not is left by closed connections, so a
busy server collects only once as many have closed as are open: never for a crowd that is arriving
or being turned away.
"""

import asyncio
import gc
import time

from hangman_cli.server.visits import Visits

LOOK_SECONDS = 10
QUIET = 0.1  # The share of a processor below which few visitors would notice.
WORTH_IT, TOO_MANY = 50_000, 1_500_000  # Objects gained since the last collection.
FEWEST_CLOSED = 100


async def collect(visits: Visits) -> None:
    gc.freeze()
    gc.disable()
    closed_before = 0
    while True:
        spent = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        is_quiet = time.process_time() - spent < QUIET * LOOK_SECONDS
        turned_over = visits.closed - closed_before >= max(FEWEST_CLOSED, len(visits.present))
        if turned_over or gc.get_count()[0] > (WORTH_IT if is_quiet else TOO_MANY):
            gc.collect()
            closed_before = visits.closed
