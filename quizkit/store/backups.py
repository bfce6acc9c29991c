"""Copies a SQLite database to a file and back. Every copy is verified before it gets its name."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from quizkit.errors import Refused, Unavailable
from quizkit.store import atomic_files, migrating, tables
from quizkit.store.connecting import connect
from quizkit.store.sqlite import SIDE_FILES, SQLite


@dataclass(frozen=True)
class Backup:
    path: Path  # the file that was written
    responses: int
    kept: Path | None = None  # where whatever it replaced now is


def back_up(target: str, file: Path, *, replace: bool = False) -> Backup:
    """Copy the database to `file`. It is neither created nor upgraded, and may be in use."""
    database, backup = _sqlite_only(target, "pg_dump"), _at_path(file)
    if backup.path in database.own_files():
        raise Refused(f"{file} is one of the database's own files. Give the backup another name.")
    if any(backup.beside(suffix).exists() for suffix in SIDE_FILES):
        raise Refused(f"{file} has the log of a working database beside it. Give the backup another name.")
    if backup.path.exists() and not replace:
        raise Refused(f"{file} already exists. Give another name, or add --replace.")
    with _verified_copy(database, backup.path) as (copy, responses):
        atomic_files.publish(copy, backup.path)
    return Backup(backup.path, responses)


def restore(target: str, file: Path, *, replace: bool = False) -> Backup:
    """Make a copy of `file` the database. The present one, however damaged, is renamed with its log, not deleted."""
    database, backup = _sqlite_only(target, "pg_restore"), _at_path(file)
    if backup.path == database.path:
        raise Refused(f"{file} is the database itself. Name a backup, or give --db another file to restore into.")
    with _verified_copy(backup, database.path) as (copy, responses), database.locked():
        if database.path.exists() and database.path.stat().st_size:
            if not replace:
                raise Refused(f"{database.name} already exists. Add --replace to set it aside and restore the backup.")
            require_unused(database)
            shutil.copymode(database.path, copy)
        # A log left in place would be replayed into the restored file, and corrupt it.
        present = [suffix for suffix in ("", *SIDE_FILES) if database.beside(suffix).exists()]
        kept = atomic_files.dated(database.path, "replaced")
        for suffix in present:
            database.beside(suffix).rename(f"{kept}{suffix}")
        atomic_files.publish(copy, database.path)
    return Backup(database.path, responses, Path(f"{kept}{present[0]}") if present else None)


def require_course(database: SQLite) -> str:
    """Refuses a database that is missing or empty. Returns its revision."""
    if not database.path.exists():
        raise Refused(f"{database.name} does not exist.")
    if (revision := migrating.revision(database)) is None:
        raise Refused(f"{database.name} is empty: it holds no course.")
    return revision


def require_unused(database: SQLite) -> None:
    """Refuses a database that is open elsewhere. In WAL mode, even an idle connection holds a shared lock on it."""
    try:
        with closing(sqlite3.connect(database.path, timeout=1, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        # Locks are taken before anything is read, so a file that proves damaged is not in use.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise Refused(f"{database.name} is in use. Stop the server first.") from error
        if isinstance(error, sqlite3.OperationalError):
            raise Refused(f"Cannot tell whether {database.name} is in use: {error}.") from error


def _sqlite_only(target: str, postgresql_tool: str) -> SQLite:
    database = connect(target)
    if not isinstance(database, SQLite):
        raise Refused(f"This command is for SQLite. For PostgreSQL, use {postgresql_tool}.")
    return _at_path(database.path)


def _at_path(path: Path) -> SQLite:
    database = SQLite(path.expanduser().resolve())
    if database.path.exists() and not database.path.is_file():
        raise Refused(f"{path} is a folder, not a file." if database.path.is_dir() else f"{path} is not a file.")
    return database


@contextmanager
def _verified_copy(source: SQLite, destination: Path) -> Iterator[tuple[Path, int]]:
    """A sound copy of `source` beside `destination`, and the number of responses in it."""
    current = require_course(source) == migrating.newest()
    with atomic_files.staged(destination) as copy:
        source.copy_to(copy)
        try:
            with SQLite(copy).peek() as connection:
                if problem := _problem(connection, current):
                    raise Refused(f"{source.name} is damaged ({problem}).")
                responses = connection.execute(sa.select(sa.func.count()).select_from(tables.responses)).scalar_one()
        except Unavailable as error:
            raise Refused(f"{source.name} is damaged ({error.__cause__}).") from error
        yield copy, responses


def _problem(connection: sa.Connection, current: bool) -> str | None:
    if (finding := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
        return str(finding).splitlines()[-1]
    if current and (missing := tables.metadata.tables.keys() - set(sa.inspect(connection).get_table_names())):
        return f"it has no table {min(missing)}"
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        return f"a row of {orphan.table} refers to a missing row of {orphan.parent}"
    return None
