"""The axes that an answer is drawn on. A `share` is a place along one: 0 at its low end and 1 at its high end."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, Self

from quizkit.answers.kinds.keys import entries_of, to_real

_OVERHANG = 0.005  # of an axis: rounding may put a number this far past its end


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    log: bool = False

    @classmethod
    def around(cls, values: Iterable[float]) -> Self:
        """A stand-in with room round these values, for an answer that is on no figure yet."""
        finite = [value for value in values if math.isfinite(value)] or [0.0]
        room = max(finite) - min(finite) or abs(finite[0]) or 1
        return cls(min(finite) - room, max(finite) + room)

    def scaled(self, value: float) -> float:
        if not self.log:
            return value
        return math.log10(value) if value > 0 else -math.inf

    @cached_property
    def _ends(self) -> tuple[float, float]:
        return self.scaled(self.low), self.scaled(self.high)

    def share(self, value: float) -> float:
        low, high = self._ends
        return (self.scaled(value) - low) / (high - low)

    def at(self, share: float) -> float:
        low, high = self._ends
        scaled = low + share * (high - low)
        return 10**scaled if self.log else scaled

    def holds(self, value: float) -> bool:
        return -_OVERHANG <= self.share(value) <= 1 + _OVERHANG

    def clipped(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def text(self, value: float) -> str:
        """The value to about a thousandth of the axis, which is finer than anyone can draw."""
        if self.log or math.isinf(value):
            return written(value, 3)
        return written(round(value, 3 - math.floor(math.log10(self.high - self.low) + 0.5)), 12)


def written(value: float, figures: int = 6) -> str:
    """As a student would type it."""
    if math.isinf(value):
        return str(value)
    text = f"{value + 0.0:.{figures}g}"
    if "e" not in text:
        return text
    digits, exponent = text.split("e")
    return f"{Decimal(text):f}" if -5 <= int(exponent) < 6 else f"{digits}e{int(exponent)}"


def number(given: Any) -> float:
    """An author's number, to six significant digits, as a figure keeps its own."""
    value = given if isinstance(given, float) and not math.isnan(given) else to_real(given)
    return float(f"{float(value):.6g}")


def numbers(given: Any) -> tuple[float, ...]:
    return tuple(map(number, entries_of(given)))


def as_data(value: Any) -> Any:
    """JSON has lists, and no infinity."""
    if isinstance(value, tuple):
        return list(map(as_data, value))
    return str(value) if isinstance(value, float) and math.isinf(value) else value


def height_at(x: float, xs: Sequence[float], ys: Sequence[float], across: Axis, up: Axis) -> float:
    """The height at `x` of the line that joins these points on the figure, and is level beyond them. `xs` rise."""
    right = bisect_left(xs, x)
    if right == len(xs):
        return ys[-1]
    if right == 0 or xs[right] == x:
        return ys[right]
    left_x, right_x = across.share(xs[right - 1]), across.share(xs[right])
    left_y, right_y = up.share(ys[right - 1]), up.share(ys[right])
    return up.at(left_y + (right_y - left_y) * (across.share(x) - left_x) / (right_x - left_x))
