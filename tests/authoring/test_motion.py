import json

import pytest
import vl_convert

from quizkit import Bars, Figure, Item, Line, Number, Points, Reveal, Rule, Scene, Slider
from quizkit.authoring import motion
from quizkit.authoring.illustration import Illustration


def figure(*marks, **more):
    return Figure("F", marks, x_label="x", y_label="y", description="F.", **more)


def drawn(before, after, time):
    """Each layer's items as Vega places them, at one moment."""
    spec = {**motion.playing(before, after), "width": 200, "params": [{"name": motion.TIME, "value": time}]}
    (root,) = vl_convert.vegalite_to_scenegraph(json.dumps(spec, allow_nan=False))["scenegraph"]["items"]
    return [mark["items"] for mark in root["items"] if mark["role"] == "mark"]


def heights(before, after, time):
    return [[round(item["y"]) for item in items] for items in drawn(before, after, time)]


def test_a_mark_moves_from_its_like_on_axes_that_hold_still():
    before = figure(Line([0, 1], [0, 10], label="Prior"), Rule(y=2, label="Mean"))
    after = figure(before.marks[0], Line([0, 1], [10, 0], label="Posterior"), Rule(y=20, label="Mean"))
    start, half, end = (heights(before, after, time) for time in (0, 0.5, 1))
    assert start[0] == half[0] == end[0] == start[1] == end[1][::-1]
    assert half[1][0] == half[1][1]
    assert start[2] > half[2] > end[2]


def test_a_mark_with_no_like_comes_in_by_itself():
    after = figure(Line(range(4), [1, 2, None, 4], label="A"), Bars([1], [3], label="B"), Points([1], [1], label="C"))
    (line, (bar,), (point,)), end = drawn(figure(), after, 0), drawn(figure(), after, 1)
    assert (line, bar["height"], point["opacity"]) == ([], 0, 0)
    assert (len(end[0]), end[1][0]["height"] > 0, end[2][0]["opacity"]) == (4, True, 1)


def test_on_a_log_axis_a_mark_moves_evenly():
    before, after = (figure(Points([1], [y], label="A"), log_y=True) for y in (1, 100))
    start, half, end = (heights(before, after, time)[0][0] for time in (0, 0.5, 1))
    assert half == pytest.approx((start + end) / 2, abs=1) and start != end


def scene(size):
    marks = [Rule(x=0), Points([0], [1], label="Old"), Points([0], [size], label="New")]
    return Scene(readouts=[], figures=[figure(*marks)], summary="")


SIZES = Illustration("sizes", "", (Slider("size", "Size", 1, 9, default=5),), scene, None)


@pytest.mark.parametrize(
    ("before", "shown", "marks"),
    [
        ({"size": 2}, None, scene(2).figures[0].marks),
        ("Old", None, scene(7).figures[0].marks[:2]),
        (None, figure(Rule(y=3)), [Rule(y=3)]),
        (None, None, [Rule(x=0)]),
    ],
)
def test_the_state_before_is_what_the_reveal_says_or_else_what_was_shown(before, shown, marks):
    reveal = Reveal.from_data(json.loads(json.dumps(Reveal("", settings={"size": 7}, before=before).to_data())))
    ((first, last),) = motion.scene_changes(SIZES, reveal, shown, scene(7))
    assert (list(first.marks), last) == (list(marks), scene(7).figures[0])


def test_marks_that_are_labelled_before_are_the_state_before():
    old, new = Line(range(3), [0, 1, 0], label="Mean before"), Line(range(5), [2] * 5, label="Mean after")
    both = Illustration("both", "", (), lambda: Scene(readouts=[], figures=[figure(old, new)], summary=""), None)
    (change,) = motion.scene_changes(both, Reveal(""), figure(Rule(y=3)), both.scene({}))
    stays, moves = heights(*change, 0)
    assert set(moves) == set(stays)


def test_a_reveals_marks_are_stored_and_an_older_reveal_keeps_its_snapshot():
    item = Item("?", Number(1), figure=figure(Rule(x=1)), reveal=Reveal("So.", marks=[Rule(x=2)]))
    before, after = motion.own_change(Item.from_data(item.to_data()))
    assert (before.marks, after.marks) == ([Rule(x=1)], [Rule(x=1), Rule(x=2)])
    assert Reveal("So.").to_data() == {"outcome": "So.", "illustration": None, "settings": {}}
