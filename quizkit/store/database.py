"""Opens a database and hands out its transactions."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import postgresql, sqlite

from quizkit.errors import Refused, Unavailable
from quizkit.store import file_lock, prepared
from quizkit.store.spare import Spare

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # a command words its own failure; only the server keeps a log

WAIT_SECONDS = 20  # for our own writers to take their turns
OUTSIDER_SECONDS = 5  # for another program to let go of a SQLite file
CONNECTIONS = 10  # to PostgreSQL from one process; by default a server allows 97 in all

# Stands for the person in a write that signs someone in, up or out. These wait for each other, and for no one's save.
AT_THE_DOOR = 0

_SCRUB_TRIES, _SCRUB_SECONDS = 10, 0.2
PAUSE_SECONDS = 0.01  # between a long job's looks at whether anyone is waiting
MOST_PAUSES = 100  # before it takes its turn like anyone else

T = TypeVar("T")

_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError, sqlite3.OperationalError)
_NO_PRIVILEGE = "42501"


class Database:
    """Reads see one consistent moment. Writes that could touch the same rows take turns."""

    def __init__(self, url: sa.URL, engine: sa.Engine) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)  # a query can hold a password too
        self.engine = engine
        self._write_failed = False

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with self.outages(), self._reading() as connection:
            yield connection

    def first(self, query: sa.Executable, values: Mapping[str, object]) -> sa.Row[*tuple[Any, ...]] | None:
        """One row of one query, which needs no transaction."""
        with self.outages(), self._glancing() as connection:
            return next(iter(prepared.run(connection, query, values)), None)

    @contextmanager
    def write(self, person: int | None = None) -> Iterator[sa.Connection]:
        """A transaction, committed durably on leaving. Name the `person` when it changes only that person's rows."""
        try:
            with self.outages(), self._writing(person) as connection:
                yield connection
        except Unavailable:
            self._write_failed = True
            raise

    @contextmanager
    def erase(self) -> Iterator[sa.Connection]:
        """A write whose deletions must not linger in the database's files."""
        with self.write() as connection:
            yield connection
        self.scrub()

    def scrub(self) -> None:
        """Clear away old copies of rows. PostgreSQL does so by itself, when it vacuums and reuses its log."""

    def batch(self) -> AbstractContextManager[sa.Connection]:
        """One of a long job's many short writes. Whoever is waiting to write goes first."""
        self._make_way()
        return self.write()

    def healthy(self) -> bool:
        """Whether it can be read and, if a write has failed, whether it can be written again."""
        try:
            with self.read() as connection:
                connection.exec_driver_sql("SELECT 1 FROM people LIMIT 1")
            if self._write_failed:
                with self.write() as connection:
                    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
                self._write_failed = False
        except Unavailable:
            return False
        return True

    def close(self) -> None:
        self.engine.dispose()

    def _make_way(self) -> None:
        """PostgreSQL has nothing to do, because it grants a lock in order of asking."""

    def _glancing(self) -> AbstractContextManager[sa.Connection]:
        return self.engine.connect()

    def _reading(self) -> AbstractContextManager[sa.Connection]:
        raise NotImplementedError

    def _writing(self, person: int | None) -> AbstractContextManager[sa.Connection]:
        raise NotImplementedError

    @contextmanager
    def outages(self) -> Iterator[None]:
        """Turn the database's own troubles, as against a fault in our SQL, into `Unavailable`."""
        try:
            yield
        except (exc.SQLAlchemyError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            if isinstance(error, _OUTAGES) or damaged(cause) or getattr(cause, "sqlstate", "") == _NO_PRIVILEGE:
                raise self._unavailable(str(cause)) from cause
            raise

    def _unavailable(self, cause: str) -> Unavailable:
        cause = cause.strip().partition("\n")[0].rstrip(".")
        log.error("The database %s is unavailable: %s", self.name, cause)
        brief = cause.rpartition(" failed: ")[2].removeprefix("FATAL:").strip()  # students need not see its address
        return Unavailable(f"The database is unavailable: {brief}.")


class SQLite(Database):
    """Before 3.51.3, a write and a checkpoint that overlap can corrupt a WAL database.

    So readers cannot write, and every write, with the checkpoint that its commit may run, holds one cross-process lock.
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
        self._queue_file = self.beside(".queue.lock")  # held while waiting for the other
        self._inode: int | None = None

    @contextmanager
    def locked(self) -> Iterator[None]:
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
        # On closing, an ordinary connection would merge a log that it found, and a read-only one leave a log it made.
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
        """Neither lock is fair: whoever lets go of one and asks again at once nearly always gets it back."""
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

    def _glancing(self) -> AbstractContextManager[sa.Connection]:
        return self._readers.transaction()

    def _reading(self) -> AbstractContextManager[sa.Connection]:
        self._check_in_place()
        return self._readers.transaction()

    @contextmanager
    def _writing(self, person: int | None) -> Iterator[sa.Connection]:
        self._check_in_place()
        with self.locked(), self._writers.transaction() as connection:
            yield connection


class PostgreSQL(Database):
    """Different people's writes run side by side; a write that names nobody runs alone."""

    def __init__(self, url: sa.URL) -> None:
        driven = url.set(drivername="postgresql+psycopg")
        options = {"connect_timeout": 5, "client_encoding": "utf8"}
        try:
            engine = sa.create_engine(
                driven,
                # Under a stricter default, a writer would go on seeing the data as it was before it got its lock.
                isolation_level="READ COMMITTED",
                hide_parameters=True,
                pool_pre_ping=True,
                pool_size=CONNECTIONS,
                max_overflow=0,
                connect_args=options,
            )
        except ImportError as error:
            raise Refused("PostgreSQL needs its driver: install quizkit with the postgres extra.") from error
        super().__init__(url, engine)
        self._reader = engine.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)

    def _reading(self) -> AbstractContextManager[sa.Connection]:
        return self._reader.connect()

    @contextmanager
    def _writing(self, person: int | None) -> Iterator[sa.Connection]:
        locks = "pg_advisory_xact_lock(0, 0)"
        if person is not None:
            locks = f"pg_advisory_xact_lock_shared(0, 0), pg_advisory_xact_lock(1, {person:d})"
        with self.engine.begin() as connection:
            # After a read, SQLAlchemy leaves the driver insisting on READ WRITE, which a standby takes as bad SQL.
            driver: Any = connection.connection.driver_connection
            driver.read_only = None
            connection.exec_driver_sql(f"SELECT set_config('lock_timeout', '{WAIT_SECONDS}s', true), {locks}")
            yield connection


