import json
import math
from fractions import Fraction

import pytest

from quizkit import Curve, Feature, Heights, Mistake, Position, Span
from quizkit.answers import AuthorError, answer_from_data

AXES = {"x": [0, 10, False], "y": [0, 10, False]}
X = list(range(11))
BOWL = [1 + (x - 4) ** 2 / 5 for x in X]
BELL = [8 * math.exp(-((x - 5) ** 2) / 2) for x in X]

SPAN = Span(
    3,
    5,
    features=[Feature("centre", within=0.5), Feature("width", factor=1.4)],
    mistakes=[Mistake("on-the-data", (7, 9), "")],
    axes=AXES,
)
REGION = Span(6, math.inf, features=[Feature("overlap", share=0.7)], axes=AXES)
PLACE = Position(4, features=[Feature("place", within=0.5)], axis="y", axes=AXES)
RANK = Position(math.inf, among=[1, 2.5, 7, math.inf], mistakes=[Mistake("one-short", 7, "")], axes=AXES)
BEST = Position(2, features=[Feature("score", of=([0, 2, 5, 8, 10], [0, 10, 0, 9.5, 0]), share=0.9)], axes=AXES)
BARS = Heights(["A", "B", "C"], [6, 3, 2.8], features=[Feature("order"), Feature("height", within=1)], axes=AXES)
BAND = Heights(
    [1, 5, 9],
    [0.5, 2, 4],
    around=[5, 5, 5],
    features=[Feature("order"), Feature("height", within=0.5)],
    mistakes=[Mistake("one-width", [2, 2, 2], "")],
    axes=AXES,
)
DIP = Curve(
    X,
    BOWL,
    features=[
        Feature("shape"),
        Feature("dip", within=1),
        Feature("height", above=([0, 10], [0, 1]), feedback="Mind the floor."),
    ],
    mistakes=[Mistake("only-rises", [1 + x / 2 for x in X], "")],
    axes=AXES,
)
PEAK = Curve(X, BELL, features=[Feature("peak", within=0.5), Feature("width", factor=1.3)], axes=AXES)
COST = Curve(
    range(1, 9),
    [10**d for d in range(1, 9)],
    given=2,
    features=[Feature("crossing", of=1e5, within=1)],
    axes={"x": [1, 8, False], "y": [1, 1e10, True]},
)
SLOPE = Curve([0, 4], [0, 6], given=1, features=[Feature("height", at=4, within=1)], axes=AXES)
CEILING = Curve(X, BELL, features=[Feature("highest", below=9)], axes=AXES)
BOTH_WAYS = "The band is too narrow at x = 9, and too wide at x = 1."
ALL = [SPAN, REGION, PLACE, RANK, BEST, BARS, BAND, DIP, PEAK, COST, SLOPE]


