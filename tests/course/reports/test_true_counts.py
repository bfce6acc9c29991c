"""What staff are told of sections, dates and attempts."""

from datetime import date

import pytest
import sqlalchemy as sa

from quizkit.course.answering import reopening, sittings
from quizkit.course.people.members import Details
from quizkit.course.quizzes import quizzes
from quizkit.course.reports import attempts
from quizkit.course.reports.insights import quiz_scores, scope, unreadable, wrong_answers
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.rosters import enrolment
from quizkit.course.rosters.enrolment import Roster


def test_a_student_in_two_sections_is_in_both_filters(school, campus):
    rows = [("Cy", "A"), ("Cy", "B"), ("Dee", "A"), ("Eve", "AB")]
    roster = Roster({at: Details(name, login=name, section=section) for at, (name, section) in enumerate(rows)})
    enrolment.apply(campus, school.teacher, school.stats.id, roster)
    sizes = {
        name: scope.extent(campus, school.teacher, Selection(school.stats.id, section=name)).students
        for name in scope.sections(campus, school.teacher, school.stats.id)
    }
    assert sizes == {"": 2, "A": 2, "AB": 1, "B": 1}


def test_a_date_filter_calls_nobody_who_has_begun_not_begun(school, campus, clock):
    quiz, cy, _ = school.quiz("add", attempts=2), school.enrol("cy"), school.enrol("dee")
    school.sit(school.ana, quiz, "right"), school.sit(school.ben, quiz, "right"), school.sit(cy, quiz, hand_in=False)
    clock.advance(days=2)
    school.sit(school.ben, quiz, "1")
    (report,), _ = quiz_scores.reports(campus, school.teacher, Selection(school.stats.id, first_day=date(2027, 3, 3)))
    assert (report.scores, report.outside, report.under_way, report.not_begun) == ([1], 1, 1, 1)


@pytest.mark.parametrize(("keep", "counting"), [("best", 1), ("last", 3)])
def test_exactly_one_attempt_counts(school, campus, keep, counting):
    quiz = school.quiz("add", attempts=4, keep=keep)
    ids = [school.sit(school.ana, quiz, text).cards[0].id for text in ("right", "right", "1")]
    others = [school.sit(school.ana, quiz, hand_in=False).cards[0].id, school.practise(school.ana, "add", "1")]
    placings = attempts.of_tasks(campus, school.teacher, school.stats.id, ids + others)
    assert sorted(placings) == ids
    assert [each.number for each in placings.values() if each.counts] == [counting]
    second = attempts.of_tasks(campus, school.teacher, school.stats.id, ids[1:2])
    assert str(second[ids[1]]) == "Attempt 2 of 3, 1 of 1 point: does not count"
    assert attempts.of_tasks(campus, school.teacher, school.stats.id, []) == {}


def test_an_answer_replaced_in_a_reopened_attempt_is_not_reported(school, campus, clock):
    quiz = school.quiz("add", "third", minutes=10)
    first = school.sit(school.ana, quiz, "1", "1 +", hand_in=False)
    clock.advance(minutes=11)
    sittings.settle(campus)
    quizzes.give_extra_time(campus, school.teacher, school.stats.id, school.ana.id, 100)
    reopening.reopen(campus, school.teacher, quiz.id, [first.id])
    school.sit(school.ana, quiz, "2", "right")
    asking = (campus, school.teacher, Selection(school.stats.id))
    with scope.reading(*asking) as seen:
        assert seen.connection.execute(sa.select(unreadable.inputs(seen))).all() == []
        assert [row.text for row in wrong_answers._latest(seen, "add")] == ["2"]
