"""Creates or upgrades a database on first use, and refuses one that is not ours to change."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from quizkit import bundled
from quizkit.errors import Refused, Unavailable
from quizkit.store import atomic_files
from quizkit.store.connecting import connect
from quizkit.store.database import Database, damaged
from quizkit.store.sqlite import SQLite

MIGRATIONS = bundled.ROOT / "migrations"

_IN_EVERY_RELEASE = {"alembic_version", "people", "responses", "variants"}
_SMALLEST_PAGE = 512


def open_database(target: str, migrations: Path = MIGRATIONS) -> Database:
    database = connect(target)
    try:
        upgrade(database, migrations)
    except BaseException:
        database.close()
        raise
    return database


def upgrade(database: Database, migrations: Path = MIGRATIONS) -> None:
    head = newest(migrations)
    if revision(database, migrations) == head and not _needs_wal(database):
        return
    with _alone(database) as connection:
        # Read again under the lock: another process may have started at the same moment.
        current = _revision(connection, database.name, migrations)
        config = configured(connection, migrations)
        if not isinstance(database, SQLite) or current in (None, head):
            command.upgrade(config, "head")
            return
        # The copy is named just before the commit, so a service that retries a failing upgrade cannot fill the disk.
        with atomic_files.staged(database.path) as before:
            database.copy_to(before)
            command.upgrade(config, "head")
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Refused(f"Upgrading {database.name} would break its references, so it was left as it was.")
            atomic_files.publish(before, atomic_files.dated(database.path, f"backup-{current}"))


def configured(connection: sa.Connection, migrations: Path) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    return config


def newest(migrations: Path = MIGRATIONS) -> str | None:
    return ScriptDirectory(migrations).get_current_head()


def revision(database: Database, migrations: Path = MIGRATIONS) -> str | None:
    """The format that `database` is in, or None if it is empty. Changes nothing."""
    if not isinstance(database, SQLite):
        with database.read() as connection:
            if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
                raise Refused(f"{database.name} is encoded in {encoding}. Create it with the encoding UTF8.")
            return _revision(connection, database.name, migrations)
    if not database.path.parent.is_dir():
        raise Refused(f"The folder for the database, {database.path.parent}, does not exist.")
    if database.path.is_dir():
        raise Refused(f"{database.name} is a folder, not a database.")
    if not (size := database.path.stat().st_size if database.path.exists() else 0):
        return None
    # SQLite takes a file of one byte for an empty one, and pads a last page that was cut short.
    if size < _SMALLEST_PAGE or (size % _SMALLEST_PAGE and not database.beside("-wal").exists()):
        raise Refused(f"{database.name} is not a database, or is damaged (it is not made of whole pages).")
    try:
        with database.peek() as connection:
            return _revision(connection, database.name, migrations)
    except Unavailable as error:
        if damaged(error.__cause__):
            raise Refused(f"{database.name} is not a database, or is damaged ({error.__cause__}).") from error
        raise Unavailable(f"{database.name} cannot be opened: {error.__cause__}.") from error


def _revision(connection: sa.Connection, name: str, migrations: Path) -> str | None:
    inspector = sa.inspect(connection)
    if not (tables := {*inspector.get_table_names(), *inspector.get_view_names()}):
        return None
    current = MigrationContext.configure(connection).get_current_heads() if tables >= _IN_EVERY_RELEASE else ()
    if not current:
        raise Refused(f"{name} holds another program's tables. Give quizkit a database of its own.")
    if not set(current) <= {script.revision for script in ScriptDirectory(migrations).walk_revisions()}:
        raise Refused(f"{name} was written by a newer release of quizkit. Upgrade quizkit to open it.")
    return current[0]


def _needs_wal(database: Database) -> bool:
    """Whether it is SQLite and not yet in WAL mode, like a restored backup, which is made as a single file."""
    if not isinstance(database, SQLite):
        return False
    with database.read() as connection:
        return bool(connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal")


@contextmanager
def _alone(database: Database) -> Iterator[sa.Connection]:
    """A transaction in which to change the tables, with every other writer kept out."""
    if not isinstance(database, SQLite):
        with database.write() as connection:
            yield connection
        return
    with database.outages(), database.locked(), database.writer.connect() as connection:
        connection.detach()  # so that its settings never serve an ordinary write
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        # With foreign keys on, rebuilding a table would cascade into its children.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        connection.commit()
