"""Between the batches of a long job, whoever is waiting to write goes first."""

import threading
import time
from contextlib import closing

import filelock
import pytest

from quizkit.store import sqlite
from quizkit.store.migrating import open_database


def until(condition):
    for _ in range(20_000):
        if condition():
            return
        time.sleep(0.001)
    pytest.fail("It never happened.")


def someone_waits(db):
    if isinstance(db, sqlite.SQLite):
        try:
            with filelock.FileLock(db.beside(".queue.lock"), blocking=False):
                return False
        except filelock.Timeout:
            return True
    with db.read() as connection:
        ours = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        return connection.exec_driver_sql(f"SELECT count(*) FROM pg_locks WHERE NOT granted AND {ours}").scalar()


def test_a_writer_waiting_in_another_process_goes_before_the_next_batch(target, monkeypatch):
    """Two handles share nothing but the locks, as two processes would. With no pause, only the queue can let it in."""
    monkeypatch.setattr(sqlite, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(sqlite, "MOST_PAUSES", 10**7)
    order = []
    with closing(open_database(target)) as staff, closing(open_database(target)) as server:

        def save():
            with server.write(1):
                order.append("save")

        for _ in range(5):
            student = threading.Thread(target=save)
            with staff.batch():
                student.start()
                until(lambda: someone_waits(staff))
            with staff.batch():
                order.append("batch")
            student.join()
    assert order == ["save", "batch"] * 5


def test_a_long_job_stands_aside_while_others_write_but_not_for_ever(tmp_path, monkeypatch):
    with closing(open_database(str(tmp_path / "course.db"))) as db:
        pauses = []
        monkeypatch.setattr(sqlite.time, "sleep", pauses.append)
        with db.write():
            db._make_way()
        assert len(pauses) == sqlite.MOST_PAUSES
        db._make_way()
        assert len(pauses) == sqlite.MOST_PAUSES + 1
