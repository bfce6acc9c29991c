"""Split conformal intervals from absolute residuals. `alpha` is the miss rate."""

import math
from collections.abc import Sequence
from fractions import Fraction

from quizkit.numerics.exact import Real, exact


def rank(n: int, alpha: Real) -> int:
    """Which of `n` residuals, counting from the smallest as 1, is the half-width. It may be n + 1."""
    if n < 0:
        raise ValueError(f"the number of residuals cannot be negative, as {n} is")
    if not 0 < alpha < 1:
        raise ValueError(f"the miss rate must be between 0 and 1, not {alpha}")
    return math.ceil((n + 1) * (1 - exact(alpha)))


def threshold(residuals: Sequence[Real], alpha: Real) -> Real:
    """The half-width: the residual at `rank`, or infinity where there are too few."""
    if not all(residual >= 0 for residual in residuals):
        raise ValueError("absolute residuals must be numbers, 0 or more")
    ranked: list[Real] = [*sorted(residuals), math.inf]
    return ranked[rank(len(residuals), alpha) - 1]


def interval(prediction: Real, residuals: Sequence[Real], alpha: Real) -> tuple[Real, Real]:
    half = threshold(residuals, alpha)
    if math.isinf(half):
        return -math.inf, math.inf
    return exact(prediction) - exact(half), exact(prediction) + exact(half)


def average_coverage(n: int, alpha: Real) -> Fraction:
    """The chance of covering a new case, averaged over calibration sets of exchangeable scores with no ties."""
    return Fraction(rank(n, alpha), n + 1)
