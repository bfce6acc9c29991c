"""The exported ranges accept and reject the same numbers as our grader."""

from decimal import ROUND_CEILING, ROUND_FLOOR
from fractions import Fraction

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from quizkit import Integer, Item, Number, Part
from quizkit.answers.kinds.keys import rounded
from quizkit.lms.banks import moodle, qti
from quizkit.lms.banks.decimals import inner_ends
from tests.lms.banks.importers import (
    canvas_accepts,
    canvas_items,
    canvas_text,
    exported,
    moodle_fields,
    moodle_questions,
    noted,
)

keys = st.builds(lambda k, e: k * Fraction(10) ** e, st.fractions(-100, 100, max_denominator=99), st.integers(-9, 9))
margins = st.sampled_from([None, 0.05, 0.01, 0.005, 1e-6])
numbers = st.builds(Number, keys, rtol=margins, atol=margins) | st.builds(Integer, st.integers(-(10**9), 10**9))
seeded = settings(derandomize=True, max_examples=120, deadline=None)


def probes(target):
    """The key, both ends, and the decimals of up to 12 figures on either side of each."""
    for point in (target.value, target.value - target.margin, target.value + target.margin):
        for figures in (2, 3, 4, 12):
            low, high = rounded(point, figures, ROUND_FLOOR), rounded(point, figures, ROUND_CEILING)
            step = type(low)(10) ** (low.adjusted() - figures + 1)
            yield from (f"{each:f}" for each in (low - step, low, high, high + step))


def in_moodles_slack(target, typed):
    """Moodle widens every range in about its 14th figure."""
    beyond = abs(Fraction(typed) - target.value) - target.margin
    return 0 < beyond < max(abs(target.value), target.margin) * Fraction(3, 10**14)


def typeable(answer):
    """Whether a double can hold a right answer. The other keys are widened, and named for it."""
    return is_right(answer, f"{rounded(answer.key, 14):f}")


def is_right(answer, typed):
    return answer.grade(typed).status == "correct"


@seeded
@given(numbers)
@example(Number(Fraction(2, 3)))  # the ends are short decimals although the key is not
@example(Number(-11.7, atol=0.02))
@example(Number(0))
def test_moodle_agrees_with_the_grader(answer):
    assume(typeable(answer))
    cloze = Item("Q", parts=[Part("a", "A", answer), Part("b", "B", Integer(1))])
    for item in (Item("Q", answer), cloze):
        field = moodle_fields(moodle_questions(exported(moodle, item))[0])[0]
        for typed in probes(answer.targets[0]):
            if not in_moodles_slack(answer.targets[0], typed):
                assert field.mark(typed)[0] == is_right(answer, typed), typed


@seeded
@given(numbers)
@example(Number(Fraction(2, 3)))
@example(Number(-11.7, atol=0.02))
@example(Number(0))
def test_canvas_agrees_with_the_grader(answer):
    assume(typeable(answer) and answer.targets[0].accepts(round(answer.key, 4)))
    (item,) = canvas_items(exported(qti, Item("Q", answer)))
    for typed in probes(answer.targets[0]):
        assert canvas_accepts(item, typed) == is_right(answer, typed), typed


@seeded
@given(numbers)
def test_the_ends_printed_in_a_key_are_right_and_close(answer):
    (target,) = answer.targets
    assume(target.margin)
    low, high = inner_ends(target)
    assert is_right(answer, low)
    assert is_right(answer, high)
    assert Fraction(high) - Fraction(low) > target.margin * 1.9


@pytest.mark.parametrize(
    ("answer", "factor", "right", "wrong"),
    [(Number(0.0000314159), "1,000,000", "31.7", "31.8"), (Number(0.12345, rtol=0), "1,000", "123.45", "123.4501")],
)
def test_a_key_that_canvas_would_round_away_is_scaled_and_named(answer, factor, right, wrong):
    export = exported(qti, Item("Q", answer))
    (item,) = canvas_items(export)
    assert f"multiply it by {factor} and" in canvas_text(item)
    assert canvas_accepts(item, right)
    assert not canvas_accepts(item, wrong)
    assert noted(export, "power of 10")


def test_an_exact_third_can_be_typed_and_is_named():
    export = exported(moodle, Item("Q", Number(Fraction(1, 3), rtol=0)))
    (question,) = moodle_questions(export)
    (field,) = moodle_fields(question)
    assert [field.mark(typed)[0] for typed in ("0.333333", "0.33333")] == [1, 0]
    assert "6 significant figures" in question.findtext("questiontext/text")
    assert noted(export, "too exact")


def test_a_key_beyond_a_double_is_left_to_a_person():
    export = exported(moodle, Item("Q", Number("1e-400")))
    assert moodle_questions(export)[0].get("type") == "essay"
    assert noted(export, "1e-300")