@pytest.mark.parametrize(
    ("answer", "text", "score", "message"),
    [
        (SPAN, "4.2 ± 1.1", 1, ""),
        (SPAN, "3.5 to 5.5", 1, ""),
        (SPAN, "[2, 6]", "1/2", "The centre is right, but it is twice too wide."),
        (SPAN, "[2.3, 5.7]", "1/2", "The centre is right, but it is 1.7 times too wide."),
        (SPAN, "[3.5, 4.5]", "1/2", "The centre is right, but it is only half as wide as it should be."),
        (SPAN, "[1, 3]", "1/2", "The width is right, but the centre is too far left."),
        (SPAN, "[8, 8]", 0, "The centre is too far right. It is too narrow."),
        (REGION, "[7, inf)", 1, ""),
        (REGION, "[-inf, inf]", 0, "Its left end is too far left."),
        (PLACE, "9/2", 1, ""),
        (PLACE, "4.51", 0, "It is too high."),
        (RANK, "∞", 1, ""),
        (RANK, "9.7", 1, ""),
        (RANK, "2.4", 0, "It is too far left."),
        (BEST, "8", 1, ""),
        (BEST, "3", 0, "Another place scores higher."),
        (BARS, "6.5 2.7 2.9", 1, ""),
        (BARS, "9, 3, 1", "2/3", "The order is right, but it is too low at C, and too high at A."),
        (BARS, "6, 2.2, 3.6", "1/2", "Every height is right, but it should be about the same at B and C."),
        (BAND, "0.5, 2, 3", "5/6", "The order is right, but the band is too narrow at x = 9."),
        (DIP, "(0, 5), (4.5, 2), (10, 9)", 1, ""),
        (DIP, "[(10; 9), (4,5; 2), (0; 5)]", 1, ""),
        (DIP, "4 3 2 1.5 1 1.5 2 3 4 6 8", 1, ""),
        (
            DIP,
            "(0, 5) (8, 2) (10, 9)",
            "2/3",
            "The shape is right and the height is large enough, but the dip is too far right.",
        ),
        (
            DIP,
            "(0, 5), (4, 0.1), (10, 9)",
            "2/3",
            "The shape and the dip are right, but it is too low at x = 4. Mind the floor.",
        ),
        (
            DIP,
            "(0, 5), (10, 5)",
            "1/3",
            "The height is large enough, but the shape is wrong: yours stays level. It has no dip.",
        ),
        (PEAK, "(0, 0), (5, 4), (10, 0)", "1/2", "The peak is right, but it is twice too wide."),
        (COST, "(8, 1e8)", 1, ""),
        (COST, "(3, 500), (8, 2000)", 0, "It never crosses y = 100000."),
        (SLOPE, "5.5", 1, ""),
        (SLOPE, "(0, 9), (4, 7.5)", 0, "It is too high at x = 4."),
        (BAND, "3, 2, 1", "1/6", "It should be wider at x = 9 than at x = 5. " + BOTH_WAYS),
        (CEILING, "(0, 0), (5, 9.5), (10, 0)", 0, "It goes too high."),
    ],
)
def test_a_drawing_earns_the_features_that_it_meets_and_is_told_the_rest(answer, text, score, message):
    verdict = answer.grade(text)
    assert (verdict.score, verdict.message) == (Fraction(score), message)
    assert verdict.status == {0: "incorrect", 1: "correct"}.get(score, "partial")


@pytest.mark.parametrize(
    ("answer", "text", "advice"),
    [
        (SPAN, "[30, 50]", "runs from 0 to 10"),
        (SPAN, "[5, 3]", "lower end first"),
        (PLACE, "1e999", "runs from 0 to 10"),
        (PLACE, "inf", "runs from 0 to 10"),
        (BARS, "1, 2", "3 values"),
        (BAND, "-1, 2, 3", "from 0 to 5"),
        (DIP, "(0, 5), (4, 1)", "all the way from x = 0 to 10"),
        (DIP, "(0, 5), (0, 6), (10, 1)", "same x"),
        (DIP, "(0, 5), (4, 50), (10, 1)", "runs from 0 to 10"),
        (DIP, "1, 2, 3", "Give points"),
        (COST, "(8, 0)", "runs from 1 to"),
    ],
)
def test_what_cannot_be_drawn_costs_nothing(answer, text, advice):
    assert answer.grade(text).status == "invalid"
    assert advice in answer.read(text).problem


@pytest.mark.parametrize("answer", ALL)
def test_no_text_raises(answer):
    texts = [
        "",
        "()",
        "(,)",
        "(1, 2",
        "(inf, inf)",
        "(-inf, 1), (inf, 1)",
        "0",
        "0, 0",
        "0, 0, 0",
        "(1, 2, 3)",
        "x" * 2000,
    ]
    for text in [*texts, "1e-9999", "(1e9999, 1), (0, 1)", "[inf, inf]", "(0, 0), (10, 0)", *answer.stray_texts()]:
        assert (answer.grade(text).status == "invalid") == bool(answer.read(text).problem)


