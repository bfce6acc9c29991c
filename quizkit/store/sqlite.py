"""A course in one SQLite file."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from quizkit.errors import Refused
from quizkit.store import file_lock
from quizkit.store.database import WAIT_SECONDS, Database, log
from quizkit.store.spare import Spare

SIDE_FILES = ("-wal", "-shm", "-journal")  # the suffixes of what SQLite keeps beside a database
OUTSIDER_SECONDS = 5  # for another program to let go of a SQLite file
PAUSE_SECONDS = 0.01  # between a long job's looks at whether anyone is waiting
MOST_PAUSES = 100  # before it takes its turn like anyone else

_SCRUB_TRIES, _SCRUB_SECONDS = 10, 0.2


class SQLite(Database):
    """Readers cannot write, and every write, with the checkpoint that its commit may run, holds one cross-process lock.

    That is because before SQLite 3.51.3, a write and a checkpoint that overlap can corrupt a WAL database.
    """

    def __init__(self, path: Path) -> None:
        url = sa.URL.create("sqlite", database=str(path))
        super().__init__(url, _sqlite_engine(url, "query_only=ON", pool_size=16, max_overflow=-1))
        self.name, self.path = str(path), path
        self.writer = _sqlite_engine(url, "foreign_keys=ON", "synchronous=FULL", "secure_delete=ON", pool_size=1)
        self._readers = Spare(self.engine, "BEGIN")
        # The driver's own transactions lose updates, and a plain BEGIN fails when it must become a write.
        self._writers = Spare(self.writer, "BEGIN IMMEDIATE")
        self._turn = threading.Lock()  # threads queue here, so that only one in a process polls the file lock
        self._lock_file = self.beside(".lock")
        self._queue_file = self.beside(".queue.lock")  # held while waiting for that lock, so that long jobs can tell
        self._inode: int | None = None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep out every other writer, in this process and in others."""
        if not self._turn.acquire(timeout=WAIT_SECONDS):
            raise self._unavailable("it is busy")
        with ExitStack() as holding:
            holding.callback(self._turn.release)
            try:
                self._take_file_lock(holding)
            except OSError as error:
                cause = f"its lock file cannot be written ({error.strerror})" if error.strerror else "it is busy"
                raise self._unavailable(cause) from error
            yield

    @contextmanager
    def peek(self) -> Iterator[sa.Connection]:
        """A read that leaves the files as they are."""
        # On closing, an ordinary connection merges any log that it found. A read-only one leaves a new log behind.
        mode = "ro" if self.beside("-wal").exists() else "rw"
        url = sa.URL.create("sqlite", database=self.path.as_uri(), query={"mode": mode, "uri": "true"})
        with self.outages(), _sqlite_engine(url, "query_only=ON", poolclass=sa.NullPool).connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    def copy_to(self, target: Path) -> None:
        """Write a consistent copy, as one file, while others go on writing."""
        with self.peek() as connection, closing(sqlite3.connect(target)) as copy:
            connection.exec_driver_sql("SELECT count(*) FROM sqlite_master")  # else a locked file is retried for ever
            source: Any = connection.connection.driver_connection
            try:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            except sqlite3.OperationalError as error:
                raise Refused(f"{self.name} could not be copied into {target.parent}: {error}.") from error

    def scrub(self) -> None:
        """Empty the log. A long read can prevent that, and each try is brief because it holds up every write."""
        for _ in range(_SCRUB_TRIES):
            with (
                self.outages(),
                self.locked(),
                closing(sqlite3.connect(f"{self.path.as_uri()}?mode=rw", _SCRUB_SECONDS, uri=True)) as connection,
            ):
                busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                return
            time.sleep(_SCRUB_SECONDS)
        log.warning("%s-wal could not be emptied during a long read. The server tries again each hour.", self.name)

    def beside(self, suffix: str) -> Path:
        return Path(f"{self.path}{suffix}")

    def own_files(self) -> list[Path]:
        return [self.path, self._lock_file, self._queue_file, *map(self.beside, SIDE_FILES)]

    def close(self) -> None:
        self._readers.close()
        self._writers.close()

    def _take_file_lock(self, holding: ExitStack) -> None:
        try:
            holding.enter_context(file_lock.held(self._lock_file, 0))
        except TimeoutError:
            give_up = time.monotonic() + WAIT_SECONDS
            with file_lock.held(self._queue_file, WAIT_SECONDS):
                holding.enter_context(file_lock.held(self._lock_file, give_up - time.monotonic()))

    def _make_way(self) -> None:
        """Wait for others to finish. Neither lock is fair: a job that asked again at once would nearly always win."""
        for _ in range(MOST_PAUSES):
            time.sleep(PAUSE_SECONDS)
            if self._idle():
                return

    def _idle(self) -> bool:
        """Whether nobody is writing or waiting to, in this process or any other."""
        if not self._turn.acquire(blocking=False):
            return False
        try:
            with file_lock.held(self._queue_file, 0), file_lock.held(self._lock_file, 0):
                return True
        except OSError:
            return False
        finally:
            self._turn.release()

    def _check_in_place(self) -> None:
        """SQLite would go on writing to a deleted file, and every answer would vanish when the server stopped."""
        try:
            inode = self.path.stat().st_ino
        except OSError as error:
            raise self._unavailable(f"its file cannot be reached ({error.strerror})") from error
        if self._inode not in (None, inode):
            raise self._unavailable("its file was replaced, so quizkit must be restarted")
        self._inode = inode

    def _reading_once(self) -> AbstractContextManager[sa.Connection]:
        return self._readers.transaction()

    def _reading(self) -> AbstractContextManager[sa.Connection]:
        self._check_in_place()
        return self._readers.transaction()

    @contextmanager
    def _writing(self, person: int | None) -> Iterator[sa.Connection]:
        self._check_in_place()
        with self.locked(), self._writers.transaction() as connection:
            yield connection


def _sqlite_engine(url: sa.URL, *pragmas: str, **pool: object) -> sa.Engine:
    options = {"isolation_level": None, "timeout": OUTSIDER_SECONDS, "check_same_thread": False}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=options, **pool)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine
