"""Both ends of a child process that runs authors' code, and exchanges pickled messages with its parent.

Not multiprocessing, which would run the parent's main script again: in the server, that is the app.
"""

import os
import pickle
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any


def command(module: str) -> list[str]:
    """The command line that calls the `main` of a module in a new process."""
    return [sys.executable, "-P", "-c", f"from {module} import main; main()"]


def environment() -> dict[str, str]:
    """Under this, the child imports the same code as its parent."""
    return {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"}


def messages(stream: IO[bytes]) -> Iterator[Any]:
    """Each message until the other end closes or dies."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(stream)


class Parent:
    """The child's end. It takes over standard input and output, so that a stray print() or input() does no harm."""

    def __init__(self) -> None:
        self.requests = messages(os.fdopen(os.dup(0), "rb"))
        self._replies = os.fdopen(os.dup(1), "wb")
        self._sending = threading.Lock()
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)

    def send(self, message: object) -> None:
        with self._sending:
            self._replies.write(pickle.dumps(message))
            self._replies.flush()
