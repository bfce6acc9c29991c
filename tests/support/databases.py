"""A fresh database for a test: a SQLite file, and a database in a PostgreSQL server that the tests start."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import sqlalchemy as sa

from quizkit.store.connecting import connect
from quizkit.store.migrating import open_database
from tests.support import free_port, missing

POSTGRESQL = pytest.param("postgresql", marks=pytest.mark.slow)
KINDS = ["sqlite", POSTGRESQL]

_DIALECTS, _COMPILED = {}, {}


def reopened(target):
    """A migrated database that reuses the SQL compiled for earlier tests. Compiling is half of a small test's time."""
    database = connect(target)
    assert database.healthy()  # a dialect learns its server's version on its first connection
    for engine in (each for each in vars(database).values() if isinstance(each, sa.Engine)):
        engine.dialect = _DIALECTS.setdefault(engine.name, engine.dialect)
        engine.update_execution_options(compiled_cache=_COMPILED)
    database.close()  # that connection has the dialect that it began with
    return database


class Postgres:
    """A throw-away server on loopback."""

    def __init__(self):
        found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
        if not found[0]:
            missing("PostgreSQL")
        self.bin = Path(found[0]).resolve().parent
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="quizkit-postgres-")), free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._names = itertools.count()
        self._run("initdb", "--auth=trust", "--username=quizkit", "--encoding=UTF8", "--locale=C", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "log"), "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://quizkit@127.0.0.1:{self.port}/{name}"

    def create(self, like="template0"):
        """The URL of a new database, empty unless it is `like` another."""
        import psycopg

        name = f"test_{next(self._names)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.bin / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, capture_output=True, user=self.user, cwd=self.folder)


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    server.start()
    yield server
    server.stop()
    shutil.rmtree(server.folder)


@pytest.fixture(scope="session")
def migrated_postgresql(postgres):
    url = postgres.create()
    open_database(url).close()
    return url


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "quizkit.db"
    open_database(str(path)).close()
    return path


@pytest.fixture(params=KINDS)
def empty_target(request, tmp_path):
    """Where a database does not hold any table yet, on each kind of database."""
    return str(tmp_path / "new.db") if request.param == "sqlite" else request.getfixturevalue("postgres").create()


@pytest.fixture(params=KINDS)
def target(request, tmp_path):
    """The path or URL of a database with its tables, on each kind of database."""
    return copied(request, request.getfixturevalue(f"migrated_{request.param}"), tmp_path)


def copied(request, original, folder):
    """The path or URL of a copy of a database that nobody has open."""
    if "://" not in str(original):
        return str(shutil.copy(original, folder / "quizkit.db"))
    return request.getfixturevalue("postgres").create(like=original.rpartition("/")[2])
