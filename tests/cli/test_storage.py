import resource
import shutil
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from quizkit.cli import app
from quizkit.course.campus import Campus
from quizkit.store import moving, tables
from quizkit.store.migrating import open_database
from tests.support import storage
from tests.support.storage import contents, crash_after, files_in, only_sqlite, run_sql

pytestmark = only_sqlite

RENAME = "UPDATE people SET name = 'Renamed'"


def quizkit(*arguments, db):
    return CliRunner().invoke(app, [*map(str, arguments), "--db", str(db)], catch_exceptions=False)


def done(*arguments, db):
    result = quizkit(*arguments, db=db)
    assert result.exit_code == 0, result.output
    return result.stdout


def refusal(*arguments, db):
    result = quizkit(*arguments, db=db)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1), result.output
    return result.stderr


@pytest.fixture
def course(school, target):
    """The file of a course that no server has open."""
    school.practise(school.ana, "add", "mistake", "right")
    school.campus.db.close()
    return Path(target)


@pytest.fixture
def backup(course, tmp_path):
    assert "2 responses" in done("backup", tmp_path / "backup.db", db=course)
    return tmp_path / "backup.db"


def test_a_backup_restores_to_a_working_database(course, backup, tmp_path):
    before = backup.read_bytes()
    assert "2 responses" in done("restore", backup, db=tmp_path / "new.db")
    assert contents(tmp_path / "new.db") == contents(course)
    with closing(open_database(str(tmp_path / "new.db"))) as database, database.write() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert backup.read_bytes() == before
    assert list(tmp_path.glob("backup*")) == [backup]
    assert backup.stat().st_mode & 0o077 == 0


def test_a_backup_taken_during_writes_is_of_one_moment(school, target, tmp_path, clock):
    stop, wrote, answered = threading.Event(), threading.Event(), []

    def answer():
        while not stop.is_set():
            clock.advance(minutes=1)
            answered.append(school.practise(school.ana, "add", "right"))
            wrote.set()

    writer = threading.Thread(target=answer)
    writer.start()
    try:
        for _ in range(5):
            wrote.clear()
            assert wrote.wait(60)
            shown = set(answered)
            done("backup", tmp_path / "copy.db", "--replace", db=target)
            copy = contents(tmp_path / "copy.db")
            assert shown <= {row.task_id for row in copy["responses"]}
            assert len(copy["responses"]) == len(copy["grades"]) == len(copy["results"])
    finally:
        stop.set()
        writer.join()


def test_a_backup_after_a_crash_includes_the_log(course, tmp_path):
    crash_after(course, RENAME)
    done("backup", tmp_path / "copy.db", db=course)
    assert {person.name for person in contents(tmp_path / "copy.db")["people"]} == {"Renamed"}


def test_a_refused_backup_changes_nothing(course, backup, tmp_path):
    (tmp_path / "link.db").symlink_to(course)
    crash_after(shutil.copy(course, tmp_path / "other.db"), RENAME)
    before = files_in(tmp_path)
    assert "add --replace" in refusal("backup", backup, db=course)
    for file, cause in [
        (course, "own files"),
        (f"{course}-wal", "own files"),
        (tmp_path / "link.db", "own files"),
        (tmp_path / "other.db", "working database"),
        (tmp_path, "a folder"),
        (tmp_path / "nowhere" / "copy.db", "Cannot write in"),
    ]:
        assert cause in refusal("backup", file, "--replace", db=course)
    assert "does not exist" in refusal("backup", backup, "--replace", db=tmp_path / "mistyped.db")
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_disk_that_fills_during_the_copy_loses_nothing(command, course, backup, tmp_path):
    before = files_in(tmp_path)
    run = subprocess.run(
        [sys.executable, "-B", "-m", "quizkit", command, backup, "--replace", "--db", course],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (65536, 65536)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr.count("\n")) == (1, 1), run.stderr
    assert "could not be copied" in run.stderr
    assert files_in(tmp_path) == before


def test_a_read_only_backup_can_be_restored(course, backup, tmp_path):
    backup.chmod(0o444)
    for command in (["restore", backup], ["class", "create", "more"]):
        arguments = [sys.executable, "-m", "quizkit", *command, "--db", tmp_path / "new.db"]
        subprocess.run([*storage.bound_by_permissions(), *arguments], check=True)
    assert len(contents(tmp_path / "new.db")["classes"]) == 2


def zero_last_page(file):
    file.write_bytes(file.read_bytes()[:-4096] + bytes(4096))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "does not exist"),
        (lambda file: file.write_text(""), "is empty"),
        (lambda file: file.write_text("name,mark\n"), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-7]), "damaged"),
        (zero_last_page, "damaged"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"anaAna", b"anyAna")), "damaged"),
        (lambda file: run_sql(file, "DELETE FROM tasks"), "missing row of tasks"),
        (lambda file: run_sql(file, "DROP TABLE grades"), "no table grades"),
        (lambda file: run_sql(file, "DROP TABLE alembic_version"), "another program"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer release"),
    ],
)
def test_a_bad_backup_is_not_restored(spoil, cause, course, backup, tmp_path):
    spoil(backup)
    before = files_in(tmp_path)
    for db in (course, tmp_path / "new.db"):
        message = refusal("restore", backup, "--replace", db=db)
        assert cause in message
        assert str(backup) in message
    assert files_in(tmp_path) == before


