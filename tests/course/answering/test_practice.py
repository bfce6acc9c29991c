from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from quizkit.course import faults
from quizkit.course.access import OPERATOR
from quizkit.course.answering import next_task, practice
from quizkit.course.limits import SUBMITS, TooFast
from quizkit.course.work import cards, marking, summaries
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from tests.support.course import open_template


def test_a_wrong_answer_gets_feedback_a_hint_and_another_try(school, campus):
    task = school.practise(school.ana, "add", "mistake")
    card = cards.own(campus, school.ana, task)
    assert card.open and card.solution is None
    assert card.tries[0].grades[0].feedback == "That is the product."
    assert card.hints == ("Add the tens first.",)

    card = practice.submit(campus, school.ana, task, 2, school.keys(task)).card
    assert not card.open and card.credit == 1
    assert card.solution.working == f"Worked out, it is {school.keys(task)[0]}."
    assert [(row.attempt, row.hints_seen) for row in school.rows(tables.responses)] == [(1, 0), (2, 1)]
    assert [(row.status, row.mistake) for row in school.rows(tables.grades)] == [
        ("incorrect", "multiplies"),
        ("correct", None),
    ]


def test_the_second_wrong_answer_ends_the_task_and_the_next_variant_is_fresh(school, campus):
    task = school.practise(school.ana, "add", "1", "2")
    assert cards.own(campus, school.ana, task).solution
    following = open_template(campus, school.ana, "add")
    assert school.task(following).variant.draws != school.task(task).variant.draws


def test_an_unfinished_task_is_resumed_by_its_owner_alone(school, campus):
    task = school.practise(school.ana, "add", "1")
    assert open_template(campus, school.ana, "add") == task
    assert open_template(campus, school.ben, "add") != task
    with pytest.raises(Forbidden):
        cards.own(campus, school.ben, task)
    with pytest.raises(Forbidden):
        practice.submit(campus, school.ben, task, 2, ["5"])


@pytest.mark.parametrize("text", ["1 2", "2+", "", "\0"])
def test_unreadable_input_costs_no_attempt(school, campus, text):
    task = school.practise(school.ana, "add")
    outcome = practice.submit(campus, school.ana, task, 1, [text])
    assert outcome.problems[0] and outcome.card.open and not outcome.card.hints
    assert not school.rows(tables.responses)
    assert len(school.rows(tables.misreads)) == bool(text)


def test_the_same_try_sent_many_times_at_once_is_stored_once(school, campus):
    with ThreadPoolExecutor(6) as pool:
        (task,) = set(pool.map(lambda _: open_template(campus, school.ana, "add"), range(6)))
        outcomes = list(pool.map(lambda _: practice.submit(campus, school.ana, task, 1, ["7"]), range(6)))
    assert len(school.rows(tables.responses)) == 1
    assert {(len(outcome.card.tries), outcome.notice) for outcome in outcomes} == {(1, "")}


def test_a_second_tab_and_a_repeated_answer_use_no_try(school, campus):
    task = school.practise(school.ana, "add", "7")
    assert "another tab" in practice.submit(campus, school.ana, task, 1, ["8"]).notice
    assert "already" in practice.submit(campus, school.ana, task, 2, ["7"]).notice
    assert len(school.rows(tables.responses)) == 1


def test_a_prediction_is_locked_before_its_reveal(school, campus):
    task = school.practise(school.ana, "sum-parity")
    assert cards.own(campus, school.ana, task).solution is None
    with pytest.raises(Refused, match="prediction first"):
        practice.give_up(campus, school.ana, task)
    card = practice.submit(campus, school.ana, task, 1, ["neither"]).card
    assert not card.open and "came out as" in card.solution.reveal.outcome
    assert practice.submit(campus, school.ana, task, 2, school.keys(task)).card.credit == 0


def test_one_slip_is_charged_once(school, campus):
    task = school.practise(school.ana, "add-then-double", ["5", "10"])
    assert cards.own(campus, school.ana, task).credit == Fraction(2, 3)


def test_a_hint_asked_for_twice_by_one_page_is_one_hint(school, campus):
    task = school.practise(school.ana, "add")
    practice.hint(campus, school.ana, task, 0)
    assert len(practice.hint(campus, school.ana, task, 0).hints) == 1
    assert not practice.hint(campus, school.ana, task, 1).more_hints


def test_a_task_outlives_its_template(school, campus, exercises):
    task = school.practise(school.ana, "add")
    (exercises / "arithmetic.py").write_text("")
    assert "add" not in campus.catalogue.templates
    assert practice.submit(campus, school.ana, task, 1, school.keys(task)).card.credit == 1


def test_equal_variants_are_stored_once(school, campus, exercises):
    (exercises / "fixed.py").write_text(
        "from quizkit import *\n@template('one', topic='t')\ndef one(draw): return Item('One?', Integer(1))"
    )
    school.practise(school.ana, "one")
    school.practise(school.ben, "one")
    assert [len(school.rows(table)) for table in (tables.tasks, tables.variants, tables.snapshots)] == [2, 1, 1]


def test_a_broken_template_is_logged_and_the_rest_work(school, campus, exercises):
    (exercises / "broken.py").write_text("from quizkit import *\n@template('bad', topic='t')\ndef bad(draw): 1 / 0")
    for _ in range(2):
        with pytest.raises(next_task.NotServed, match="our fault"):
            open_template(campus, school.ana, "bad")
    (fault,) = faults.recent(campus, school.teacher)
    assert (fault.template, fault.count) == ("bad", 2) and "broken.py:3" in fault.detail
    assert school.practise(school.ana, "add", "right")


def test_a_crash_in_the_grader_costs_no_mark(school, campus, monkeypatch):
    monkeypatch.setattr(marking, "grade_parts", lambda parts, texts: 1 / 0)
    task = school.practise(school.ana, "add", "7")
    assert cards.own(campus, school.ana, task).credit == 1
    assert "ZeroDivisionError" in faults.recent(campus, school.teacher)[0].detail
    assert not school.rows(tables.results)[0].tried


def test_submits_are_limited_and_the_limit_passes(school, campus, clock):
    task = school.practise(school.ana, "add")
    for _ in range(SUBMITS.most):
        practice.submit(campus, school.ana, task, 1, [""])
    with pytest.raises(TooFast):
        practice.submit(campus, school.ana, task, 1, ["1"])
    clock.advance(seconds=SUBMITS.seconds)
    assert practice.submit(campus, school.ana, task, 1, ["1"]).card.tries


def test_results_can_be_rebuilt(school, campus):
    school.practise(school.ana, "add", "mistake", "right", confidence=80)
    school.sit(school.ben, school.quiz("add", "sum-parity"), "right", "neither")
    before = school.rows(tables.results)
    with campus.db.write() as connection:
        connection.execute(tables.all_results.delete())
    summaries.rebuild(school.campus, OPERATOR)
    assert len(before) == 3 and school.rows(tables.results) == before
