"""Next term's class. The times expected are worked out from New York's clock changes in 2027: 14 March, 7 November."""

from datetime import UTC, datetime

import pytest

from quizkit.course import next_term
from quizkit.course.answering import arranging
from quizkit.course.answering.outline import Note
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quizzes import Extension
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


def copy(school, weeks, slug="autumn", title=""):
    return next_term.copy(school.campus, school.teacher, school.stats.id, slug, weeks, title)


def test_it_has_the_syllabus_and_quizzes_at_the_same_local_times_and_no_people(school, campus):
    here = (campus, school.teacher, school.stats.id)
    arranging.note_topic(*here, "shares", Note(utc(2027, 3, 8, 14), "Chapter 2", "Fractions"))
    arranging.note_template(*here, "add", Note(utc(2027, 3, 9, 5), hidden=True))
    arranging.move_topic(*here, "shares", 1)
    sections = [{"name": "A", "due": "2027-03-20T10:00:00"}]
    exam = school.quiz("add", id="exam", opens="2027-03-08T09:00:00", due="2027-03-15T09:00:00", sections=sections)
    weekly = school.quiz("third", opens="2027-03-01", due="2027-03-05", late=[{"hours": 48, "percent": 80}])
    school.sit(school.ana, weekly, "right")
    quizzes.extend(campus, school.teacher, weekly.id, Extension(school.ben.id, utc(2027, 4, 1)))
    school.enrol("assistant", classes.Role.STAFF)

    made = copy(school, 26).made

    new_exam, new_weekly = quizzes.listed(campus, school.teacher, made.id)
    assert (exam.plan.opens.hour, exam.plan.due.hour) == (14, 13)
    assert (new_exam.plan.opens, new_exam.plan.due) == (utc(2027, 9, 6, 13), utc(2027, 9, 13, 13))
    assert new_exam.plan.sections[0].due == utc(2027, 9, 18, 14)
    assert (new_weekly.plan.due, new_weekly.plan.late) == (utc(2027, 9, 4, 3, 59, 59), weekly.plan.late)
    outline = arranging.of_class(campus, school.teacher, made.id)
    assert outline.topics["shares"] == Note(utc(2027, 9, 6, 13), "Chapter 2", "Fractions", position=1)
    assert outline.templates == {"add": Note(utc(2027, 9, 7, 4), hidden=True)}
    assert [row.person_id for row in school.rows(tables.members) if row.class_id == made.id] == [school.teacher.id]
    assert quizzes.use(campus, school.teacher, new_weekly.id) == quizzes.Use(0, 0, 0, 0, 0)
    assert (made.zone, made.join_code == school.stats.join_code) == (school.stats.zone, False)
    assert quizzes.listed(*here) == [exam, weekly]


@pytest.mark.parametrize(
    ("due", "weeks", "moved"),
    [("2027-03-07T02:30:00", 1, utc(2027, 3, 14, 7, 30)), ("2027-11-14T01:30:00", -1, utc(2027, 11, 7, 5, 30))],
)
def test_a_time_that_the_clocks_skip_or_repeat_is_settled_and_pointed_out(school, due, weeks, moved):
    school.quiz("add", opens="2027-03-02", due=due)
    copied = copy(school, weeks)
    assert copied.plans[0].due == moved
    assert "week-1, due: the clocks change" in copied.cautions[0]


def test_it_says_what_to_look_at(school, exercises):
    school.quiz("add", id="always", withhold=True)
    school.quiz("third", id="over", opens="2026-01-01", due="2026-01-09", access_code="tulip")
    school.quiz("add", id="fine", opens="2027-05-01", due="2027-05-09")
    source = exercises / "arithmetic.py"
    source.write_text(source.read_text().replace('"third"', '"a-third"'))
    said = "\n".join(copy(school, 1).cautions)
    for words in ("over needs mending", "joins: always.", "due time: over.", "from now on: always.", "know: over."):
        assert words in said
    assert "fine" not in said


@pytest.mark.parametrize(
    ("slug", "weeks", "cause"),
    [
        ("Stats", 1, "already a class"),
        (" ", 1, "Give the class a short name"),
        ("two words", 1, "cannot name a class"),
        ("far", 10**9, "up to 520 weeks"),
        ("upside-down", 1, "week-1 cannot be moved"),
    ],
)
def test_a_refused_copy_leaves_nothing(school, slug, weeks, cause):
    school.quiz("add", opens="2027-03-07T02:30:00", due="2027-03-07T03:15:00")
    before = [school.rows(table) for table in tables.metadata.sorted_tables]
    with pytest.raises(Refused, match=cause):
        copy(school, weeks, slug)
    assert [school.rows(table) for table in tables.metadata.sorted_tables] == before


def test_two_classes_with_one_title_are_told_apart(school, campus):
    classes.rename(campus, school.teacher, school.stats.id, "Bayes")
    copy(school, 26)
    copy(school, 52, "spring", "Bayes II")
    assert [each.label for each in classes.mine(campus, school.teacher)] == [
        "Bayes (stats)",
        "Bayes (autumn)",
        "Bayes II",
    ]
    assert [each.label for each in classes.mine(campus, school.ana)] == ["Bayes"]
    with pytest.raises(Forbidden, match="give the short name, stats or autumn"):
        classes.find(campus, school.teacher, "bayes")
