"""Chooses when to collect garbage. A collection walks every visitor's game, and holds them all up.

Nearly everything is freed by its reference count, so there is seldom any hurry.
"""

import asyncio
import gc
import time

LOOK_SECONDS = 10
LONGEST_WAIT = 600  # seconds
QUIET = 0.1  # The share of a processor below which few visitors would notice.
WORTH_IT, TOO_MANY = 50_000, 1_500_000  # Objects gained since the last collection.


async def collect_when_quiet() -> None:
    gc.freeze()
    gc.disable()
    collected_at = time.monotonic()
    while True:
        spent = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        is_quiet = time.process_time() - spent < QUIET * LOOK_SECONDS
        gained, waited = gc.get_count()[0], time.monotonic() - collected_at
        if gained > (WORTH_IT if is_quiet else TOO_MANY) or waited > LONGEST_WAIT:
            gc.collect()
            collected_at = time.monotonic()
