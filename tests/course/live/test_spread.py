"""What the projector is told of the votes, for every type of answer."""

from pathlib import Path

import pytest

from quizkit.authoring.catalogue import Catalogue
from quizkit.errors import Refused
from tests.support.lecture import Lecture

TYPES = Catalogue.load([Path(__file__).parents[2] / "every_type" / "templates.py"]).templates


def test_every_type_is_counted_and_has_no_verdict_before_the_reveal(school):
    for id, template in TYPES.items():
        lecture = Lecture(school, id, template.variant(1))
        assert lecture.vote(school.ana, lecture.key) == ()
        assert lecture.vote(school.ben, lecture.answer.mistake_text(lecture.answer.mistakes[0])) == ()
        lecture.move("close", "again").vote(school.ben, lecture.key)
        before = lecture.move("close", "spread").spread
        [part] = before.parts
        assert part.bars or part.strips or part.drawings, id
        assert {before.right, *(bar.right for bar in part.bars), *(strip.key for strip in part.strips)} == {None}, id
        after = lecture.move("reveal").spread
        assert (after.turnout, after.right) == ((2, 1), (1, 1)), id


def test_the_spread_is_given_only_while_it_is_shown(school):
    lecture = Lecture(school, "add")
    for moves in ([], ["close"], ["spread", "hide"]):
        with pytest.raises(Refused):
            assert lecture.move(*moves).spread


def test_choices_are_bars_in_the_order_asked(school):
    lecture = Lecture(school, "sum-parity")
    for person in (school.ana, school.ben):
        lecture.vote(person, "neither")
    lecture.move("close", "again").vote(school.ana, lecture.key)
    bars = lecture.move("reveal").spread.parts[0].bars
    assert tuple(bar.label for bar in bars) == lecture.answer.options
    counted = {bar.label: (bar.votes, bar.right) for bar in bars if any(bar.votes)}
    assert counted == {"neither": ((2, 0), False), lecture.key: ((0, 1), True)}


def test_numbers_are_values_in_order_of_size(school):
    lecture = Lecture(school, "third")
    lecture.vote(school.ana, "10/4")
    lecture.vote(school.ben, "-1")
    assert lecture.move("close", "spread").spread.parts[0].strips[0].values == ([-1, 2.5],)


def test_a_formula_is_never_quoted(school):
    lecture = Lecture(school, "expression", TYPES["expression"].variant(1))
    lecture.vote(school.ana, "31337x")
    lecture.vote(school.ben, lecture.key)
    labels = [
        [bar.label for bar in lecture.move(*moves).spread.parts[0].bars] for moves in (["close", "spread"], ["reveal"])
    ]
    assert labels == [["Answer 1", "Answer 2"], ["A right answer", "Another answer"]]


def test_an_order_is_named_by_its_steps_letters(school):
    lecture = Lecture(school, "ordering", TYPES["ordering"].variant(1))
    lecture.vote(school.ana, lecture.key)
    [bar] = lecture.move("reveal").spread.parts[0].bars
    steps = tuple(lecture.answer.options["ABCDE".index(letter)] for letter in bar.label.split(" → "))
    assert (steps, bar.right) == (lecture.answer.picked(lecture.key), True)
