"""Lets only a few page runs work at once, in the order that they came.

Streamlit starts a thread for every click. When a whole hall hands in, hundreds would share the interpreter with the one
thread that sends the replies, and nobody would hear anything until everybody was done.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Turns:
    """A run that outlasts `seconds`, such as a report or a wait for the database, goes on but holds nobody up."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self._at_once, self._seconds = at_once, seconds
        self._door = threading.Lock()
        self._ended = threading.Condition()
        self._lapses: dict[object, float] = {}

    def _has_room(self) -> bool:
        now = time.monotonic()
        return sum(lapse > now for lapse in self._lapses.values()) < self._at_once

    @contextmanager
    def take(self) -> Iterator[None]:
        turn = object()
        with self._door, self._ended:  # the door keeps the queue, so that an ending wakes only its head
            while not self._has_room():
                now = time.monotonic()
                self._ended.wait(min((lapse for lapse in self._lapses.values() if lapse > now), default=now) - now)
            self._lapses[turn] = time.monotonic() + self._seconds
        try:
            yield
        finally:
            with self._ended:
                del self._lapses[turn]
                self._ended.notify()
