"""Stops an author's code that never returns, on whichever thread it runs.

Signals reach only the main thread, so a watching thread has Python raise an exception in the one that overran. That
happens between two of Python's own steps: a single call that never returns, such as `9**9**9`, cannot be stopped.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from types import FrameType
from typing import TypeVar

from quizkit.answers import AuthorError
from quizkit.authoring.declared import in_exercise

T = TypeVar("T")

SECONDS = 5.0  # ten times what the audit allows
SECONDS_AGAIN = 1.0  # for code that has overrun before
_WALL_DIVISOR = 4  # time on the wall counts for a quarter, so that a busy machine passes
_POLL_SECONDS = 0.2
_REMEMBERED = 60  # seconds for which a call that overran fails at once
_UNSTOPPABLE = 30  # seconds for which a call must outlast its first interruption to count as stuck


class TooLong(AuthorError):
    """Its traceback leads to the line that was running."""


class _Overrun(BaseException):
    """Not an Exception, which the author's own code might catch."""


class TimeLimit:
    """The limit on one template, illustration or file."""

    def __init__(self, slack: float = 1) -> None:
        self.seconds = slack * SECONDS
        self._overran: dict[Hashable, tuple[float, BaseException]] = {}

    def run(self, work: Callable[[], T], key: Hashable) -> T:
        """What `work` returns. Equal keys mean the same work, so one that has just overrun is not run again."""
        until, overrun = self._overran.get(key, (0, _Overrun()))
        if until < time.monotonic():
            call = _Call(self)
            try:
                try:
                    _WATCH.begin(call)
                    return work()
                finally:
                    _WATCH.end(call)
            except _Overrun as raised:
                _WATCH.end(call)  # the overrun may have been raised inside the `end` above
                overrun, now = raised, time.monotonic()
            self.seconds = min(self.seconds, SECONDS_AGAIN)
            recent = {each: known for each, known in self._overran.items() if known[0] > now}
            self._overran = {**recent, key: (now + _REMEMBERED, overrun)}
        error = TooLong("it ran too long and was stopped; look for a loop that never ends", "slow")
        raise error.with_traceback(overrun.__traceback__)


def stuck() -> bool:
    """Whether a thread is lost in a call that cannot be stopped."""
    now = time.monotonic()
    return any(call.interrupted_at and now - call.interrupted_at > _UNSTOPPABLE for call in _WATCH.calls())


@dataclass(eq=False)
class _Call:
    limit: TimeLimit
    thread: int = field(default_factory=threading.get_ident)
    cpu: float = field(default_factory=time.process_time)  # no portable clock gives another thread's own
    wall: float = field(default_factory=time.monotonic)
    interrupted_at: float = 0  # the first time

    @property
    def overdue(self) -> bool:
        waited = time.monotonic() - self.wall
        return max(min(time.process_time() - self.cpu, waited), waited / _WALL_DIVISOR) > self.limit.seconds


class _Watch:
    """The calls under way, and the one thread that interrupts those that are overdue."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._calls: set[_Call] = set()
        self._thread = threading.Thread(target=self._poll, name="time limits", daemon=True)

    def begin(self, call: _Call) -> None:
        with self._lock:
            self._calls.add(call)
            if self._thread.ident is None:
                self._thread.start()

    def end(self, call: _Call) -> None:
        with self._lock:
            self._calls.discard(call)

    def calls(self) -> list[_Call]:
        with self._lock:
            return list(self._calls)

    def _poll(self) -> None:
        pause = threading.Event()
        while not pause.wait(_POLL_SECONDS):
            with self._lock:  # so that no call is interrupted once it has ended
                for call in self._calls:
                    if _importing(sys._current_frames().get(call.thread)):
                        call.cpu, call.wall = time.process_time(), time.monotonic()
                    elif call.overdue:
                        call.interrupted_at = call.interrupted_at or time.monotonic()
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            ctypes.c_ulong(call.thread), ctypes.py_object(_Overrun)
                        )


_WATCH = _Watch()


def _importing(frame: FrameType | None) -> bool:
    """A library's first import is slow, and one that was interrupted would stay half loaded."""
    while frame and not in_exercise(frame) and frame.f_code is not TimeLimit.run.__code__:
        if frame.f_code.co_name == "_find_and_load":
            return True
        frame = frame.f_back
    return False
