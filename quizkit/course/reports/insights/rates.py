"""A share of right answers, with how far it can be trusted."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from quizkit.course.reports.insights import statistics

LEVEL = 0.95
FALSE_ALARM = 0.05  # the chance that a view flags anything at all when nothing is there
FEW = 10


@dataclass(frozen=True)
class Rate:
    """`worth` is the number of independent answers that would say as much as these."""

    right: int
    count: int
    worth: float

    @classmethod
    def of(cls, right: int, count: int) -> Self:
        return cls(int(right), int(count), int(count))

    @classmethod
    def across(cls, right: ArrayLike, counts: ArrayLike) -> Self:
        """From each student's totals. One student's answers resemble each other, so they are worth less."""
        return cls(int(np.sum(right)), int(np.sum(counts)), statistics.effective_count(right, counts))

    @property
    def share(self) -> float:
        return self.right / self.count

    @property
    def interval(self) -> tuple[float, float]:
        return statistics.wilson(self.share, self.worth, LEVEL)

    @property
    def few(self) -> bool:
        return self.count < FEW
