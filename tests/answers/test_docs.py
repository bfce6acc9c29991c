"""Every example in docs/answers.md, read from its tables."""

import json
import re
from pathlib import Path

import pytest

from quizkit import Expression, Interval, Matrix, Number, Vector
from quizkit.answers import limits

PAGE = (Path(__file__).parents[2] / "docs" / "answers.md").read_text("utf-8")
VARIABLES = {"x": (0.1, 3), "p": (0, 1), "n": (1, 9), "lambda": (1, 3), "mu0": (-3, 3)}


def rows(first_heading):
    tables = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    assert tables
    return [line[2:-2].split(" | ") for table in tables for line in table.splitlines()]


def examples(cell):
    found = re.findall(r"`(.+?)`", cell.replace(r"\|", "|"))
    assert found
    return found


def answer_to(cell, **tolerance):
    (key,) = examples(cell)
    if key.startswith("[["):
        return Matrix(json.loads(key), **tolerance)
    entries = key[1:-1].split(", ")
    if len(entries) > 1:
        return Interval(*entries, **tolerance) if key[0] == "[" else Vector(entries, **tolerance)
    return Expression(key, VARIABLES) if re.search(r"\b[xpn]\b", key) else Number(key, **tolerance)


@pytest.mark.parametrize(("form", "typed", "meaning"), rows("Form"))
def test_each_form_is_read_as_stated(form, typed, meaning):
    assert [text for text in examples(typed) if answer_to(meaning, rtol=0).grade(text).status != "correct"] == []


@pytest.mark.parametrize(("typed", "why", "instead"), rows("Typed"))
def test_refused_text_has_a_readable_replacement(typed, why, instead):
    answer = Expression("x", VARIABLES)
    assert answer.grade(*examples(typed)).status == "invalid"
    assert [text for text in examples(instead) if answer.read(text).problem] == []


@pytest.mark.parametrize(("key", "typed", "verdict"), rows("Answer"))
def test_each_verdict_is_as_stated(key, typed, verdict):
    assert {answer_to(key).grade(text).status for text in examples(typed)} == {verdict}


def test_the_limits_are_as_stated():
    stated = " ".join(most for _, most in rows("Limit"))
    for limit in (limits.MAX_LENGTH, limits.MAX_NESTING, limits.MAX_ANSWER_EXPONENT, limits.MAX_STEP_EXPONENT):
        assert f"{limit:,}" in re.findall(r"[\d,]+", stated)
    for term, count in (("ln(x)", 50), ("x!", 20)):
        assert Expression(f"{count}*{term}", VARIABLES).grade("+".join([term] * count)).status == "correct"