@pytest.mark.parametrize("answer", ALL)
def test_it_is_stored_whole_and_accepts_its_own_key(answer):
    restored = answer_from_data(json.loads(json.dumps(answer.to_data(), allow_nan=False)))
    assert restored == answer and restored.input == answer.input
    assert restored.grade(answer.shown_key).status == "correct"
    assert [answer.grade(answer.mistake_text(m)).mistake for m in answer.mistakes] == list(answer.mistakes)
    assert any(answer.grade(text).status in ("incorrect", "partial") for text in answer.stray_texts())


def test_two_rules_on_one_measure_stand_or_fall_together():
    features = [Feature("centre", within=1), Feature("width", below=2.5), Feature("width", factor=2)]
    verdict = Span(3, 5, features=features).grade("[2.5, 5.5]")
    assert (verdict.score, verdict.message) == (Fraction(1, 3), "The centre is right, but it is 1.5 times too wide.")


def test_a_mistake_is_known_by_the_features_that_it_gets_wrong():
    assert SPAN.grade("[7.9, 8.1]").mistake.name == "on-the-data"
    assert SPAN.grade("[5, 7]").mistake is None
    assert BAND.grade("2.1, 1.9, 2.2").mistake.name == "one-width"
    assert BAND.grade("1.6, 2, 2.4").mistake is None


def test_of_two_mistakes_that_fit_the_one_that_explains_more_or_is_nearer_is_named():
    slips = [Mistake("wide", (2, 6), ""), Mistake("wider", (1.5, 6.5), ""), Mistake("wide-and-right", (5, 9), "")]
    answer = Span(3, 5, features=SPAN.features, mistakes=slips, axes=AXES)
    named = [answer.grade(text).mistake.name for text in ("[2.1, 5.9]", "[1.6, 6.4]", "[5, 9.2]")]
    assert named == ["wide", "wider", "wide-and-right"]


def test_a_place_is_never_worded_like_a_height():
    assert "either side at x = 1, 5 and 9," in BAND.instruction
    assert "the height at A, B and C," in BARS.instruction
    assert [blank.label for blank in SLOPE.blanks] == ["The height at x = 4"]


def test_a_place_that_only_scores_like_a_mistake_is_not_that_mistake():
    answer = Position(2, features=BEST.features, mistakes=[Mistake("left", 1, "")], axes=AXES)
    assert [bool(answer.grade(text).mistake) for text in ("1.2", "3.5")] == [True, False]


def test_a_mistake_within_twice_the_tolerance_clashes():
    near, far = Mistake("near", 4.9, ""), Mistake("far", 5.1, "")
    answer = Position(4, features=[Feature("place", within=0.5)], mistakes=[near, far], axes=AXES)
    assert [mistake.name for mistake in answer.clashes()] == ["near"]


def test_the_input_says_nothing_of_the_key():
    rule = [Feature("height", within=1)]
    for make in (
        lambda key: Position(key, features=[Feature("place", within=key)], axes=AXES),
        lambda key: Span(1, key, features=[Feature("width", within=1)], axes=AXES),
        lambda key: Heights([1, 2], [1, key], features=rule, axes=AXES),
        lambda key: Curve([1, 2, 3], [1, key, key], given=1, features=rule, axes=AXES),
    ):
        assert (make(2).input, make(2).instruction) == (make(7).input, make(7).instruction)


def test_a_finely_sampled_curve_is_thinned_until_it_can_be_typed():
    x = [at / 30 for at in range(301)]
    answer = Curve(x, [5 + math.sin(each) for each in x], features=[Feature("height", within=0.1)], axes=AXES)
    assert answer.grade(answer.shown_key).status == "correct"
    assert answer_from_data(answer.to_data()) == answer


def test_the_gap_is_put_into_words():
    assert SPAN.gaps("[2, 7]") == [
        "The centre is 4, and you drew 4.5.",
        "The width is 2, and you drew 5.",
    ]


