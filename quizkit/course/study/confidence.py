"""How well "I am 80% sure" matches being right, by the same numerics that the course teaches."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from quizkit.course.study.mastery import LEVEL
from quizkit.numerics import calibration
from quizkit.numerics.conjugate import beta_interval

ENOUGH = 20  # with fewer answers, chance alone gives an ECE of about 0.15 or more


@dataclass(frozen=True)
class Level:
    """The answers given with one confidence. `low` and `high` bound the true rate, as a credible interval."""

    confidence: float
    count: int
    right: int
    low: float
    high: float


@dataclass(frozen=True)
class Calibration:
    levels: tuple[Level, ...]
    brier: float
    ece: float

    @classmethod
    def of(cls, counts: Mapping[tuple[int, bool], int]) -> Self | None:
        """From how many answers had each (percent sure, right) pair."""
        if not counts:
            return None
        forecasts, outcomes = [Fraction(percent, 100) for percent, _ in counts], [int(right) for _, right in counts]
        bins = calibration.reliability(forecasts, outcomes, counts=counts.values())
        levels = [
            Level(
                float(b.forecast), b.count, b.events, *beta_interval(1 + b.events, 1 + b.count - b.events, level=LEVEL)
            )
            for b in bins
        ]
        brier = calibration.brier(forecasts, outcomes, counts=counts.values())
        return cls(tuple(levels), float(brier), float(calibration.mean_gap(bins)))

    @property
    def count(self) -> int:
        return sum(level.count for level in self.levels)

    @property
    def enough(self) -> bool:
        return self.count >= ENOUGH

    @property
    def lean(self) -> str:
        """The word "overconfident" or "underconfident" if the gap is over two standard errors, else nothing."""
        excess = sum(level.confidence * level.count - level.right for level in self.levels)
        variance = sum(level.count * level.confidence * (1 - level.confidence) for level in self.levels)
        if not self.enough or excess**2 <= 4 * variance:
            return ""
        return "overconfident" if excess > 0 else "underconfident"
