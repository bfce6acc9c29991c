"""A lock between processes. It uses filelock's functions, since its class costs as much as a small write."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

_POLL_SECONDS = 0.002


@contextmanager
def held(path: Path, seconds: float) -> Iterator[None]:
    """Raises TimeoutError if it cannot be had within `seconds`. A process that dies lets go of it."""
    descriptor, give_up = os.open(path, os.O_RDWR | os.O_CREAT, 0o644), time.monotonic() + seconds
    try:
        while not filelock.lock_descriptor(descriptor, blocking=False):
            if time.monotonic() >= give_up:
                raise TimeoutError
            time.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            filelock.unlock_descriptor(descriptor)
    finally:
        os.close(descriptor)