def test_a_curve_in_words_keeps_every_turn():
    wave = Curve(range(9), [0, 1, 2, 0.5, 1, 3, 0.2, 1, 2], features=[Feature("shape")])
    assert wave.key_markdown == "a line through (0, 0), (2, 2), (3, 0.5), (4, 1), (5, 3), (6, 0.2), (8, 2)"


def test_a_box_for_a_place_that_snaps_accepts_what_is_read_from_the_figure():
    (box,) = Position(2.5, among=RANK.among, mistakes=RANK.mistakes, axes=AXES).blanks
    assert [box.target.accepts(Fraction(text)) for text in ("2.3", "2.9", "1.5", "7")] == [True, True, False, False]
    assert box.slips[0][0].accepts(Fraction("6.8"))


def test_boxes_accept_what_the_features_do():
    ends = {
        b.label: (float(b.target.value - b.target.margin), float(b.target.value + b.target.margin)) for b in SPAN.blanks
    }
    assert ends == {"The centre": (3.5, 4.5), "The width": pytest.approx((2 / 1.4, 2.8), rel=1e-5)}
    assert [blank.label for blank in DIP.blanks] == ["The x of the dip"]
    assert "A rule on the shape and the height is left out." in DIP.lost_in_blanks
    assert SPAN.marking_rule == "**50%:** The centre is from 3.5 to 4.5. **50%:** The width is from 1.43 to 2.8."


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: Feature("middle", within=1), "Choose from"),
        (lambda: Feature("centre"), "takes one rule"),
        (lambda: Feature("centre", within=1, factor=2), "takes one rule"),
        (lambda: Feature("width", factor=0.15), "more than 1"),
        (lambda: Feature("score", share=0.9), "needs of="),
        (lambda: Span(1, 2), "needs features="),
        (lambda: Span(1, 2, features=[Feature("peak", within=1)]), "one of centre, width, overlap"),
        (lambda: Span(1, 20, features=[Feature("width", within=1)], axes=AXES), "key cannot be drawn"),
        (lambda: Position(3, among=[1, 2]), "not among"),
        (lambda: Curve([1, 2], [1, 1], features=[Feature("peak", within=1)], axes=AXES), "has no peak"),
        (lambda: Heights([1, 2], [1], features=[Feature("order")]), "one for each x"),
    ],
)
def test_an_author_is_told_what_is_wrong(make, advice):
    with pytest.raises(AuthorError, match=advice):
        make()


@pytest.mark.parametrize(
    ("measure", "drawn", "near"),
    [
        ("dip", [1 + x / 2 for x in X], 4),
        ("dip", [9 - x / 2 for x in X], 4),
        ("dip", [1.1, 1, *(x / 2 for x in X[2:])], 4),  # a wobble
        ("peak", [1 + x / 2 for x in X], 5),
    ],
)
def test_a_sketch_that_never_turns_is_not_told_where_it_turns(measure, drawn, near):
    answer = Curve(X, BOWL if measure == "dip" else BELL, features=[Feature(measure, within=1)], axes=AXES)
    text = answer.text(tuple(drawn))
    assert answer.gaps(text) == [f"The {measure} is near {near}, and yours has no clear {measure}."]
    assert answer.grade(text).message == f"It has no clear {measure}."


def test_a_gap_writes_a_large_or_small_number_as_a_power_of_ten():
    axes = {"x": [1e-9, 1e9, True], "y": [0, 1, False]}
    answer = Position(1.72e8, features=[Feature("place", factor=2)], axes=axes)
    assert answer.gaps("1e-7") == ["The position is 1.72×10⁸, and you drew 10⁻⁷."]


def test_a_wrong_height_is_not_laid_on_the_feature_named_before_it():
    answer = Curve(X, BELL, features=[Feature("peak", within=1), Feature("height", at=5, within=1)], axes=AXES)
    assert answer.grade("(0, 0), (5, 4), (10, 0)").message == "The peak is right, but the curve is too low at x = 5."
