"""A drawing on a card: the student's own at once, and the truth only with the solution."""

import pytest

from quizkit.authoring.catalogue import SHIPPED
from quizkit.course.campus import Campus
from quizkit.course.corrections import by_hand, late
from quizkit.course.reports.insights import predictions
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.work import cards
from tests.support.course import School

TEMPLATE = "conjugate-draw-posterior"


@pytest.fixture
def school(tmp_path):
    campus = Campus.open(str(tmp_path / "quizkit.db"), [SHIPPED])
    yield School(campus)
    campus.db.close()


def test_the_truth_and_the_gap_wait_for_the_solution(school):
    quiz = school.quiz(TEMPLATE, solutions="never")
    (held,) = school.sit(school.ana, quiz, "[0, 12]").cards
    assert (held.drawing, held.solution) == ((0, 12), None)

    shown = cards.for_staff(school.campus, school.teacher, school.stats.id, held.id)
    assert shown.solution.truth == school.task(held.id).variant.item.answer.key
    assert shown.solution.gaps[0].endswith("and you drew 6.")


def test_results_count_the_features_that_a_class_missed(school):
    school.practise(school.ana, TEMPLATE, "[-1, 0]")
    found = predictions.of_template(school.campus, school.teacher, Selection(school.stats.id), TEMPLATE)
    assert found.misses == {"a miss on the centre": 1, "a miss on the width": 1}


def test_a_late_drawing_that_was_accepted_is_the_one_shown(school):
    (card,) = school.sit(school.ana, school.quiz(TEMPLATE), "[0, 12]").cards
    assert school.type_in(school.ana, card.id, "[2, 12]").late
    by_hand.apply(school.campus, school.teacher, school.stats.id, late.Acceptance((card.id,)), "It was cut off", None)
    shown = cards.own(school.campus, school.ana, card.id)
    assert (shown.tries[0].texts, shown.drawing) == (("[2, 12]",), (2, 12))
    assert shown.solution.gaps[0].endswith("and you drew 7.")
