"""Every copy of a quiz has the same kinds in the same places, and an exam of practice questions is warned of."""

from collections import Counter

import pytest

from quizkit.authoring.catalogue import SHIPPED, Catalogue
from quizkit.course.quizzes import exposure, questions
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.errors import Refused


@pytest.fixture(scope="module")
def shipped():
    return Catalogue.load([SHIPPED])


def plan_of(*asked, **settings):
    return read_plan({"id": "exam", "title": "Exam", "questions": asked, **settings})


def plans_on(catalogue, topic):
    held = catalogue.templates_on(topic)
    checks = [each.id for each in held if each.kind == "check"]
    yield from (plan_of({"topic": topic, "count": count}) for count in range(1, len(held) + 1))
    yield plan_of({"topic": topic, "points": 10}, {"topic": topic, "count": 2}, {"template": held[0].id})
    yield plan_of({"topic": topic, "count": 2}, {"one_of": checks[:2], "points": 5})
    yield plan_of({"topic": topic}, {"topic": topic, "kind": "check", "count": 2}, {"topic": topic, "kind": "predict"})


def test_on_every_shipped_topic_all_copies_have_one_mix_from_what_the_builder_shows(shipped):
    for topic in shipped.topics:
        for plan in plans_on(shipped, topic):
            copies = [plan.draw(shipped, seed) for seed in range(25)]
            assert len({tuple((slot.template.kind, slot.points) for slot in copy) for copy in copies}) == 1, plan
            views = questions.outlooks(plan.questions, shipped)
            places = [view for view, asked in zip(views, plan.questions, strict=True) for _ in range(asked.count)]
            for copy in copies:
                assert all(slot.template in view.possible for slot, view in zip(copy, places, strict=True))
                assert Counter(slot.template.kind for slot in copy) == sum((Counter(v.mix) for v in views), Counter())


def test_students_who_guess_every_prediction_get_the_same_free_points(school):
    quiz = school.quiz(questions=[{"topic": "sums", "count": 2, "points": 10}])
    assert {school.sit(school.enrol(f"s{n}"), quiz, "neither").score for n in range(12)} == {10}


@pytest.mark.parametrize(
    ("asked", "drawn"),
    [
        ({"topic": "sums", "kind": "check"}, {"add", "add-then-double"}),
        ({"topic": "sums", "kind": "Predict"}, {"sum-parity"}),
        ({"one_of": ["add", "third"]}, {"add", "third"}),
    ],
)
def test_kind_and_one_of_draw_all_that_they_allow_and_nothing_else(campus, asked, drawn):
    assert {plan_of(asked).draw(campus.catalogue, seed)[0].template.id for seed in range(40)} == drawn


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"one_of": ["add", "sum-parity"]}, "unequal quizzes"),
        ({"one_of": ["add", "add"]}, "lists add twice"),
        ({"one_of": []}, "at least one"),
        ({"one_of": ["add"], "count": 2}, "2 different templates, but lists only 1"),
        ({"one_of": ["add"], "topic": "sums"}, "only one of them"),
        ({"template": "add", "kind": "predict"}, "add is a check"),
        ({"topic": "shares", "kind": "predict"}, "which has only 0"),
    ],
)
def test_contradictions_are_refused(school, asked, cause):
    with pytest.raises(Refused, match=cause):
        school.quiz(questions=[asked])


@pytest.mark.parametrize(
    ("settings", "warned"),
    [
        ({}, True),
        ({"attempts": 3, "minutes": 30}, True),
        ({"attempts": 3, "sections": [{"name": "A", "access_code": "tulip"}]}, True),
        ({"attempts": 3}, False),
        ({"mode": "homework"}, False),
    ],
)
def test_only_an_exam_is_warned_of_practice_questions(campus, settings, warned):
    assert bool(exposure.cautions(plan_of({"topic": "sums"}, **settings), campus.catalogue)) == warned
