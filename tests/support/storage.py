"""Ways to look at a database from outside, and to make trouble for it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from quizkit.store.connecting import connect
from quizkit.store.tables import metadata
from tests.support import missing
from tests.support.databases import POSTGRESQL

only_sqlite = pytest.mark.parametrize("target", ["sqlite"], indirect=True)
only_postgresql = pytest.mark.parametrize("target", [POSTGRESQL], indirect=True)


def contents(target):
    """Every row of every table."""
    with closing(connect(str(target))) as database, database.read() as connection:
        return {name: sorted(connection.execute(sa.select(table)), key=repr) for name, table in metadata.tables.items()}


def files_in(folder):
    """Each file's bytes, but for SQLite's shared memory, which holds no data."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file() and file.suffix != ".db-shm"}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def crash_after(path, script):
    """Commit `script` from a process that then dies, so that the changes are only in the log."""
    program = "import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.executescript(sys.argv[2]); os._exit(0)"
    subprocess.run([sys.executable, "-c", program, path, f"PRAGMA journal_mode=WAL; {script}"], check=True)
    assert Path(f"{path}-wal").stat().st_size


def bound_by_permissions():
    """What to put before a command so that file permissions apply to it, even under root."""
    if os.geteuid():
        return []
    return [shutil.which("setpriv") or missing("setpriv"), "--bounding-set=-dac_override", "--inh-caps=-dac_override"]


@contextmanager
def locked_by_another_program(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()
