import json
from fractions import Fraction

import pytest

from quizkit.course.access import OPERATOR, Role
from quizkit.course.corrections import by_hand
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.reports import gradebook, responses
from quizkit.course.rosters import privacy
from quizkit.course.work import flags
from quizkit.errors import Forbidden
from quizkit.store import tables


def override(school, actor, class_id, task_id, reason):
    wanted = by_hand.Override(task_id, Fraction(1, 2))
    by_hand.apply(school.campus, actor, class_id, wanted, reason, None)


def export(school, actor, class_id):
    return json.loads(privacy.export(school.campus, actor, class_id, school.ana.id))


def everything(school):
    return repr([school.rows(table) for table in tables.metadata.sorted_tables])


@pytest.fixture
def worked(school):
    """Everything that Ana typed, or that was written of her, says "private"."""
    quiz = school.quiz("add")
    school.sit(school.ben, quiz, "right")
    override(
        school, school.teacher, school.stats.id, school.sit(school.ana, quiz, "private").cards[0].id, "private ill"
    )
    quizzes.extend(school.campus, school.teacher, quiz.id, quizzes.Extension(school.ana.id, None, 5))
    task_id = school.practise(school.ana, "third", "1")
    school.type_in(school.ana, task_id, "private draft")
    flags.raise_flag(school.campus, school.ana, task_id, "private flag")
    return school


@pytest.fixture
def other(worked):
    """Another instructor's class, in which Ana has a quiz and a corrected piece of practice."""
    other = classes.create(worked.campus, OPERATOR, "elsewhere")
    classes.set_role(worked.campus, OPERATOR, other.id, "ana", Role.STUDENT)
    plan = read_plan({"id": "theirs", "title": "Theirs", "questions": [{"template": "add"}]})
    worked.sit(worked.ana, quizzes.save(worked.campus, OPERATOR, other.id, plan), "said elsewhere")
    override(worked, OPERATOR, other.id, worked.practise(worked.ana, "add", "1"), "written elsewhere")
    return other


def test_the_export_has_answers_every_grade_drafts_and_flags(worked):
    data = export(worked, worked.teacher, worked.stats.id)
    assert data["account"] == {"name": "Ana", "login": "ana", "created_at": "2027-03-01T12:00:00+00:00"}
    assert (data["quiz_attempts"][0]["earned"], data["extensions"][0]["extra_minutes"]) == ("1/2", 5)
    in_quiz, in_practice = data["items"]
    [response] = in_quiz["responses"]
    assert response["text"] == "private"
    assert [(grade["score"], grade["reason"]) for grade in response["grades"]] == [(0, None), ("1/2", "private ill")]
    assert (in_practice["drafts"][0]["texts"], in_practice["flags"][0]["comment"]) == (
        ["private draft"],
        "private flag",
    )


def test_erasure_leaves_nothing_of_them_and_all_of_the_others(worked):
    given = by_hand.log(worked.campus, worked.teacher, worked.stats.id)[0].id
    by_hand.apply(worked.campus, worked.teacher, worked.stats.id, by_hand.Reversal(given), "private", None)
    assert privacy.erase(worked.campus, worked.teacher, worked.stats.id, worked.ana.id)
    assert [word for word in ("private", "'Ana'", "'ana'") if word in everything(worked)] == []
    lines = gradebook.of_class(worked.campus, worked.teacher, worked.stats.id).lines
    assert [(line.student.details.name, line.scores) for line in lines] == [("Ben", (1,))]
    assert [details.reason for details in by_hand.log(worked.campus, worked.teacher, worked.stats.id)] == [
        "(erased)"
    ] * 2


def test_nothing_reaches_into_another_instructor_s_class(worked, other):
    assert "elsewhere" not in str(export(worked, worked.teacher, worked.stats.id))
    assert "elsewhere" not in str(list(responses.stream(worked.campus, worked.teacher, worked.stats.id)))
    theirs = export(worked, OPERATOR, other.id)
    assert "said elsewhere" in str(theirs) and "written elsewhere" in str(theirs)
    assert not privacy.erase(worked.campus, worked.teacher, worked.stats.id, worked.ana.id)
    assert export(worked, OPERATOR, other.id) == theirs == export(worked, OPERATOR, None)
    assert "private ill" not in everything(worked)


def test_the_command_line_can_erase_a_whole_account(worked, other):
    assert privacy.erase(worked.campus, OPERATOR, None, worked.ana.id)
    assert [word for word in ("private", "said elsewhere", "written elsewhere") if word in everything(worked)] == []


def test_an_instructor_who_studies_here_keeps_their_account(school):
    colleague = school.person("colleague", Role.INSTRUCTOR)
    classes.join(school.campus, colleague, school.stats.join_code)
    assert not privacy.erase(school.campus, school.teacher, school.stats.id, colleague.id)
    assert privacy.account(school.campus, OPERATOR, "colleague") == colleague


@pytest.mark.parametrize("act", [privacy.export, privacy.erase])
def test_only_an_instructor_may_and_only_for_their_own_students(school, act):
    assistant, stranger, stats = school.enrol("assistant", Role.STAFF), school.person("stranger"), school.stats.id
    for actor, class_id, person in [
        (assistant, stats, school.ana),
        (school.ben, stats, school.ana),
        (school.teacher, None, school.ana),
        (school.teacher, stats, stranger),
        (school.teacher, stats, assistant),
    ]:
        with pytest.raises(Forbidden):
            act(school.campus, actor, class_id, person.id)
