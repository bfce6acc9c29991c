import json

import pytest

from quizkit import Mistake, Satisfying
from quizkit.answers import AuthorError, answer_from_data

PRIOR = Satisfying({"a": 2, "b": 3}, conditions=["a/(a+b) = 2/5", "a > 0"])


@pytest.mark.parametrize(
    ("status", "texts"),
    [
        ("correct", ["2, 3", "(4; 6)", "0.4 0.6", "1, 3/2", "2.01, 3", "2pi, 3pi", "a = 2, b = 3", "b=3; a=2."]),
        ("correct", ["(b, a) = (3, 2)", "b, a = 3, 2", "a = 2 and b = 3", "(a=2,b=3)", "$a = 2,\\ b = 3$", "θ = 2, 3"]),
        ("incorrect", ["3, 2", "-2, -3", "0, 0", "1, -1", "2.1, 3", "b = 2, a = 3"]),
        ("invalid", ["", "2", "2, 3, 4", "b = 3, 2", "2, a = 3", "a = 2, a = 3", "a=2, c=3", "a, b", "inf, inf"]),
        ("invalid", ["Beta(2, 3)", "40, 60%", "a = 2, b = a + 1", "a = 2, b ="]),
    ],
)
def test_any_values_that_meet_the_conditions_are_right(status, texts):
    assert {text: PRIOR.grade(text).status for text in texts} == dict.fromkeys(texts, status)
    assert {bool(PRIOR.read(text).problem) for text in texts} == {status == "invalid"}


@pytest.mark.parametrize(
    ("condition", "settings", "right", "wrong"),
    [
        ("x = 200", {}, ["198", "202"], ["197.99", "202.01"]),
        ("200 == x", {}, ["198", "202"], ["197.99", "202.01"]),
        ("x - 200 = 0", {"atol": 0.5}, ["200.5"], ["200.51"]),
        ("0 < x ≤ 200", {}, ["1e-9", "200"], ["0", "200.001"]),
        (r"x \ge 200", {}, ["200"], ["199.999"]),
        ("x != 100", {}, ["102"], ["100", "100.5"]),
        ("ln(x) > 1", {}, ["2.72"], ["e", "-3"]),
    ],
)
def test_equalities_have_the_tolerance_and_inequalities_are_exact(condition, settings, right, wrong):
    answer = Satisfying({"x": 200}, conditions=[condition], **settings)
    assert [answer.grade(text).status for text in right + wrong] == ["correct"] * len(right) + ["incorrect"] * len(
        wrong
    )


def test_the_order_of_the_names_survives_storage_and_the_key_is_shown_precisely_enough():
    original = Satisfying({"mu": "pi", "alpha": 1}, conditions=["3.14159 < mu < 3.1416", "alpha = 1"])
    answer = answer_from_data(json.loads(json.dumps(original.to_data(), sort_keys=True)))
    assert {answer.grade(text).status for text in (answer.shown_key, "pi, 1", "α = 1, μ = π")} == {"correct"}


def test_a_mistake_is_other_conditions_or_one_set_of_values():
    odds = Mistake("odds", Satisfying({"a": 2, "b": 5}, conditions=["a/b = 2/5"]), "")
    mistakes = [odds, Mistake("swaps", {"b": 2, "a": 3}, ""), Mistake("right", (4, 6), "")]
    stored = Satisfying({"a": 2, "b": 3}, conditions=PRIOR.conditions, mistakes=mistakes).to_data()
    answer = answer_from_data(json.loads(json.dumps(stored, sort_keys=True)))
    found = [answer.grade(text).mistake for text in ("40, 100", "3, 2", "6, 4")]
    assert [mistake and mistake.name for mistake in found] == ["odds", "swaps", None]
    assert [mistake.name for mistake in answer.clashes()] == ["right"]


@pytest.mark.parametrize(
    ("example", "conditions"),
    [
        ({"a": 1}, ["a > 2"]),
        ({"a": 1}, ["c > 0"]),
        ({"a": 1}, ["a + 1"]),
        ({"a": 1}, ["1 < 2"]),
        ({"a": 1}, ["a > 0 or __import__('os')"]),
        ({"a": 1}, []),
        ({"a": "inf"}, ["a > 0"]),
        ({"a b": 1}, ["a > 0"]),
        ([1, 2], ["a > 0"]),
    ],
)
def test_conditions_that_cannot_be_graded_are_the_authors_fault(example, conditions):
    with pytest.raises(AuthorError):
        Satisfying(example, conditions=conditions)
