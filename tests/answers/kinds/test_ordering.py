from fractions import Fraction
from itertools import permutations

import pytest

from quizkit import Mistake, Ordering
from quizkit.answers import AuthorError

MISTAKES = [Mistake("uses-x", "x", ""), Mistake("d-first", ["d", "a"], ""), Mistake("allowed", ["c", "b"], "")]
STEPS = Ordering(["a", ["b", "c"], "d"], distractors=["x"], mistakes=MISTAKES[:2])


@pytest.mark.parametrize(
    ("typed", "status", "score", "mistake"),
    [
        ("a; b; c; d", "correct", 1, None),
        ("A, C, B, D", "correct", 1, None),
        (STEPS.key_markdown, "correct", 1, None),
        ("b; a; c; d", "partial", Fraction(3, 5), None),
        ("a; b; d", "partial", Fraction(3, 5), None),
        ("a; b; x; c; d", "partial", Fraction(3, 4), "uses-x"),
        ("d; b; c; a", "incorrect", 0, "d-first"),
        ("a", "incorrect", 0, None),
        ("a; b; b; c; d", "invalid", 0, None),
        ("a; z", "invalid", 0, None),
        ("", "invalid", 0, None),
    ],
)
def test_pairs_in_order_earn_and_pairs_out_of_order_cost(typed, status, score, mistake):
    verdict = STEPS.grade(typed)
    assert (verdict.status, verdict.score, verdict.mistake and verdict.mistake.name) == (status, score, mistake)


def test_only_the_right_orders_earn_everything_and_a_shuffle_earns_little():
    scores = {o: STEPS.grade("; ".join(o)).score for n in range(1, 6) for o in permutations("abcdx", n)}
    assert ["".join(order) for order, score in scores.items() if score == 1] == ["abcd", "acbd"]
    assert sum(scores.values()) / len(scores) < 0.15


def test_what_is_shown_never_has_the_steps_in_order_and_does_not_tell_the_distractors():
    for order in permutations("abcdx"):
        shown = STEPS.arranged(order.index).input
        assert shown.keys() == {"kind", "options"}
        assert STEPS.grade("; ".join(step for step in shown["options"] if step != "x")).status != "correct"
    assert Ordering(["a", "b", "c"]).options != ("a", "b", "c")


@pytest.mark.parametrize("unordered", [set, frozenset])
def test_a_set_of_steps_is_stored_alike_in_every_process(unordered):
    assert Ordering([unordered("hgfedcba"), "z"]).steps == tuple("abcdefghz")


def test_steps_may_hold_the_separators():
    answer = Ordering(["a; b", 'say "b"', r"$N(0;\, 1)$", "a, b", "x → y"])
    assert answer.grade(answer.shown_key).status == "correct"


def test_a_mistake_that_a_right_order_could_have_clashes():
    answer = Ordering(["a", ["b", "c"], "d"], distractors=["x"], mistakes=MISTAKES)
    assert [mistake.name for mistake in answer.clashes()] == ["allowed"]


@pytest.mark.parametrize(
    ("steps", "distractors"), [("abc", []), (["a"], ["b"]), ([["a", "b"]], []), (["a", "a"], []), (["a", "b"], ["a"])]
)
def test_steps_that_make_no_ordering_are_the_authors_fault(steps, distractors):
    with pytest.raises(AuthorError):
        Ordering(steps, distractors=distractors)
