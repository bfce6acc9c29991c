"""Answers drawn along one axis: a position, and a span."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any, Literal

from quizkit.answers.descriptions import Blank
from quizkit.answers.kinds.drawn.axes import Axis, as_data, number, numbers, written
from quizkit.answers.kinds.drawn.base import Axes, DrawnAnswer, evaluated
from quizkit.answers.kinds.drawn.features import Feature
from quizkit.answers.kinds.drawn.measures import Frame, Values
from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.lists import interval_ends
from quizkit.answers.reading.names import NO_VARIABLES
from quizkit.answers.verdict import AuthorError, Mistake, Unreadable

_NEAREST = 0.45  # of the least gap between two places, so that no two ranges touch


class _Along(DrawnAnswer):
    along: Literal["x", "y"]

    def _choose_axis(self, axis: str) -> None:
        if axis not in ("x", "y"):
            raise AuthorError(f"axis must be 'x' or 'y', not {axis!r}.", "bad-feature")
        self._set(along=axis)

    def _frame(self) -> Frame:
        axis = self.axes.get(self.along) or Axis.around(self.key)
        return Frame(axis, axis, self.along)


class Position(_Along):
    """One place on an axis. With `among` it snaps to the nearest of those places; infinity is at the axis's end."""

    kind = "position"
    measures = ("place", "score")
    among: Values

    def __init__(
        self,
        key: Any,
        *,
        features: Iterable[Feature] = (),
        among: Iterable[Any] = (),
        axis: Literal["x", "y"] = "x",
        start: Any = None,
        mistakes: Iterable[Mistake] = (),
        axes: Axes | None = None,
    ) -> None:
        self._choose_axis(axis)
        self._set(among=tuple(sorted(set(numbers(among)))))
        if self.among and number(key) not in self.among:
            raise AuthorError(f"The key {key!r} is not among the places to choose from.")
        exactly = [Feature("place", within=0)] if self.among else []
        super().__init__(key, features or exactly, start, mistakes, axes)

    @property
    def instruction(self) -> str:
        infinity = " (inf for infinity)" if math.inf in self.among else ""
        return f"Mark {'one of the places' if self.among else 'the place'} on the figure, or type its value{infinity}."

    def text(self, values: Values) -> str:
        return written(values[0]) if self.among else self.frame.axis.text(values[0])

    def fitted(self, values: Values) -> Values:
        if not self.among:
            return super().fitted(values)
        if values[0] in self.among:
            return values
        axis = self.frame.axis
        share = axis.share(axis.clipped(values[0]))
        return (min(self.among, key=lambda place: abs(axis.share(axis.clipped(place)) - share)),)

    @property
    def chance(self) -> Fraction:
        return Fraction(1, len(self.among)) if self.among else super().chance

    def _blanks(self, feature: Feature, slips: Sequence[tuple[Values, Mistake]]) -> list[Blank]:
        """A number in an LMS's box does not snap, so the box accepts what is plainly nearest to the right place."""
        gaps = [high - low for low, high in pairwise(filter(math.isfinite, self.among))]
        if gaps and feature.within == 0:
            feature = replace(feature, within=_NEAREST * min(gaps))
        return super()._blanks(feature, slips)

    def _set_axes(self, axes: Axes) -> None:
        super()._set_axes(axes)
        if not all(self.frame.axis.holds(place) for place in self.among if math.isfinite(place)):
            raise AuthorError("A place to choose from is off the figure.", "bad-figure")

    def _outside(self, values: Iterable[float]) -> str:
        return super()._outside(value for value in values if value not in self.among)

    def _middle(self) -> Values:
        return (self.frame.axis.at(0.5),)

    def _handles(self) -> dict[str, Any]:
        return {"among": as_data(self.among)}

    def _parsed(self, text: str) -> Values:
        return evaluated([parse(text, *undecorated(text), NO_VARIABLES)], text)

    def _value(self, given: Any) -> Values:
        return (number(given[0] if isinstance(given, tuple) and len(given) == 1 else given),)

    def _value_data(self, value: Any) -> Any:
        return as_data(value[0])

    def _arguments(self) -> dict[str, Any]:
        return {"key": as_data(self.key[0]), **self._handles(), "axis": self.along, **self._shared_arguments()}


class Span(_Along):
    """A stretch of an axis, from `low` to `high`. An infinite end is drawn at the edge of the figure."""

    kind = "span"
    measures = ("centre", "width", "overlap")

    def __init__(
        self,
        low: Any,
        high: Any,
        *,
        features: Iterable[Feature] = (),
        axis: Literal["x", "y"] = "x",
        start: Any = None,
        mistakes: Iterable[Mistake] = (),
        axes: Axes | None = None,
    ) -> None:
        self._choose_axis(axis)
        super().__init__((low, high), features, start, mistakes, axes)

    @property
    def instruction(self) -> str:
        return "Draw the span on the figure, or type its ends as [low, high]."

    def text(self, values: Values) -> str:
        return f"[{', '.join(map(self.frame.axis.text, values))}]"

    def moved(self, drawn: Values, shares: Iterable[float]) -> Values:
        return tuple(sorted(super().moved(drawn, shares)))

    def _latex(self, values: Values) -> str:
        return rf"\left[{super()._latex(values)}\right]"

    def _outside(self, values: Iterable[float]) -> str:
        return super()._outside(filter(math.isfinite, values))

    def _middle(self) -> Values:
        return self.frame.axis.at(1 / 3), self.frame.axis.at(2 / 3)

    def _parsed(self, text: str) -> Values:
        low, high = evaluated(interval_ends(text, NO_VARIABLES), text)
        if low > high:
            raise Unreadable("reversed-interval", "Give the lower end first.")
        return low, high

    def _value(self, given: Any) -> Values:
        ends = numbers(given)
        if len(ends) != 2 or ends[0] > ends[1]:
            raise AuthorError(f"{given!r} is not a low end and a high end.")
        return ends

    def _arguments(self) -> dict[str, Any]:
        low, high = as_data(self.key)
        return {"low": low, "high": high, "axis": self.along, **self._shared_arguments()}
