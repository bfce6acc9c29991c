"""What can be measured on a drawing: its centre, its width, where it peaks and the like."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal

from quizkit.answers.kinds.drawn.axes import Axis, height_at

Values = tuple[float, ...]

_SUMMIT = 0.1  # of a curve's range of heights: points this near the top are part of the peak


@dataclass(frozen=True)
class Frame:
    """What a drawing's numbers mean. They lie `along` one axis; heights stand at `places` on the other."""

    x: Axis
    y: Axis
    along: Literal["x", "y"]
    places: tuple[float, ...] | tuple[str, ...] = ()
    given: int = 0  # the first heights, which the student is shown and cannot move
    joined: bool = False  # the heights make a curve
    mirrored: bool = False  # each height is how far a band reaches either side of its middle

    @property
    def axis(self) -> Axis:
        return self.x if self.along == "x" else self.y

    @cached_property
    def xs(self) -> Values:
        return tuple(map(float, self.places))

    def height(self, values: Values, at: float | str) -> float:
        if at in self.places:
            return values[self.places.index(at)]
        return height_at(float(at), self.xs, values, self.x, self.y)


def centre(frame: Frame, ends: Values) -> float:
    return frame.axis.at(sum(map(frame.axis.share, ends)) / 2)


def width(frame: Frame, values: Values) -> float:
    """Of a span, or of a curve's peak halfway up. On a log axis it is in powers of ten."""
    if not frame.joined:
        return frame.axis.scaled(values[1]) - frame.axis.scaled(values[0])
    half = frame.y.at((frame.y.share(min(values)) + frame.y.share(max(values))) / 2)
    top, passes = frame.xs[values.index(max(values))], crossings(frame, values, half)
    left = max((x for x in passes if x < top), default=frame.xs[0])
    right = min((x for x in passes if x > top), default=frame.xs[-1])
    return frame.x.scaled(right) - frame.x.scaled(left)


def overlap(frame: Frame, one: Values, other: Values) -> float:
    """The length that both spans cover, over the length that either does."""
    (a, b), (c, d) = map(frame.axis.share, one), map(frame.axis.share, other)
    union = max(b, d) - min(a, c)
    return max(0, min(b, d) - max(a, c)) / union if union else 1


def score(frame: Frame, place: float, curve: tuple[Values, Values]) -> float:
    """How far up its own range a curve is at this place, from 0 to 1."""
    xs, scores = curve
    scale = Axis(min(scores), max(scores))
    return scale.share(height_at(place, xs, scores, frame.axis, scale)) if scale.low < scale.high else 1


def peak(frame: Frame, values: Values, *, upside_down: bool = False) -> float | None:
    """The middle of the summit, since a wobble moves the very highest point a long way along a flat top."""
    heights = [-frame.y.share(value) if upside_down else frame.y.share(value) for value in values]
    if max(heights) == min(heights):
        return None
    top, floor = heights.index(max(heights)), max(heights) - _SUMMIT * (max(heights) - min(heights))
    sides = (range(top, -1, -1), range(top + 1, len(heights)))
    weights = {at: heights[at] - floor for side in sides for at in takewhile(lambda at: heights[at] >= floor, side)}
    xs = frame.xs
    return frame.x.at(sum(frame.x.share(xs[at]) * weight for at, weight in weights.items()) / sum(weights.values()))


def crossings(frame: Frame, values: Values, level: float) -> list[float]:
    """Where a curve passes from one side of a level to the other."""
    points = [
        (frame.x.share(x), frame.y.share(y) - frame.y.share(level)) for x, y in zip(frame.xs, values, strict=True)
    ]
    return [
        frame.x.at(left + (right - left) * before / (before - after))
        for (left, before), (right, after) in pairwise(points)
        if (before < 0) != (after < 0)
    ]


def moves(heights: Sequence[float], least: float) -> tuple[str, ...]:
    """A curve's rises and falls in order, leaving out any of `least` or less."""
    found: list[str] = []
    low, high = math.inf, -math.inf
    for height in heights:
        low, high = min(low, height), max(high, height)
        move = "rises" if height - low > least else "falls" if high - height > least else None
        if move:
            if found[-1:] != [move]:
                found.append(move)
            low = high = height
    return tuple(found)
