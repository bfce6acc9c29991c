"""Everything that a template or an illustration is written with. See docs/authoring.md."""

from quizkit.answers import (
    Choice,
    Curve,
    Expression,
    Feature,
    Heights,
    Integer,
    Interval,
    Matrix,
    Mistake,
    Number,
    Ordering,
    Part,
    Position,
    Satisfying,
    SelectAll,
    Span,
    Vector,
)
from quizkit.authoring.draw import Draw
from quizkit.authoring.figure import Band, Bars, Figure, Line, Points, Rule, Spans
from quizkit.authoring.files import DataSet, Picture
from quizkit.authoring.illustration import Readout, Scene, Select, Slider, illustration
from quizkit.authoring.item import Item, Reveal
from quizkit.authoring.template import template
from quizkit.authoring.text import bracket, equals, frac, num, signed, table
from quizkit.authoring.topic import topic

__all__ = [
    "Band",
    "Bars",
    "Choice",
    "Curve",
    "DataSet",
    "Draw",
    "Expression",
    "Feature",
    "Figure",
    "Heights",
    "Integer",
    "Interval",
    "Item",
    "Line",
    "Matrix",
    "Mistake",
    "Number",
    "Ordering",
    "Part",
    "Picture",
    "Points",
    "Position",
    "Readout",
    "Reveal",
    "Rule",
    "Satisfying",
    "Scene",
    "Select",
    "SelectAll",
    "Slider",
    "Span",
    "Spans",
    "Vector",
    "bracket",
    "equals",
    "frac",
    "illustration",
    "num",
    "signed",
    "table",
    "template",
    "topic",
]
