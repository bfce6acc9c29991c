"""The transactions that a database hands out, whether it is SQLite or PostgreSQL."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import postgresql, sqlite

from quizkit.errors import Unavailable
from quizkit.store import prepared

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # a command words its own failure; only the server keeps a log

WAIT_SECONDS = 20  # for our own writers to take their turns

# Stands for the person in a write that signs someone in, up or out. These wait for each other, and for no one's save.
AT_THE_DOOR = 0

T = TypeVar("T")

_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError, sqlite3.OperationalError)
_NO_PRIVILEGE = "42501"  # PostgreSQL's code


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
        with self.outages(), self._reading_once() as connection:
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
        """Let waiting writers go first. PostgreSQL does so by itself, because it grants a lock in order of asking."""

    def _reading_once(self) -> AbstractContextManager[sa.Connection]:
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


def batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))


def damaged(cause: BaseException | None) -> bool:
    """Python raises the bare class for a SQLite file that is corrupt or is no database."""
    return type(cause) is sqlite3.DatabaseError


def also_as(connection: sa.Connection, *people: int) -> None:
    """In a write `AT_THE_DOOR`, take these people's locks too.

    It cannot deadlock, because their own writes never wait for the door's lock.
    """
    for person in people if connection.dialect.name == "postgresql" else ():
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock(1, {person:d})")


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
