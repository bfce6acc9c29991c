import json
import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy

from quizkit import Choice, Expression, Integer, Interval, Mistake, Number, SelectAll, Vector
from quizkit.answers import AuthorError, answer_from_data

x, E, pi, gamma = sympy.symbols("x E pi gamma")


@pytest.mark.parametrize(
    "key",
    [0.1, Fraction(1, 10), "1/10", "10%", Decimal("0.1"), np.float64(0.1), np.float32(0.1), sympy.Rational(1, 10)],
)
def test_a_key_means_its_printed_decimal(key):
    assert Number(key).key == Fraction(1, 10)


@pytest.mark.parametrize(
    ("settings", "furthest"),
    [({}, "202"), ({"atol": 0.5}, "200.5"), ({"rtol": 0.001}, "200.2"), ({"rtol": 0.001, "atol": 1}, "201")],
)
def test_the_tolerance_is_one_percent_unless_a_setting_is_given(settings, furthest):
    assert Number(200, **settings).grade(furthest).status == "correct"
    assert Number(200, **settings).grade(furthest + "+1e-30").status == "incorrect"


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        (pi * sympy.pi, "pi*4*atan(1)"),
        (E * sympy.E, "E e"),
        (gamma * sympy.gamma(gamma), "γ!"),
        (sympy.Max(x, 2) / sympy.Abs(x - 5), "max(2, x)/(5-x)"),
        (sympy.log(x, 2) + 0.1, "log2(x) + 1/10"),
        (sympy.binomial(x, 2), "x(x-1)/2"),
    ],
)
def test_a_sympy_key_keeps_its_constants_apart_from_its_variables(key, typed):
    assert Expression(key, dict.fromkeys([x, E, pi, gamma], (1, 3))).grade(typed).status == "correct"


def test_a_formula_is_compared_only_on_its_ranges():
    assert Expression("sqrt(x^2)", {"x": (0, 3)}).grade("x").status == "correct"
    assert Expression("sqrt(x^2)", {"x": (-0.01, 3)}).grade("x").status == "incorrect"
    assert Expression("x", {"x": (-3, 3)}).grade("exp(ln(x))").code == "partly-undefined"


@pytest.mark.parametrize(
    "make",
    [
        lambda: Number(math.nan),
        lambda: Number(True),
        lambda: Number("1/0"),
        lambda: Number(1, rtol=-0.1),
        lambda: Number(1, atol="inf"),
        lambda: Number(1, mistakes=[Mistake("slip", "x", "")]),
        lambda: Integer(2.5),
        lambda: Interval(2, 1),
        lambda: Vector([]),
        lambda: Vector([1, 2], mistakes=[Mistake("slip", [1], "")]),
        lambda: Expression("x+y", {"x": (0, 1)}),
        lambda: Expression("x", {"x": (1, 0)}),
        lambda: Expression("x", {"x": (0, "inf")}),
        lambda: Expression("ln(x)", {"x": (-2, -1)}),
        lambda: Expression(sympy.I * x, {"x": (0, 1)}),
        lambda: Choice("c", ["a", "b"]),
        lambda: Choice("a", ["a", "a "]),
        lambda: SelectAll([], ["a", "b"]),
        lambda: answer_from_data({"kind": "essay"}),
    ],
)
def test_an_authors_fault_is_raised_at_once(make):
    with pytest.raises(AuthorError):
        make()


WITH_MISTAKES = [
    (Number, (Fraction(1, 3),), math.inf),
    (Integer, (2**70,), 2**70 + 1),
    (Interval, ("-inf", "pi"), (0, 1)),
    (Vector, (np.array([0.1, 0.9]),), [0.9, 0.1]),
    (Expression, ("b/a", {"b": (1, 2), "a": ("1/3", 2)}), "a/b"),
    (Choice, ("up", ["up", "down"]), "down"),
    (SelectAll, (["a"], ["a", "b", "c"]), "b"),
]


@pytest.mark.parametrize(("kind", "arguments", "wrong"), WITH_MISTAKES)
def test_a_mistake_is_diagnosed_after_storage_and_until_it_is_dropped(kind, arguments, wrong):
    original = kind(*arguments, mistakes=[Mistake("slip", wrong, "Look again.")])
    answer = answer_from_data(json.loads(json.dumps(original.to_data(), sort_keys=True, allow_nan=False)))
    assert (answer, hash(answer)) == (original, hash(original))
    typed = answer.mistake_text(answer.mistakes[0])
    assert answer.grade(typed).mistake.feedback == "Look again."
    assert answer.grade(answer.shown_key).mistake is None
    assert answer.clashes() == ()
    assert answer.without(answer.mistakes).grade(typed).mistake is None


def test_a_mistake_that_could_be_marked_right_clashes():
    near, far = Mistake("near", 101.5, ""), Mistake("far", 103, "")
    answer = Number(100, mistakes=[near, far])
    assert [mistake.name for mistake in answer.clashes()] == ["near"]
    assert answer.grade("101").status == "correct"
    assert Expression("2x", {"x": (0, 1)}, mistakes=[Mistake("same", "x+x", "")]).clashes()


@pytest.mark.parametrize("answer", [Number("200!"), Integer(2**2000), Vector([1, "-1e400"])])
def test_a_key_too_large_for_a_float_has_stray_texts(answer):
    assert {answer.grade(text).status for text in answer.stray_texts()} == {"incorrect"}


def test_an_answer_cannot_be_changed():
    with pytest.raises(AttributeError):
        Number(1).mistakes = ()
