"""Puts a SQLite file in place whole or not at all, and durably."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from quizkit.errors import Refused
from quizkit.store.sqlite import SIDE_FILES


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """An empty file beside `target` that only its owner can read. It is gone on leaving, unless `publish` moved it."""
    try:
        handle, name = tempfile.mkstemp(prefix=f"{target.name}.", suffix=".partial", dir=target.parent)
    except OSError as error:
        raise Refused(f"Cannot write in {target.parent}: {error.strerror}.") from error
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in ("", *SIDE_FILES):
            Path(name + suffix).unlink(missing_ok=True)


def publish(staged_file: Path, target: Path) -> None:
    """Rename a file that SQLite has already flushed."""
    staged_file.replace(target)
    if os.name == "posix":  # the new name is durable only once its folder is flushed
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def dated(path: Path, label: str) -> Path:
    """An unused name beside `path`, such as quizkit.db.replaced-20270301T120000."""
    stem = f"{path}.{label}-{datetime.now(UTC):%Y%m%dT%H%M%S}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(Path(name) for name in names if not (Path(name).exists() or Path(f"{name}-wal").exists()))
