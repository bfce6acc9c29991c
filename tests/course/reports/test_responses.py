import csv
import io
import json
from dataclasses import replace
from fractions import Fraction

import pytest

from quizkit.answers import Status
from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.reports import responses
from quizkit.course.work import marking
from quizkit.errors import Forbidden
from quizkit.lms.responses import chunks


def exported(school, actor, class_id):
    content = b"".join(chunks(responses.stream(school.campus, actor, class_id)))
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_a_row_can_be_understood_alone(school):
    task = school.task(school.practise(school.ana, "add", "mistake", "right", confidence=80))
    first, second = exported(school, school.teacher, school.stats.id)
    draws = json.loads(first["draws"])
    assert draws == task.variant.draws
    expected = {"name": "Ana", "login": "ana", "class": "stats", "mode": "practice", "template": "add", "part": "1"}
    expected |= {"text": str(draws["a"] * draws["b"]), "status": "incorrect", "score": "0", "mistake": "multiplies"}
    assert first.items() >= (expected | {"time": "2027-03-01T12:00:00+00:00", "confidence": "80"}).items()
    assert (second["attempt"], second["status"], second["score"]) == ("2", "correct", "1")


def test_the_newest_grade_is_the_one_shown(school):
    grade = school.task(school.practise(school.ana, "add", "1")).tries[0].grades[0]
    with school.campus.db.write() as connection:
        marking.append(connection, [replace(grade, status=Status.PARTIAL, score=Fraction(2, 3))], school.campus.now())
    [row] = exported(school, school.teacher, school.stats.id)
    assert (row["status"], row["score"]) == ("partial", "0.666667")


def test_a_class_has_only_its_own_students_work_and_the_server_has_everyone_s(school):
    other = classes.create(school.campus, OPERATOR, "other")
    classes.set_role(school.campus, OPERATOR, other.id, "ana", Role.STUDENT)
    plan = read_plan({"id": "theirs", "title": "Theirs", "questions": [{"template": "add"}]})
    school.sit(school.ana, quizzes.save(school.campus, OPERATOR, other.id, plan), "1")
    quiz = school.quiz("add")
    school.sit(school.ana, quiz, "=1+1")
    school.sit(school.teacher, quiz, "3")
    school.practise(school.guest(), "add", "-4")
    ours = exported(school, school.teacher, school.stats.id)
    assert [(row["quiz"], row["text"]) for row in ours] == [("week-1", "'=1+1")]
    assert [(row["class"], row["mode"], row["text"]) for row in exported(school, OPERATOR, None)] == [
        ("other", "quiz", "1"),
        ("stats", "quiz", "'=1+1"),
        ("stats", "preview", "3"),
        ("", "practice", "-4"),
    ]
    for actor, class_id in ((school.teacher, None), (school.teacher, other.id), (school.ana, school.stats.id)):
        with pytest.raises(Forbidden):
            responses.stream(school.campus, actor, class_id)
    with pytest.raises(Forbidden):
        responses.page(school.campus, school.teacher, other.id)


def test_pages_go_back_in_time_and_can_be_filtered(school, monkeypatch):
    monkeypatch.setattr(responses, "PAGE", 2)
    quiz = school.quiz("add")
    school.practise(school.ana, "add", "1", "2")
    school.sit(school.ben, quiz, "3")

    def page(**options):
        rows, older = responses.page(school.campus, school.teacher, school.stats.id, **options)
        return [row.text for row in rows], older

    assert page() == (["3", "2"], True)
    assert page(before=2) == (["1"], False)
    assert page(person_id=school.ana.id) == (["2", "1"], False)
    assert page(quiz_id=quiz.id) == (["3"], False)
