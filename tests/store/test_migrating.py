import multiprocessing
import runpy
import shutil
import signal
import sqlite3
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from quizkit.errors import Refused
from quizkit.store import tables
from quizkit.store.columns import Moment
from quizkit.store.connecting import connect
from quizkit.store.migrating import MIGRATIONS, newest, open_database, revision
from tests.support.storage import contents, crash_after, files_in, only_postgresql, only_sqlite, run_sql

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["quizkit.store.migrating", "psycopg", "pytest"])

REBUILD = """
with op.batch_alter_table("tasks", recreate="auto" if op.get_bind().dialect.name != "sqlite" else "always") as batch:
    batch.add_column(sa.Column("note", sa.Text()))
"""


@pytest.fixture
def next_release(tmp_path_factory):
    """Gives the migrations of a release with one more revision, whose code is `body`."""

    def next_release(body=None):
        folder = shutil.copytree(MIGRATIONS, tmp_path_factory.mktemp("release") / "migrations")
        if body:
            (folder / "versions" / "next.py").write_text(
                "import os, signal\nimport sqlalchemy as sa\nfrom alembic import op\n"
                f"revision, down_revision = 'next', {newest()!r}\ndef upgrade():\n    " + body.replace("\n", "\n    ")
            )
        return folder

    return next_release


@pytest.fixture
def answered(school, target):
    school.practise(school.ana, "add", "mistake", "right")
    school.campus.db.close()
    return contents(target)


def format_of(target, migrations=MIGRATIONS):
    with closing(connect(str(target))) as database:
        return revision(database, migrations)


def drift(target):
    with closing(connect(target)) as database, database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, tables.metadata)


def test_the_migrations_give_the_tables_that_the_code_declares(empty_target):
    open_database(empty_target).close()
    assert drift(empty_target) == []


@only_sqlite
def test_what_alembic_does_not_compare_agrees_too(target, tmp_path):
    def described(path):
        with closing(sqlite3.connect(path)) as connection:
            rows = connection.execute("SELECT type, name, sql FROM sqlite_master WHERE tbl_name != 'alembic_version'")
            found = {name: sql if kind == "index" else "AUTOINCREMENT" in sql for kind, name, sql in rows if sql}
            keys = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
            return {name: (each, connection.execute(keys, [name]).fetchall()) for name, each in found.items()}

    tables.metadata.create_all(sa.create_engine(f"sqlite:///{tmp_path}/declared.db", poolclass=sa.NullPool))
    assert described(target) == described(tmp_path / "declared.db")


def test_a_drafted_revision_removes_the_drift(next_release, tmp_path):
    migrations, target = next_release(), str(tmp_path / "new.db")
    added = sa.Table("notes", tables.metadata, sa.Column("id", sa.Integer, primary_key=True), sa.Column("at", Moment))
    try:
        open_database(target).close()
        assert drift(target)
        runpy.run_path(str(MIGRATIONS / "new.py"))["draft"]("Add notes.", migrations)
        open_database(target, migrations).close()
        assert drift(target) == []
    finally:
        tables.metadata.remove(added)
    assert int(newest(migrations)) == int(newest()) + 1
    assert "quizkit" not in next(migrations.glob("versions/*add_notes.py")).read_text()


NEWER = "UPDATE alembic_version SET version_num = '9999'"
SHOP = "CREATE TABLE orders (id); INSERT INTO orders VALUES (1)"
SURVEY = "CREATE TABLE responses (id); CREATE TABLE alembic_version AS SELECT '0001' AS version_num"


