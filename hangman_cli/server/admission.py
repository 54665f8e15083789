"""Lets visitors in only as fast as the process can serve them, so those who are in can play on.

Newcomers wait while the event loop is behind, and once the process has been working flat out for
some seconds, until it has time to spare again. Those who are returning wait only for each other.

Most of a newcomer's cost comes later, when they give their name and are dealt a round. So each
takes a promise out of the time in which the process has lately been idle, and gives it back with
their first line. A crowd that is slow to speak is thus let in only as fast as it can be served.
"""

import asyncio
import time
from collections import deque

TICK_SECONDS = 0.01
MOST_A_TICK, MOST_WHILE_BEHIND = 16, 2
BEHIND_SECONDS = 0.04  # A tick that comes this late shows that replies are queueing.
WORKING_SHARE = 0.75  # Of a processor. The rest is kept for the moments when a class acts at once.
SPRINT_SECONDS = 1.5  # How much work beyond that share a rush of arrivals may take.
DEBT_SECONDS = 0.25  # The most that must be made up after a rush, before the door opens again.
PROMISE_SECONDS = 0.0015  # What a sign-in and a first round take, with some to spare.
MOST_PROMISES = 60


class AdmissionControl:
    def __init__(self, patience_seconds: float) -> None:
        self._patience_seconds = patience_seconds
        self._returning: deque[tuple[float, asyncio.Future[bool]]] = deque()
        self._newcomers: deque[tuple[float, asyncio.Future[bool]]] = deque()
        self._places = MOST_A_TICK  # How many more may come in before the next tick.
        self._spare_seconds = SPRINT_SECONDS
        self._is_behind = False
        self._promises: float = MOST_PROMISES

    @property
    def _has_room_for_a_newcomer(self) -> bool:
        is_busy = self._is_behind or self._spare_seconds <= 0
        return not is_busy and self._places > 0 and self._promises >= 1

    @property
    def waiting(self) -> int:
        return len(self._returning) + len(self._newcomers)

    def lets_straight_in(self) -> bool:
        """Takes a place, if there is no need to wait for one."""
        if self.waiting or not self._has_room_for_a_newcomer:
            return False
        self._places -= 1
        self._promises -= 1
        return True

    def note_a_first_line(self) -> None:
        self._promises = min(MOST_PROMISES, self._promises + 1)

    async def wait(self, is_returning: bool) -> bool:
        """False if no place came in time."""
        let_in: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        queue = self._returning if is_returning else self._newcomers
        queue.append((time.monotonic() + self._patience_seconds, let_in))
        return await let_in

    async def run(self) -> None:
        moment, worked = time.monotonic(), time.process_time()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            before, worked_before = moment, worked
            moment, worked = time.monotonic(), time.process_time()
            self.tick(moment - before, worked - worked_before)

    def tick(self, seconds: float, working_seconds: float) -> None:
        self._is_behind = seconds > TICK_SECONDS + BEHIND_SECONDS
        # On a shared machine a process can fall behind while it gets only a little of a processor.
        at_most_one_processor = min(seconds, working_seconds)
        gained = -seconds if self._is_behind else WORKING_SHARE * seconds - at_most_one_processor
        spare = self._spare_seconds + gained
        self._spare_seconds = max(-DEBT_SECONDS, min(SPRINT_SECONDS, spare))
        self._places = MOST_WHILE_BEHIND if self._is_behind else MOST_A_TICK
        idle = 0 if self._is_behind else seconds - at_most_one_processor
        self._promises = min(MOST_PROMISES, self._promises + idle / PROMISE_SECONDS)
        self._let_some_in()
        for queue in (self._returning, self._newcomers):
            while queue and queue[0][0] <= time.monotonic():
                _tell(queue.popleft()[1], False)

    def _let_some_in(self) -> None:
        while self._returning and self._places > 0:
            self._places -= 1
            _tell(self._returning.popleft()[1], True)
        while self._newcomers and self._has_room_for_a_newcomer:
            self._places -= 1
            self._promises -= 1
            _tell(self._newcomers.popleft()[1], True)


def _tell(let_in: asyncio.Future[bool], answer: bool) -> None:
    if not let_in.done():  # It is cancelled if the server is stopping.
        let_in.set_result(answer)