def connect(target: str) -> Database:
    """The database at a file path or URL, as it stands. `migrating.open_database` also brings it up to date."""
    if "://" not in target:
        return SQLite(Path(target).expanduser().resolve())
    try:
        url = sa.make_url(target)
    except (exc.ArgumentError, ValueError) as error:
        raise Refused("The database URL cannot be read. Use a file path or postgresql://user@host/name.") from error
    if "@" in (url.host or "") + (url.database or "") and url.password:  # the rest of the password would be printed
        raise Refused("The database URL cannot be read. Write an @ in its password as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return PostgreSQL(url)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return connect(str(url.database))
    raise Refused("The database must be a SQLite file or a PostgreSQL server.")


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))


def damaged(cause: BaseException | None) -> bool:
    """Python raises the bare class for a SQLite file that is corrupt or is no database."""
    return type(cause) is sqlite3.DatabaseError


def also_as(connection: sa.Connection, *people: int) -> None:
    """In a write at the door, take these people's turns too. Their own writes never wait for the door in turn."""
    for person in people if connection.dialect.name == "postgresql" else ():
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock(1, {person:d})")


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _sqlite_engine(url: sa.URL, *pragmas: str, **pool: object) -> sa.Engine:
    options = {"isolation_level": None, "timeout": OUTSIDER_SECONDS, "check_same_thread": False}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=options, **pool)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine
