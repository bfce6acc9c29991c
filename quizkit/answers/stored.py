"""Answers back from the plain data that `Answer.to_data` gives."""

from collections.abc import Callable, Mapping
from typing import Any

from quizkit.answers.base import Answer
from quizkit.answers.kinds.choice import Choice
from quizkit.answers.kinds.drawn.along import Position, Span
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
from quizkit.answers.verdict import AuthorError, Mistake

_TYPED = (Number, Integer, Interval, Vector, Matrix, Expression, Satisfying)
_PICKED = (Choice, SelectAll, Ordering)
_DRAWN = (Position, Span, Heights, Curve)
KINDS: dict[str, Callable[..., Answer]] = {each.kind: each for each in (*_TYPED, *_PICKED, *_DRAWN)}


def answer_from_data(data: Mapping[str, Any]) -> Answer:
    arguments = dict(data)
    kind = arguments.pop("kind", None)
    if kind not in KINDS:
        raise AuthorError(f"{kind!r} is not a kind of answer.", "unknown-kind")
    arguments["mistakes"] = [Mistake(**mistake) for mistake in data["mistakes"]]
    return KINDS[kind](**arguments)
