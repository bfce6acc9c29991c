"""Holding many tasks in memory without stopping the process.

Python stops every thread for a full garbage collection, and again while it frees a list. With 100,000 tasks in hand,
either takes seconds, for which students' saves would wait.
"""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_USUAL = gc.get_threshold()
_NO_FULL_COLLECTIONS = (*_USUAL[:2], 2**30)
_lock = threading.Lock()
_holders: set[object] = set()


@contextmanager
def holding() -> Iterator[list[list[Any]]]:
    """Put off full collections. Add long lists to the one yielded: on leaving, each is freed an entry at a time."""
    held: list[list[Any]] = []
    with _lock:
        _holders.add(holder := object())
        gc.set_threshold(*_NO_FULL_COLLECTIONS)
    try:
        yield held
    finally:
        for entries in held:
            while entries:
                entries.pop()
        with _lock:
            _holders.remove(holder)
            if not _holders:
                gc.set_threshold(*_USUAL)
