from datetime import UTC, date, datetime

import pytest
import sqlalchemy as sa

from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.reports.insights import (
    activity,
    answered,
    calibration,
    change,
    fairness,
    lessons,
    mastery_map,
    overview,
    predictions,
    quiz_scores,
    scope,
    students,
    templates,
    wrong_answers,
)
from quizkit.course.reports.insights.scope import Extent, Selection
from quizkit.errors import Forbidden, Refused
from quizkit.store.tables import members

QUESTIONS = [
    (overview.of_class,),
    (mastery_map.of_class,),
    (activity.by_day,),
    (quiz_scores.reports,),
    (templates.reports,),
    (wrong_answers.by_template,),
    (wrong_answers.of_template, "add"),
    (fairness.of_class,),
    (predictions.templates,),
    (predictions.of_template, "sum-parity"),
    (calibration.of_class,),
    (scope.extent,),
    (scope.last_week,),
    (students.of_class,),
    (lessons.follow,),
    (change.around, "add", "multiplies", datetime(2027, 3, 1, tzinfo=UTC)),
]


def test_only_the_class_s_staff_may_ask(school):
    assistant, stranger = school.enrol("assistant", Role.STAFF), school.person("stranger", Role.INSTRUCTOR)
    task_id = school.practise(school.ana, "add", "right")
    for question, *more in [*QUESTIONS, (answered.of_student, school.ana.id)]:
        question(school.campus, assistant, Selection(school.stats.id), *more)
        for person in (school.ana, stranger):
            with pytest.raises(Forbidden):
                question(school.campus, person, Selection(school.stats.id), *more)
    with pytest.raises(Forbidden):
        answered.author(school.campus, stranger, school.stats.id, task_id)


def test_nothing_from_outside_the_class_changes_any_view(school, ask):
    campus, quiz = school.campus, school.quiz("add", "third", "sum-parity")
    late = school.enrol("late")

    def everything():
        return [ask(*question) for question in (*QUESTIONS, (answered.of_student, school.ana.id))]

    before = everything()
    other = classes.create(campus, school.teacher, "other")
    classes.set_role(campus, OPERATOR, other.id, "ana", Role.STUDENT)
    theirs = quizzes.save(campus, school.teacher, other.id, read_plan(quiz.plan.model_dump()))
    school.sit(school.ana, theirs, "(1", "mistake", "odd")
    classes.set_role(campus, OPERATOR, school.stats.id, "late", Role.STAFF)
    school.sit(late, quiz, "(1", "mistake", "odd")  # a preview, by someone who then becomes a student
    classes.set_role(campus, OPERATOR, school.stats.id, "late", Role.STUDENT)
    gone, outsider = school.enrol("gone"), school.enrol("outsider", into=other)
    for person in (school.teacher, school.guest(), outsider, gone):
        school.practise(person, "add", "(1")
        school.practise(person, "add", "mistake", "1", confidence=80)
    classes.set_active(campus, school.teacher, school.stats.id, gone.id, False)

    assert everything() == before
    assert ask(scope.extent, quiz_id=theirs.id) == Extent(students=3, answered=False)
    assert ask(answered.of_student, outsider.id) == ([], 0)
    assert ask(answered.of_student, gone.id)[1] == 1


def test_filters_narrow_by_quiz_section_and_the_class_s_own_days(school, ask, clock):
    quiz = school.quiz("add", "third")
    with school.campus.db.write() as connection:
        connection.execute(sa.update(members).filter_by(person_id=school.ben.id).values(section="B"))
    school.sit(school.ana, quiz, "right", "right")
    # 14 March has 23 hours in New York.
    for moment in ("14T04:59:59.7", "14T05:00:00", "15T03:59:59.7", "15T04:00:00"):
        clock.time = datetime.fromisoformat(f"2027-03-{moment}").replace(tzinfo=UTC)
        school.practise(school.ben, "add", "right")
    day = date(2027, 3, 14)

    def answers(**filters):
        return ask(overview.of_class, **filters).answers

    assert (answers(), answers(quiz_id=quiz.id), answers(section="B"), answers(section="")) == (6, 2, 4, 2)
    assert (answers(first_day=day), answers(last_day=day), answers(first_day=day, last_day=day)) == (3, 5, 2)
    assert [(d.day.day, d.practice, d.quizzes) for d in ask(activity.by_day)] == [
        *((1, 0, 2), (13, 1, 0), (14, 2, 0), (15, 1, 0))
    ]
    assert scope.sections(school.campus, school.teacher, school.stats.id) == ["", "B"]
    with pytest.raises(Refused, match="is before the first"):
        answers(first_day=day, last_day=date(2027, 3, 1))


def test_a_class_with_no_students_has_empty_views(school):
    empty = Selection(classes.create(school.campus, school.teacher, "empty").id)
    found = {question: question(school.campus, school.teacher, empty, *more) for question, *more in QUESTIONS}
    assert found[overview.of_class] == overview.Overview(0, 0, 0, [], [], [], [], [], None)
    assert found[scope.extent] == Extent(students=0, answered=False)
