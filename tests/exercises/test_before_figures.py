"""A prediction shows the state before, and its reveal adds the outcome to that figure."""

from quizkit.answers import drawn_parts

# Any figure of these would be the answer.
WITHOUT = {"evidence-tight-or-wide", "grid-two-plans"}


def test_a_prediction_comes_with_a_figure_that_lacks_the_outcome(sample):
    predictions = [variant for variant in sample if variant.kind == "predict"]
    assert {variant.template for variant in predictions if not variant.item.figure} == WITHOUT
    for variant in (variant for variant in predictions if variant.item.figure):
        shown = variant.item.figure.to_data()["marks"]
        assert any(mark.to_data() not in shown for mark in variant.item.reveal.marks), variant.template


def test_every_topic_has_a_drawn_prediction(catalogue, sample):
    drawn = {variant.topic for variant in sample if variant.kind == "predict" and drawn_parts(variant.item.parts)}
    assert drawn == set(catalogue.topics)