def test_a_damaged_database_does_not_replace_a_good_backup(course, backup):
    before = backup.read_bytes()
    zero_last_page(course)
    assert "damaged" in refusal("backup", backup, "--replace", db=course)
    assert backup.read_bytes() == before


def test_restoring_over_a_database_must_be_asked_for_and_keeps_it(course, backup, tmp_path):
    crash_after(course, RENAME)
    before = files_in(tmp_path)
    assert "Add --replace" in refusal("restore", backup, db=course)
    assert "the database itself" in refusal("restore", course, "--replace", db=course)
    assert files_in(tmp_path) == before

    said = done("restore", backup, "--replace", db=course)
    [kept] = tmp_path.glob("*.replaced-*[0-9]")
    assert str(kept) in said
    done("restore", backup, "--replace", db=course)  # most likely within the same second
    assert contents(course) == contents(backup)
    assert {person.name for person in contents(kept)["people"]} == {"Renamed"}


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b""), lambda f: f.write_text("x" * 9999)])
def test_the_log_of_a_lost_database_is_not_replayed_into_the_restored_one(lose, course, backup):
    crash_after(course, RENAME)
    lose(course)
    done("restore", backup, "--replace", db=course)
    assert contents(course) == contents(backup)


def test_replacing_in_the_wrong_folder_makes_no_new_database(course, backup, tmp_path, monkeypatch):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.delenv("QUIZKIT_DB", raising=False)
    monkeypatch.chdir(elsewhere)
    result = CliRunner().invoke(app, ["restore", str(backup), "--replace"])
    assert (result.exit_code, files_in(elsewhere)) == (1, {})
    assert f"no quizkit.db to replace in {elsewhere}. Name the database with --db" in result.stderr
    monkeypatch.chdir(course.parent)
    course.unlink()
    assert f"The database is {course}." in CliRunner().invoke(app, ["restore", str(backup), "--replace"]).stdout


def test_neither_restore_nor_move_goes_behind_an_idle_server(course, backup, postgres):
    program = "import sys; from quizkit.store.migrating import *; db = open_database(sys.argv[1]); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-u", "-c", program, course], **pipes) as server:
        server.stdout.readline()
        assert "Stop the server" in refusal("restore", backup, "--replace", db=course)
        assert "Stop the server" in refusal("move-to", postgres.create(), db=course)
        server.kill()
    done("restore", backup, "--replace", db=course)


def test_postgresql_users_are_pointed_to_its_own_tools(backup, postgres):
    assert "pg_dump" in refusal("backup", backup, db=postgres.create())
    assert "pg_restore" in refusal("restore", backup, db=postgres.create())


def test_a_moved_course_goes_on_without_reusing_an_id(school, course, postgres, monkeypatch):
    erased = school.person("erased")
    school.campus.db.close()
    run_sql(course, f"DELETE FROM people WHERE id = {erased.id}")
    url, before = postgres.create(), course.read_bytes()
    monkeypatch.setattr(moving, "BATCH", 2)
    assert "responses: 2 rows" in done("move-to", url, db=course)
    assert contents(url) == contents(course)
    assert course.read_bytes() == before

    with closing(open_database(url)) as database:
        school.campus = Campus(database, school.campus.shelf, school.campus.now)
        assert school.enrol("cy").id == erased.id + 1
        assert school.sit(school.ana, school.quiz("add", "third"), "right", "right").score == 2


def test_a_move_is_whole_or_nothing(course, postgres):
    url = postgres.create()
    run_sql(course, "UPDATE results SET tries = 1 << 40")
    assert "refused a row of results" in refusal("move-to", url, db=course)
    assert not any(contents(url).values())

    run_sql(course, "UPDATE results SET tries = 2")
    with closing(open_database(url)) as database:
        with database.write() as connection:
            connection.execute(sa.text("ALTER TABLE results ALTER seconds TYPE integer"))
        run_sql(course, "UPDATE results SET seconds = 1.5")
        assert "differs from the original" in refusal("move-to", url, db=course)
        with database.read() as connection:
            assert connection.execute(sa.select(tables.people)).all() == []


def test_a_move_needs_a_course_and_an_empty_postgresql_database(course, postgres, tmp_path):
    url = postgres.create()
    assert "does not exist" in refusal("move-to", url, db=tmp_path / "mistyped.db")
    assert "Give the PostgreSQL database" in refusal("move-to", tmp_path / "other.db", db=course)
    assert "Only a SQLite course" in refusal("move-to", url, db=url)
    done("move-to", url, db=course)
    assert "already has rows" in refusal("move-to", url, db=course)
    assert contents(url) == contents(course)
