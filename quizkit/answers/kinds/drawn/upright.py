"""Answers made of heights: separate bars or bands, and a curve."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from quizkit.answers.kinds.drawn.axes import Axis, as_data, height_at, numbers, written
from quizkit.answers.kinds.drawn.base import Axes, DrawnAnswer, evaluated
from quizkit.answers.kinds.drawn.features import Feature
from quizkit.answers.kinds.drawn.judging import at_places
from quizkit.answers.kinds.drawn.measures import Frame, Values
from quizkit.answers.reading.lists import point_entries, vector_entries
from quizkit.answers.reading.names import NO_VARIABLES
from quizkit.answers.verdict import AuthorError, Mistake, Unreadable
from quizkit.phrases import counted

MOST_HEIGHTS = 12
MOST_POINTS = 31  # more would not fit in a typed answer, or under a finger

_SHORT = 0.05  # of a curve's length: typed points may stop this far from either end


class _Upright(DrawnAnswer):
    x: tuple[Any, ...]

    def _set_axes(self, axes: Axes) -> None:
        if not isinstance(self.x[0], str) and "x" not in axes:
            raise AuthorError(f"A {type(self).__name__} at numbers needs a figure with an x_range.", "bad-figure")
        super()._set_axes(axes)
        if not all(isinstance(place, str) or self.frame.x.holds(place) for place in self.x):
            raise AuthorError("An x of the answer is off the figure.", "bad-figure")

    def _both_axes(self) -> tuple[Axis, Axis]:
        across = self.axes.get("x") or Axis.around(place for place in self.x if not isinstance(place, str))
        return across, self.axes.get("y") or Axis.around(self.key)

    def _value(self, given: Any) -> Values:
        heights = numbers(given)
        if len(heights) != len(self.x) or not all(map(math.isfinite, heights)):
            raise AuthorError(f"Give {counted(len(self.x), 'finite height')}, one for each x.")
        return heights


class Heights(_Upright):
    """A bar at each x, which is a number or a name. With `around`, each is how far a band reaches either side."""

    kind = "heights"
    measures = ("height", "order", "highest", "lowest")
    around: Values | None

    def __init__(
        self,
        x: Iterable[Any],
        y: Iterable[Any],
        *,
        features: Iterable[Feature] = (),
        around: Iterable[Any] | None = None,
        start: Iterable[Any] | None = None,
        mistakes: Iterable[Mistake] = (),
        axes: Axes | None = None,
    ) -> None:
        places = tuple(x)
        self._set(x=tuple(map(str, places)) if all(isinstance(place, str) for place in places) else numbers(places))
        if not 1 <= len(set(self.x)) == len(self.x) <= MOST_HEIGHTS:
            raise AuthorError(f"Heights needs from 1 to {MOST_HEIGHTS} different x.")
        self._set(around=None if around is None else self._value(around))
        super().__init__(y, features, start, mistakes, axes)
        if any(feature.at not in (None, *self.x) for feature in self.features):
            raise AuthorError("A feature's at= must be one of the x.", "bad-feature")

    @property
    def instruction(self) -> str:
        what = "how far the band reaches either side" if self.around else "the height"
        typed = "the number" if len(self.x) == 1 else f"the {len(self.x)} numbers in that order, separated by commas"
        return f"Draw {what} {at_places(self.x)}, or type {typed}."

    def text(self, values: Values) -> str:
        return ", ".join(map(self.frame.y.text, values))

    def fitted(self, values: Values) -> Values:
        if not (self.around and self.axes):
            return super().fitted(values)
        return tuple(min(max(0, value), reach) for value, reach in zip(values, self._reaches(), strict=True))

    def _reaches(self) -> Values:
        """How far each band can go before both of its ends have left the figure."""
        return tuple(max(self.frame.y.high - middle, middle - self.frame.y.low) for middle in self.around or ())

    def _set_axes(self, axes: Axes) -> None:
        super()._set_axes(axes)
        if self.around and (self.frame.y.log or super()._outside(self.around)):
            raise AuthorError("around= needs a linear y axis, and middles that are on the figure.", "bad-figure")

    def _outside(self, values: Iterable[float]) -> str:
        if not self.around:
            return super()._outside(values)
        for value, reach in zip(values, self._reaches(), strict=True):
            if not Axis(0, reach).holds(value):
                return f"Keep to the figure, on which this band can reach from 0 to {self.frame.y.text(reach)}."
        return ""

    def _frame(self) -> Frame:
        return Frame(*self._both_axes(), "y", self.x, mirrored=self.around is not None)

    def _middle(self) -> Values:
        up = self.frame.y
        return ((up.high - up.low) / 8 if self.around else up.at(0.5),) * len(self.x)

    def _handles(self) -> dict[str, Any]:
        return {"x": list(self.x), "around": as_data(self.around)}

    def _parsed(self, text: str) -> Values:
        return evaluated(vector_entries(text, len(self.x), NO_VARIABLES), text)

    def _arguments(self) -> dict[str, Any]:
        return {**self._handles(), "y": list(self.key), **self._shared_arguments()}


class Curve(_Upright):
    """A line through a height at each x. The first `given` points are shown to the student, who draws the rest."""

    kind = "curve"
    measures = ("height", "shape", "peak", "dip", "highest", "lowest", "width", "crossing")
    given: int
    _kept: tuple[int, ...]  # the indices of the author's points that are left after thinning to MOST_POINTS

    def __init__(
        self,
        x: Iterable[Any],
        y: Iterable[Any],
        *,
        features: Iterable[Feature] = (),
        given: int = 0,
        start: Iterable[Any] | None = None,
        mistakes: Iterable[Mistake] = (),
        axes: Axes | None = None,
    ) -> None:
        places = numbers(x)
        if len(places) < 2 or any(left >= right for left, right in pairwise(places)):
            raise AuthorError("A Curve needs two or more x, in rising order.")
        if not isinstance(given, int) or not 0 <= given < len(places):
            raise AuthorError("given= counts the first points, and must leave at least one to draw.", "bad-feature")
        count = min(len(places), MOST_POINTS)
        kept = tuple(round(at * (len(places) - 1) / (count - 1)) for at in range(count))
        self._set(x=tuple(places[at] for at in kept), given=sum(at < given for at in kept), _kept=kept)
        super().__init__(y, features, start, mistakes, axes)
        for at in (feature.at for feature in self.features if feature.at is not None):
            if isinstance(at, str) or not self.x[0] <= at <= self.x[-1]:
                raise AuthorError("A feature's at= must be a number between the first x and the last.", "bad-feature")

    @property
    def instruction(self) -> str:
        if len(self.x) - self.given == 1:
            return f"Draw the line on the figure, or type its height at x = {written(self.x[-1], 3)}."
        return f"Sketch it on the figure, or type points on it {self._extent()}, as in (x, y), (x, y), (x, y)."

    def _markdown(self, values: Values) -> str:
        """A few points along it, and those at which it turns."""
        last = len(self.x) - 1
        shown = {round(last * at / 2) for at in range(3)} | {values.index(min(values)), values.index(max(values))}
        shown |= {at for at in range(1, last) if (values[at] - values[at - 1]) * (values[at + 1] - values[at]) < 0}
        points = ", ".join(f"({written(self.x[at], 3)}, {written(values[at], 3)})" for at in sorted(shown))
        return f"a line through {points}"

    def text(self, values: Values) -> str:
        return ", ".join(f"({written(x)}, {self.frame.y.text(y)})" for x, y in zip(self.x, values, strict=True))

    def fitted(self, values: Values) -> Values:
        return self.key[: self.given] + super().fitted(values[self.given :])

    def _extent(self) -> str:
        return f"from x = {written(self.x[self.given], 3)} to {written(self.x[-1], 3)}"

    def _frame(self) -> Frame:
        return Frame(*self._both_axes(), "y", self.x, self.given, joined=True)

    def _middle(self) -> Values:
        return (self.key[self.given - 1] if self.given else self.frame.y.at(0.5),) * len(self.x)

    def _handles(self) -> dict[str, Any]:
        return {"x": list(self.x), "given": self.given}

    def _parsed(self, text: str) -> Values:
        if trees := point_entries(text, NO_VARIABLES):
            entries = evaluated(trees, text)
            return self._through(list(zip(entries[::2], entries[1::2], strict=True)))
        try:
            trees = vector_entries(text, len(self.x) - self.given, NO_VARIABLES)
        except Unreadable as error:
            if error.code != "wrong-count":
                raise
            raise Unreadable("wrong-count", f"Give points {self._extent()}, as in (x, y), (x, y).") from None
        return self.key[: self.given] + evaluated(trees, text)

    def _through(self, typed: list[tuple[float, float]]) -> Values:
        """The heights of the line that joins these points."""
        across, up = self.frame.x, self.frame.y
        if not all(math.isfinite(across.scaled(x)) and math.isfinite(y) for x, y in typed):
            raise Unreadable("off-the-figure", f"Give points on the figure, {self._extent()}.")
        if self.axes and (outside := self._outside(y for _, y in typed)):
            raise Unreadable("off-the-figure", outside)
        if len(dict(typed)) < len(set(typed)):
            raise Unreadable("ambiguous", "Two of the points have the same x. Give one height for each.")
        shown = list(zip(self.x[: self.given], self.key, strict=False))
        xs, ys = zip(*shown, *sorted(point for point in typed if not shown or point[0] > shown[-1][0]), strict=True)
        first, last = across.share(self.x[0]), across.share(self.x[-1])
        if max(across.share(xs[0]) - first, last - across.share(xs[-1])) > _SHORT * (last - first):
            raise Unreadable("too-short", f"The curve must run all the way {self._extent()}.")
        return tuple(height_at(x, xs, ys, across, up) for x in self.x)

    def _value(self, given: Any) -> Values:
        heights = numbers(given)
        return super()._value([heights[at] for at in self._kept] if len(heights) == self._kept[-1] + 1 else heights)

    def _arguments(self) -> dict[str, Any]:
        return {**self._handles(), "y": list(self.key), **self._shared_arguments()}
