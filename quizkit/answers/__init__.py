"""Typed text to verdict: normalize, parse, evaluate within a budget, and compare with the key."""

from quizkit.answers.base import Answer
from quizkit.answers.descriptions import Blank, Target, Ticks
from quizkit.answers.kinds.choice import Choice
from quizkit.answers.kinds.drawn.along import Position, Span
from quizkit.answers.kinds.drawn.base import DrawnAnswer
from quizkit.answers.kinds.drawn.features import Feature
from quizkit.answers.kinds.drawn.upright import Curve, Heights
from quizkit.answers.kinds.expression import Expression
from quizkit.answers.kinds.integer import Integer
from quizkit.answers.kinds.interval import Interval
from quizkit.answers.kinds.matrix import Matrix
from quizkit.answers.kinds.number import Number
from quizkit.answers.kinds.ordering import Ordering
from quizkit.answers.kinds.satisfying import Satisfying
from quizkit.answers.kinds.select_all import SelectAll
from quizkit.answers.kinds.vector import Vector
from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.parts import Part, check_parts, drawn_parts, grade_parts, overall_status, total_score
from quizkit.answers.stored import KINDS, answer_from_data
from quizkit.answers.verdict import AuthorError, Mistake, Reading, Status, Verdict

__all__ = [
    "KINDS",
    "MAX_LENGTH",
    "Answer",
    "AuthorError",
    "Blank",
    "Choice",
    "Curve",
    "DrawnAnswer",
    "Expression",
    "Feature",
    "Heights",
    "Integer",
    "Interval",
    "Matrix",
    "Mistake",
    "Number",
    "Ordering",
    "Part",
    "Position",
    "Reading",
    "Satisfying",
    "SelectAll",
    "Span",
    "Status",
    "Target",
    "Ticks",
    "Vector",
    "Verdict",
    "answer_from_data",
    "check_parts",
    "drawn_parts",
    "grade_parts",
    "overall_status",
    "total_score",
]
