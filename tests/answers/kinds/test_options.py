from fractions import Fraction
from itertools import combinations

import pytest

from quizkit import Choice, SelectAll

OPTIONS = ["a", "b", "c", "d", "e"]


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("It rises", "correct"),
        (" it  RISES ", "correct"),
        ("It falls", "incorrect"),
        ("It", "invalid"),
        ("1", "invalid"),
        ("", "invalid"),
    ],
)
def test_a_choice_is_named_by_its_text_in_any_order(typed, status):
    answer = Choice("It rises", ["It rises", "It falls"])
    assert answer.grade(typed).status == answer.arranged(["It falls", "It rises"].index).grade(typed).status == status


def test_case_matters_when_it_tells_options_apart():
    assert Choice("N", ["N", "n"]).grade("n").status == "incorrect"


@pytest.mark.parametrize(
    ("typed", "status", "score"),
    [
        ("b; a", "correct", 1),
        ("A, B", "correct", 1),
        ("a; a", "partial", Fraction(1, 2)),
        ("a; b; c", "partial", Fraction(2, 3)),
        ("a; c; d", "incorrect", 0),
        ("a; z", "invalid", 0),
        (";", "invalid", 0),
    ],
)
def test_wrong_ticks_count_against_right_ones(typed, status, score):
    verdict = SelectAll(["a", "b"], OPTIONS).grade(typed)
    assert (verdict.status, verdict.score) == (status, score)


@pytest.mark.parametrize("right", [1, 2, 3, 4])
def test_ticking_everything_earns_nothing_and_only_the_key_earns_all(right):
    answer = SelectAll(OPTIONS[:right], OPTIONS)
    assert answer.grade(SelectAll.join(OPTIONS)).score == 0
    ticks = [ticked for count in range(1, 6) for ticked in combinations(OPTIONS, count)]
    assert [ticked for ticked in ticks if answer.grade(SelectAll.join(ticked)).score == 1] == [answer.keys]


def test_options_may_hold_the_separators():
    options = ["a", "b", "a; b", "a, b", 'say "b"', "two\nlines", r"$N(0;\, 1)$"]
    for count in (1, 2):
        for ticked in combinations(options, count):
            assert SelectAll.split(SelectAll.join(ticked)) == list(ticked)
            assert SelectAll(ticked, options).grade(SelectAll.join(ticked)).status == "correct"
