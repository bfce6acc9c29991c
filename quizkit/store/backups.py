"""Copies a SQLite database to a file and back. Every copy is verified before it gets its name."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from quizkit.errors import Refused, Unavailable
from quizkit.store import files, migrating, tables
from quizkit.store.connecting import connect
from quizkit.store.sqlite import SQLite

_SIDE_FILES = ("-wal", "-shm", "-journal")


@dataclass(frozen=True)
class Backup:
    path: Path  # the file that was written
    responses: int
    kept: Path | None = None  # where whatever it replaced now is


def back_up(target: str, file: Path, *, replace: bool = False) -> Backup:
    """The database is neither created nor upgraded, and may be in use."""
    database, backup = _in_a_file(target, "pg_dump"), _file(file)
    if backup.path in [database.beside(suffix) for suffix in ("", ".lock", ".queue.lock", *_SIDE_FILES)]:
        raise Refused(f"{file} is one of the database's own files. Give the backup another name.")
    if any(backup.beside(suffix).exists() for suffix in _SIDE_FILES):
        raise Refused(f"{file} has the log of a working database beside it. Give the backup another name.")
    if backup.path.exists() and not replace:
        raise Refused(f"{file} already exists. Give another name, or add --replace.")
    with _verified_copy(database, backup.path) as (draft, responses):
        files.publish(draft, backup.path)
    return Backup(backup.path, responses)


def restore(target: str, file: Path, *, replace: bool = False) -> Backup:
    """Nothing is deleted: the present database, however damaged, is renamed with its log."""
    database, backup = _in_a_file(target, "pg_restore"), _file(file)
    if backup.path == database.path:
        raise Refused(f"{file} is the database itself. Name a backup, or give --db another file to restore into.")
    with _verified_copy(backup, database.path) as (draft, responses), database.locked():
        if database.path.exists() and database.path.stat().st_size:
            if not replace:
                raise Refused(f"{database.name} already exists. Add --replace to set it aside and restore the backup.")
            require_unused(database)
            shutil.copymode(database.path, draft)
        # A log left in place would be replayed into the restored file, and corrupt it.
        present = [suffix for suffix in ("", *_SIDE_FILES) if database.beside(suffix).exists()]
        kept = files.dated(database.path, "replaced")
        for suffix in present:
            database.beside(suffix).rename(f"{kept}{suffix}")
        files.publish(draft, database.path)
    return Backup(database.path, responses, Path(f"{kept}{present[0]}") if present else None)


def require_course(database: SQLite) -> str:
    """The format of a database that has to be there already."""
    if not database.path.exists():
        raise Refused(f"{database.name} does not exist.")
    if (revision := migrating.revision(database)) is None:
        raise Refused(f"{database.name} is empty: it holds no course.")
    return revision


def require_unused(database: SQLite) -> None:
    """Every open connection to a WAL database holds a shared lock on it, even when idle."""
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


def _in_a_file(target: str, otherwise: str) -> SQLite:
    database = connect(target)
    if not isinstance(database, SQLite):
        raise Refused(f"This command is for SQLite. For PostgreSQL, use {otherwise}.")
    return _file(database.path)


def _file(path: Path) -> SQLite:
    database = SQLite(path.expanduser().resolve())
    if database.path.exists() and not database.path.is_file():
        raise Refused(f"{path} is {'a folder, ' * database.path.is_dir()}not a file.")
    return database


@contextmanager
def _verified_copy(source: SQLite, destination: Path) -> Iterator[tuple[Path, int]]:
    """A sound copy of `source` beside `destination`, and the number of responses in it."""
    current = require_course(source) == migrating.newest()
    with files.staged(destination) as draft:
        source.copy_to(draft)
        try:
            with SQLite(draft).peek() as connection:
                if problem := _problem(connection, current):
                    raise Refused(f"{source.name} is damaged ({problem}).")
                responses = connection.execute(sa.select(sa.func.count()).select_from(tables.responses)).scalar_one()
        except Unavailable as error:
            raise Refused(f"{source.name} is damaged ({error.__cause__}).") from error
        yield draft, responses


def _problem(connection: sa.Connection, current: bool) -> str | None:
    if (finding := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
        return str(finding).splitlines()[-1]
    if current and (missing := tables.metadata.tables.keys() - set(sa.inspect(connection).get_table_names())):
        return f"it has no table {min(missing)}"
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        return f"a row of {orphan.table} refers to a missing row of {orphan.parent}"
    return None
