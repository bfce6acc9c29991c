"""A prediction shows the state before, and its reveal adds the outcome to that figure."""

import pytest

from quizkit.answers import drawn_parts


def test_a_prediction_comes_with_a_figure_that_lacks_the_outcome(sample):
    predictions = [variant for variant in sample if variant.kind == "predict"]
    assert {variant.template for variant in predictions if not variant.item.figure} == set()
    for variant in predictions:
        shown = variant.item.figure.to_data()["marks"]
        assert any(mark.to_data() not in shown for mark in variant.item.reveal.marks), variant.template


def test_every_topic_has_a_drawn_prediction(catalogue, sample):
    drawn = {variant.topic for variant in sample if variant.kind == "predict" and drawn_parts(variant.item.parts)}
    assert drawn == set(catalogue.topics)


def _last(marks, kind, field):
    value = [mark.to_data() for mark in marks if mark.to_data()["mark"] == kind][-1][field]
    return value[-1] if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("id", "kind", "field", "higher", "lower", "least"),
    [
        ("beta-stronger-prior", "rule", "x", "It rises", "It falls", 0.039),
        ("calibration-more-bins", "bars", "y", "It rises", "It falls", 0.039),
        ("diffusion-variance-change", "rule", "x", "It rises", "It falls", 0.1),
        ("evidence-tight-or-wide", "points", "y", "The wider prior", "The tighter prior", 0.015),
        ("gp-one-point-change", "points", "y", "It rises", "It falls", 0.035),
        ("grid-two-plans", "bars", "y", "Plan B needs more", "Plan A needs more", 1),
    ],
)
def test_the_mark_that_comes_in_stands_where_the_verdict_says(variants, id, kind, field, higher, lower, least):
    for _, item in variants(id):
        move = _last(item.reveal.marks, kind, field) - _last(item.figure.marks, kind, field)
        side = {higher: 1, lower: -1}.get(item.answer.key)
        assert side * move >= least if side else move == pytest.approx(0, abs=1e-5)


def test_the_winning_average_has_plainly_the_shorter_bar(variants):
    for _, item in variants("loo-penalty-or-none"):
        bars = [mark.to_data() for mark in item.reveal.marks if mark.to_data()["mark"] == "bars"]
        short, tall = sorted(bars, key=lambda bar: bar["y"])
        assert item.answer.key == f"The {short['label'].lower()}" and tall["y"][0] > 1.09 * short["y"][0]
