"""Plain data in which an answer describes itself, so that its consumers need not know its type."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.verdict import Mistake


@dataclass(frozen=True)
class Target:
    """The values accepted for one number: `value` ± `margin`, ends included."""

    value: Real
    margin: Fraction

    @cached_property
    def _ends(self) -> tuple[Real, Real]:
        return self.value - self.margin, self.value + self.margin

    def accepts(self, typed: Real) -> bool:
        low, high = self._ends
        return low <= typed <= high

    def overlaps(self, other: "Target") -> bool:
        return self._ends[0] <= other._ends[1] and other._ends[0] <= self._ends[1]


@dataclass(frozen=True)
class Blank:
    """One number of an answer, for a system that has only boxes for single decimals."""

    label: str  # tells it from the answer's other blanks
    target: Target
    instruction: str
    slips: tuple[tuple[Target, Mistake], ...]  # what each mistake would put in this blank


@dataclass(frozen=True)
class Ticks:
    """An answer as options to tick. Unless `several`, only one may be ticked."""

    scores: Mapping[str, Fraction]  # what ticking each option earns, in the order shown
    several: bool
