"""How well someone knows a topic: a Beta posterior over their chance of a right first try."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from quizkit.numerics.conjugate import beta_interval
from quizkit.store.tables import results

FADE = 0.9  # each answer counts this many times as much as the one after it
LEVEL = 0.9
WEAK_BELOW = 0.5
STRONG_FROM = 0.75
LEAST_ANSWERS = 3  # with fewer, it is too early to tell

# What counts. A prediction is made before the idea is taught, so it shows nothing of what was learnt.
EVIDENCE = results.c.tried & results.c.unaided & (results.c.kind == "check")


@dataclass(frozen=True)
class Mastery:
    a: float = 1
    b: float = 1
    count: int = 0

    @classmethod
    def of(cls, scores: Iterable[float]) -> Self:
        """From first-try scores between 0 and 1, oldest first, and a uniform prior."""
        right = wrong = 0.0
        count = 0
        for score in scores:
            right, wrong, count = right * FADE + score, wrong * FADE + 1 - score, count + 1
        return cls(1 + right, 1 + wrong, count)

    @property
    def mean(self) -> float:
        return self.a / (self.a + self.b)

    @property
    def in_words(self) -> str:
        if self.count < LEAST_ANSWERS:
            return "Too early to tell"
        return "Needs practice" if self.mean < WEAK_BELOW else "Getting there" if self.mean < STRONG_FROM else "Strong"

    @property
    def interval(self) -> tuple[float, float]:
        """The central credible interval at `LEVEL`."""
        return beta_interval(self.a, self.b, level=LEVEL)
