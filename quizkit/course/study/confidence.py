"""How well "I am 80% sure" matches being right, by the same numerics that the course teaches."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from quizkit.course.study.mastery import LEVEL
from quizkit.numerics import calibration
from quizkit.numerics.conjugate import beta_interval

ENOUGH = 20  # with fewer answers, chance alone gives an ECE of about 0.15 or more
CLOSE = 0.1  # the largest ECE that is called a match
_RARE = 0.002  # for each tail of each level, so that ten looks raise a false alarm 1 time in 50 at most


@dataclass(frozen=True)
class Level:
    """The answers given with one confidence. `low` and `high` bound the true rate, as a credible interval."""

    confidence: float
    count: int
    right: int
    low: float
    high: float

    @property
    def lean(self) -> int:
        """1 if too few are right for chance to explain, -1 if too many, and else 0, by an exact binomial test."""
        from scipy import special

        if special.bdtr(self.right, self.count, self.confidence) < _RARE:
            return 1
        return -1 if special.bdtr(self.count - self.right, self.count, 1 - self.confidence) < _RARE else 0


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
        """Which way they err, in words, if chance would not explain it. Each level is tested, since gaps can cancel."""
        if not self.enough:
            return ""
        excess = sum(level.confidence * level.count - level.right for level in self.levels)
        variance = sum(level.count * level.confidence * (1 - level.confidence) for level in self.levels)
        leans = {level.lean for level in self.levels}
        if excess**2 > 4 * variance:  # two standard deviations
            leans.add(1 if excess > 0 else -1)
        if leans >= {1, -1}:
            return "overconfident at some levels and underconfident at others"
        return "overconfident" if 1 in leans else "underconfident" if -1 in leans else ""

    @property
    def matches(self) -> bool:
        """A wide gap is no match, even if it may be only chance."""
        return self.enough and not self.lean and self.ece <= CLOSE
