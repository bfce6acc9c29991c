import shutil
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa

from quizkit.course import housekeeping
from quizkit.course.access import OPERATOR
from quizkit.course.answering import practice
from quizkit.course.people import accounts, sessions
from quizkit.course.rosters import privacy
from quizkit.errors import Refused, Unavailable
from quizkit.store import postgresql, sqlite, tables
from quizkit.store.connecting import connect
from quizkit.store.migrating import open_database
from quizkit.store.tables import throttles
from tests.support import storage
from tests.support.storage import contents, only_postgresql, only_sqlite

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
COUNT = sa.select(throttles.c.count)


@pytest.fixture
def database(target):
    with closing(open_database(target)) as database:
        with database.write() as connection:
            connection.execute(sa.insert(throttles).values(key="k", count=0, resets_at=NOON))
        yield database


def add_one(database, person=None):
    with database.write(person) as connection:
        connection.execute(sa.update(throttles).values(count=connection.scalar(COUNT) + 1))


def test_writers_lose_no_update(database, target):
    with closing(connect(target)) as other, ThreadPoolExecutor(8) as pool:
        list(pool.map(add_one, [database, other] * 60, [None, 7, 7] * 40))
    assert contents(target)["throttles"][0].count == 120


@only_postgresql
@pytest.mark.parametrize("default", ["repeatable read", "serializable"])
def test_writers_read_what_is_committed_whatever_the_server_s_default(database, target, default):
    with psycopg.connect(target, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET default_transaction_isolation = '{default}'")
    database.close()
    with closing(connect(target)) as fresh, ThreadPoolExecutor(4) as pool:
        with fresh.read() as connection:  # which leaves its own level on the pooled connection, unless that is reset
            connection.scalar(COUNT)
        list(pool.map(add_one, [fresh] * 20))
    assert contents(target)["throttles"][0].count == 20


@only_postgresql
def test_nine_busy_processes_fit_postgresql_s_default_connections(database):
    pool = database.engine.pool
    pool._timeout = 0.05
    with ExitStack() as held, pytest.raises(Unavailable):
        for _ in range(97 // 9 + 1):
            held.enter_context(database.read())


@only_postgresql
def test_arriving_waits_for_no_save_and_so_holds_up_none(impatient, school):
    campus = school.campus
    with campus.db.write(school.ana.id):
        guest = sessions.who(campus, sessions.start_as_guest(campus, "127.0.0.1"))
        accounts.sign_up(campus, guest, "new", "New", "a long password", "127.0.0.1")
        token = sessions.sign_in(campus, "new", "a long password", "127.0.0.1")
        assert sessions.who(campus, token).id == guest.id
        sessions.sign_out(campus, token)


def holding(name, target):
    return [file for file, content in storage.files_in(Path(target).parent).items() if name.encode() in content]


@only_sqlite
def test_an_erased_name_leaves_every_file_of_a_running_server(school, target):
    student = school.enrol("quillan")
    school.practise(student, "add", "right")
    assert holding("quillan", target)
    privacy.erase(school.campus, OPERATOR, None, student.id)
    assert holding("quillan", target) == holding("Quillan", target) == []


@only_sqlite
def test_a_log_that_a_long_read_kept_is_emptied_by_the_next_sweep(school, target, monkeypatch):
    monkeypatch.setattr(sqlite, "_SCRUB_SECONDS", 0.001)
    student = school.enrol("quillan")
    with school.campus.db.read() as connection:
        connection.scalar(COUNT)
        privacy.erase(school.campus, OPERATOR, None, student.id)
    assert holding("quillan", target)
    housekeeping.sweep(school.campus)
    assert holding("quillan", target) == []


def test_a_read_sees_one_moment_and_stops_no_write(database):
    with database.read() as connection:
        assert connection.scalar(COUNT) == 0
        add_one(database)
        assert connection.scalar(COUNT) == 0
        with pytest.raises(sa.exc.DBAPIError, match=r"read-?only"):
            connection.execute(sa.delete(throttles))


def test_a_fault_in_our_sql_is_no_outage_and_shows_no_value(database):
    secret = "a password"
    with pytest.raises(sa.exc.IntegrityError) as caught, database.write() as connection:
        connection.execute(sa.update(throttles).where(throttles.c.key != secret).values(count=None))
    assert secret not in str(caught.value)
    assert database.healthy()


def test_times_and_text_come_back_alike(database, target):
    with database.write() as connection:
        at = NOON.astimezone(timezone(timedelta(hours=5.5))).replace(microsecond=1)
        connection.execute(sa.insert(tables.people).values(name="Núñez 🎲\0", role="guest", created_at=at))
    [person] = contents(target)["people"]
    assert (person.name, person.created_at.isoformat()) == ("Núñez 🎲␀", "2027-03-01T12:00:00.000001+00:00")


@contextmanager
def full_disk(database, _):
    with database.write() as connection:  # SQLite reports its limit on pages exactly as it does a full disk
        connection.exec_driver_sql("CREATE TABLE ballast (weight)")
        connection.exec_driver_sql(
            "CREATE TRIGGER heavy AFTER INSERT ON grades BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
        connection.exec_driver_sql("PRAGMA max_page_count=1")
    yield
    with database.write() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count=100000")


@contextmanager
def held_by_our_own(database, request):
    with closing(connect(request.getfixturevalue("target"))) as other, other.write():
        yield


@contextmanager
def standing_by(_, request):
    postgres = request.getfixturevalue("postgres")
    with storage.stopped(postgres):
        (postgres.folder / "data" / "standby.signal").touch()
    try:
        yield
    finally:
        with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
            connection.execute("SELECT pg_promote()")


def held_by_another_program(database, _):
    return storage.locked_by_another_program(database.path)


def restarting(_, request):
    return storage.stopped(request.getfixturevalue("postgres"))


@pytest.fixture
def impatient(monkeypatch):
    for module in (sqlite, postgresql):
        monkeypatch.setattr(module, "WAIT_SECONDS", 0.2)
    monkeypatch.setattr(sqlite, "OUTSIDER_SECONDS", 0.2)


@pytest.mark.parametrize(
    ("target", "trouble", "cause"),
    [
        ("sqlite", full_disk, "disk is full"),
        ("sqlite", held_by_another_program, "locked"),
        ("sqlite", held_by_our_own, "busy"),
        ("postgresql", held_by_our_own, "lock timeout"),
        ("postgresql", standing_by, "read-only"),
        ("postgresql", restarting, "Connection refused"),
    ],
    indirect=["target"],
)
def test_a_failed_submit_is_named_stores_nothing_and_can_be_sent_again(
    impatient, school, target, trouble, cause, request, caplog
):
    database, task_id = school.campus.db, school.practise(school.ana, "add")
    submit = (school.campus, school.ana, task_id, 1, school.keys(task_id))
    before = contents(target)
    with trouble(database, request):
        with pytest.raises(Unavailable, match=cause):
            practice.submit(*submit)
        if trouble is not full_disk:  # which has room left for the health check's small write
            assert not database.healthy()
    assert cause in caplog.text
    assert contents(target) == before
    assert database.healthy()
    assert practice.submit(*submit).card.solution
    assert len(school.rows(tables.responses)) == 1


@only_postgresql
def test_postgresql_stopping_before_the_commit_is_no_success(database, target, postgres):
    with pytest.raises(Unavailable), database.write() as connection:
        connection.execute(sa.update(throttles).values(count=5))
        postgres.stop()
        postgres.start()
    add_one(database)
    assert contents(target)["throttles"][0].count == 1


@only_sqlite
@pytest.mark.parametrize("replaced", [False, True])
def test_nothing_is_written_to_a_file_that_has_been_taken_away(database, target, migrated_sqlite, replaced):
    Path(target).unlink()
    if replaced:
        shutil.copy(migrated_sqlite, target)
    with pytest.raises(Unavailable, match="was replaced" if replaced else "cannot be reached"):
        add_one(database)
    assert not database.healthy()


@only_sqlite
def test_a_file_damaged_while_in_use_is_an_outage(database, target):
    database.close()
    Path(target).write_bytes(b"not a database at all" * 500)
    assert not database.healthy()
    with pytest.raises(Unavailable, match="not a database"):
        add_one(database)


@only_sqlite
@pytest.mark.parametrize("folder_too", [False, True])
def test_a_read_only_database_fails_in_one_sentence(target, tmp_path, folder_too):
    Path(target).chmod(0o444)
    before = Path(target).read_bytes()
    tmp_path.chmod(0o555 if folder_too else 0o755)
    command = [*storage.bound_by_permissions(), sys.executable, "-m", "quizkit", "class", "create", "a", "--db", target]
    run = subprocess.run(command, capture_output=True, text=True)
    tmp_path.chmod(0o755)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1), run.stderr
    assert "readonly database" in run.stderr
    assert Path(target).read_bytes() == before


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://nobody:hunter2@{server}/missing",
        "postgresql://nobody@{server}/missing?password=hunter2",
        "postgresql://nobody:a@hunter2@{server}/missing",
        "postgresql://nobody:a@b/hunter2@{server}/missing",
        "postgresql://nobody:hunter2@{server}x/missing",
        "mysql://nobody:hunter2@{server}/missing",
    ],
)
def test_no_password_reaches_a_message_or_the_log(url, postgres, caplog):
    with pytest.raises(Refused) as caught:
        open_database(url.format(server=f"127.0.0.1:{postgres.port}"))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value)) + caplog.text
