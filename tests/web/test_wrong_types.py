"""Whatever an author puts in the wrong field, the template is named to staff or students can work it to the end."""

import json

import pytest

from quizkit.authoring.template import TemplateFault
from quizkit.course.answering import sittings
from quizkit.web.player import shown

SOURCE = """
from quizkit import *

@template("odd", topic="own", kind="predict")
def odd(draw):
    a = draw.integer("a", 1, 1000)
    slip = Mistake({name}, -1, {feedback})
    marks = [Line([1, 2], [1, 2], label={label}), Rule(x={rule})]
    figure = Figure({title}, marks, x_label={x_label}, y_label="y", description={description}, x_range={x_range})
    added = [Line([1, 2], {added}, label={added_label})]
    reveal = Reveal("So.", illustration={illustration}, before={before}, marks={marks})
    parts = [Part({part}, "How many?", Number(a, mistakes=[slip])), Part("b", "Which?", Choice(1, [1, {option}]))]
    return Item(f"{{a}}?", parts=parts, figure=figure, reveal=reveal)
"""
SOUND = {
    **dict.fromkeys(["name", "feedback", "label", "title", "x_label", "description", "added_label", "part"], '"x"'),
    **dict.fromkeys(["x_range", "illustration", "before"], "None"),
    "rule": "1",
    "added": "[2, 1]",
    "marks": "added",
    "option": "2",
}
ODD = ["None", "0.5", '("a", "b")', '"a"', "[None, 3]", "[[1], [2]]"]


@pytest.mark.parametrize("target", ["sqlite"], indirect=True)
@pytest.mark.parametrize("field", SOUND)
def test_a_quiz_can_be_sat_and_reviewed_or_else_the_template_fails(school, campus, exercises, monkeypatch, field):
    monkeypatch.setattr(shown, "campus", lambda: campus)
    for number, value in enumerate([SOUND[field], *ODD]):
        source = SOURCE.format(**SOUND | {field: value}).replace('"odd"', f'"odd-{number}"')
        (exercises / f"odd_{number}.py").write_text(source)
        try:
            campus.catalogue.template(f"odd-{number}").variant(0)
        except TemplateFault:
            assert number
            continue
        quiz = school.quiz(f"odd-{number}", id=f"quiz-{number}", solutions="hand-in")
        begun = sittings.view(campus, school.ana, sittings.begin(campus, school.ana, quiz.id))
        assert json.dumps(shown.attempt(begun))
        [card] = shown.attempt(school.sit(school.ana, quiz, ("-1", "1")))["cards"]
        assert [grade["status"] for grade in card["tries"][0]["grades"]] == ["incorrect", "correct"], value
        assert json.dumps(card["solution"]["reveal"])
