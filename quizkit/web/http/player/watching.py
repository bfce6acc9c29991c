"""Phones that wait for a round to move. They share one poll of the database, so a waiting phone costs nothing."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from quizkit.course.live import running
from quizkit.errors import Unavailable
from quizkit.web.shell.server import campus

POLL_SECONDS = 0.25
HOLD_SECONDS = 10  # short, because a server that is told to stop waits for the requests that it holds

# Never in a queue behind the hall's own requests.
POLLER = ThreadPoolExecutor(1, "round-poller")


class Watch:
    """Used from the event loop alone."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[int | None], tuple[str, int]] = {}
        self._polling: asyncio.Task[None] | None = None

    async def past(self, code: str, step: int) -> int | None:
        """The code's step once it is past `step`, or `step` itself after a while. None if the code has gone."""
        moved: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self._waiting[moved] = code, step
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        try:
            return await asyncio.wait_for(moved, HOLD_SECONDS)
        except TimeoutError:
            return step
        finally:
            del self._waiting[moved]

    async def _poll(self) -> None:
        while self._waiting:
            waiting = list(self._waiting.items())  # a phone that comes later may have a code that this poll misses
            try:
                steps = await asyncio.get_running_loop().run_in_executor(POLLER, running.steps, campus())
            except Unavailable:
                await asyncio.sleep(1)  # logged where it arose
                continue
            for moved, (code, seen) in waiting:
                if not moved.done() and (code not in steps or steps[code] > seen):
                    moved.set_result(steps.get(code))
            await asyncio.sleep(POLL_SECONDS)
