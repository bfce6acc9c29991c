"""Wherever staff read a student's name, namesakes can be told apart."""

from fractions import Fraction

import pytest

from quizkit.course.corrections import by_hand
from quizkit.course.people import members
from quizkit.course.reports.insights import answered, mastery_map, students
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.work import flags
from tests.support.rosters import bring_in, claim_token, use

FIRST, SECOND = "Alex Kim (kim1@example.edu)", "alex kim (kim2@example.edu)"


@pytest.fixture
def alex(school):
    bring_in(school, "name,email,section\nAlex Kim,kim1@example.edu,A\nalex kim,kim2@example.edu,B\n")
    return use(school, claim_token(school, "kim1@example.edu"), "kim1")


def test_results_name_namesakes_apart_even_when_a_filter_leaves_one(school, campus, alex):
    school.practise(alex, "add", "right")
    standings, absences = students.of_class(campus, school.teacher, Selection(school.stats.id))
    assert [each.name for each in standings] == [FIRST]
    assert [each.name for each in absences] == [SECOND, "Ana", "Ben"]
    in_b = mastery_map.of_class(campus, school.teacher, Selection(school.stats.id, section="B"))
    assert [row.name for row in in_b.rows] == [SECOND]


def test_an_answer_its_report_and_its_correction_say_which_namesake(school, campus, alex):
    task, asking = school.practise(alex, "add", "right"), (campus, school.teacher, school.stats.id)
    flags.raise_flag(campus, alex, task, "Too easy")
    by_hand.apply(*asking, by_hand.Override(task, Fraction(0)), "Copied", None)
    assert answered.author(*asking, task) == FIRST
    assert [each.student for each in (*flags.in_class(*asking), *by_hand.log(*asking))] == [FIRST, FIRST]


def test_twins_with_one_address_are_told_apart_by_status(school, campus):
    school.enrol("cy@example.edu")
    bring_in(school, "name,email\nCy@Example.Edu,cy@example.edu\n")
    with campus.db.read() as connection:
        called = members.names_in(connection, school.stats.id).values()
    assert [name.partition(" · ")[2] for name in called if name.startswith("Cy")] == ["joined by code", "yet to claim"]