@pytest.mark.parametrize(
    ("ours", "make", "cause"),
    [
        (True, lambda path: run_sql(path, NEWER), "newer release"),
        (True, lambda path: crash_after(path, NEWER), "newer release"),
        (True, lambda path: run_sql(path, f"PRAGMA journal_mode=DELETE; {NEWER}"), "newer release"),
        (True, lambda path: run_sql(path, "INSERT INTO alembic_version VALUES ('9999')"), "newer release"),
        (True, lambda path: path.write_bytes(path.read_bytes()[:8192]), "damaged"),
        (True, lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
        (False, lambda path: run_sql(path, SHOP), "another program"),
        (False, lambda path: crash_after(path, SHOP), "another program"),
        (False, lambda path: run_sql(path, SURVEY), "another program"),
        (False, lambda path: run_sql(path, "CREATE VIEW one AS SELECT 1"), "another program"),
        (False, lambda path: path.write_text("name,mark\nAna,9\n"), "not a database"),
        (False, lambda path: path.write_text("\n"), "not a database"),
        (False, lambda path: path.write_bytes(bytes(range(256)) * 32), "not a database"),
        (False, lambda path: path.mkdir(), "a folder"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(ours, make, cause, migrated_sqlite, tmp_path):
    path = tmp_path / "theirs.db"
    if ours:
        shutil.copy(migrated_sqlite, path)
    make(path)
    before = files_in(tmp_path)
    with pytest.raises(Refused, match=cause):
        open_database(str(path))
    assert files_in(tmp_path) == before


@only_postgresql
@pytest.mark.parametrize(
    ("change", "cause"),
    [(NEWER, "newer release"), ("DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE TABLE t ()", "another")],
)
def test_such_a_postgresql_database_is_refused_untouched(target, change, cause):
    with psycopg.connect(target, autocommit=True) as connection:
        connection.execute(change)
        next_transaction = "SELECT pg_snapshot_xmax(pg_current_snapshot())"  # any write would use one up
        before = connection.execute(next_transaction).fetchone()
        with pytest.raises(Refused, match=cause):
            open_database(target)
        assert connection.execute(next_transaction).fetchone() == before


def test_a_postgresql_database_that_was_set_up_wrongly_is_explained(postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'")
        connection.execute("CREATE ROLE not_the_owner LOGIN")
    for url, cause in [
        (postgres.url("latin"), "Create it with the encoding UTF8"),
        (postgres.url("missing"), '"missing" does not exist'),
        (postgres.create().replace("quizkit@", "not_the_owner@"), "permission denied"),
    ]:
        with pytest.raises(Refused, match=cause):
            open_database(url)


@pytest.mark.parametrize("name", ["a b.db", "100%41.db", "what?#.db", "λ.db"])
def test_any_file_name_will_do(name, tmp_path):
    open_database(str(tmp_path / name)).close()
    assert format_of(tmp_path / name) == newest()
    assert set(files_in(tmp_path)) <= {name, f"{name}.lock"}


def test_an_upgrade_keeps_every_row(answered, target, next_release):
    migrations = next_release(REBUILD)
    open_database(target, migrations).close()
    assert format_of(target, migrations) == "next"
    assert len(answered["grades"]) == 2
    assert contents(target) == answered


@only_sqlite
def test_a_sqlite_upgrade_takes_a_backup_first(answered, target, next_release, tmp_path):
    open_database(target).close()
    assert not list(tmp_path.glob("*.backup-*"))
    with closing(open_database(target, next_release('op.execute("DELETE FROM grades")'))) as database:
        [backup] = tmp_path.glob("*.backup-*")
        assert (format_of(backup), contents(backup)) == (newest(), answered)
        with database.write() as connection:  # foreign keys are on again
            connection.execute(sa.delete(tables.people))
    assert contents(target)["responses"] == []


def test_a_failed_upgrade_changes_nothing(answered, target, next_release, tmp_path):
    with pytest.raises(ZeroDivisionError):
        open_database(target, next_release(REBUILD + "1 / 0"))
    assert (format_of(target), contents(target), drift(target)) == (newest(), answered, [])
    assert set(files_in(tmp_path)) <= {"quizkit.db", "quizkit.db.lock"}


@only_sqlite
def test_an_upgrade_that_would_orphan_rows_is_undone(answered, target, next_release):
    with pytest.raises(Refused, match="break its references"):
        open_database(target, next_release('op.execute("DELETE FROM tasks")'))
    assert (format_of(target), contents(target)) == (newest(), answered)


def start_together(count, target, migrations):
    """The exit codes of `count` processes that open the database at the same moment."""
    program = "from quizkit.store.migrating import open_database; gate.wait(120); open_database(target, migrations)"
    names = {"gate": PROCESSES.Barrier(count), "target": target, "migrations": migrations}
    processes = [PROCESSES.Process(target=exec, args=(program, names)) for _ in range(count)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    return [process.exitcode for process in processes]


def test_an_upgrade_killed_half_way_changes_nothing(answered, target, next_release):
    migrations = next_release(REBUILD + "os.kill(os.getpid(), signal.SIGKILL)")
    assert start_together(1, target, migrations) == [-signal.SIGKILL]
    assert (format_of(target), contents(target), drift(target)) == (newest(), answered, [])


def test_processes_that_start_together_create_and_upgrade_once(empty_target, next_release, tmp_path):
    assert start_together(3, empty_target, MIGRATIONS) == [0, 0, 0]
    migrations = next_release(REBUILD + """op.execute("INSERT INTO throttles VALUES ('once', 1, '2027-01-01')")""")
    assert start_together(3, empty_target, migrations) == [0, 0, 0]
    assert len(contents(empty_target)["throttles"]) == 1
    assert len(list(tmp_path.glob("*.backup-*"))) == (0 if "://" in empty_target else 1)
