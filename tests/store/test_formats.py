"""Every format that was ever released still opens whole. The dumps in formats/ come from make_dump.py."""

import sqlite3
from contextlib import closing
from fractions import Fraction

import pytest

from quizkit.answers import Status
from quizkit.authoring.catalogue import Shelf
from quizkit.course.access import OPERATOR
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.corrections import by_hand
from quizkit.course.people import classes, sessions
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.reports import responses
from quizkit.course.work import cards, variants
from quizkit.store import moving
from quizkit.store.migrating import newest, open_database
from tests.store.make_dump import FORMATS, PASSWORD
from tests.support.course import Clock
from tests.support.storage import contents, run_sql


@pytest.fixture(params=sorted(FORMATS.glob("*.sql")), ids=lambda dump: dump.stem)
def old(request, tmp_path):
    run_sql(tmp_path / "old.db", f"PRAGMA synchronous=OFF; {request.param.read_text(encoding='utf-8')}")
    return str(tmp_path / "old.db")


def raw_rows(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
        names = [row["name"] for row in connection.execute(ours)]
        return {name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")] for name in names}


def test_the_present_format_has_a_dump():
    assert (FORMATS / f"{newest()}.sql").exists(), "Run: python -m tests.store.make_dump"


def test_every_table_is_filled_and_keeps_its_values(old):
    before = raw_rows(old)
    assert [name for name, rows in before.items() if not rows] == []
    open_database(old).close()
    after = raw_rows(old)
    for name, rows in before.items():
        lost = [row for row in rows if not any(row.items() <= kept.items() for kept in after[name])]
        assert lost == [], name


def test_the_course_goes_on_with_none_of_its_templates(old, empty_target):
    open_database(old).close()
    stored, target = contents(old), old
    if "://" in empty_target:
        moving.move(old, target := empty_target, lambda *_: None)
        assert contents(target) == stored
    with closing(open_database(target)) as database:
        campus = Campus(database, Shelf([]), Clock())
        ana = sessions.who(campus, sessions.sign_in(campus, "ana", PASSWORD, "127.0.0.1"))
        stats = classes.find(campus, OPERATOR, "stats").id
        assert all(cards.own(campus, ana, task.id).tries for task in stored["tasks"] if task.person_id == ana.id)
        assert len(list(responses.stream(campus, OPERATOR, None))) == len(stored["responses"])
        assert [entry.reversed for entry in by_hand.log(campus, OPERATOR, stats)] == [False, False, True]

        campus.now.advance(hours=1)  # past the deadline of the attempt that was under way
        sittings.settle(campus)
        set_quizzes = quizzes.listed(campus, OPERATOR, stats)
        with database.read() as connection:
            assert sorted(scores.table(connection, set_quizzes).values()) == [1, Fraction(7, 3)]
            for row in stored["variants"]:
                for part in variants.load(connection, row.id).item.parts:
                    assert part.answer.grade(part.answer.shown_key).status is Status.CORRECT
