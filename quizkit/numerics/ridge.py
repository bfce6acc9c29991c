"""Ridge regression, which minimizes ||y - Xb||^2 + penalty ||b||^2 and adds no intercept.

Functions of one feature are exact. The others take `features`, with a row for each point, and work in floats.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quizkit.numerics._positive import require_positive
from quizkit.numerics.exact import Real, exact

Array = NDArray[np.float64]


def map_penalty(*, noise_variance: Real, prior_variance: Real) -> Fraction:
    """The penalty whose fit is the MAP under independent N(0, prior_variance) priors."""
    require_positive(noise_variance=noise_variance, prior_variance=prior_variance)
    return Fraction(0) if prior_variance == math.inf else exact(noise_variance) / exact(prior_variance)


def slope(*, sum_xx: Real, sum_xy: Real, penalty: Real = 0) -> Fraction:
    """The coefficient of a single feature. With no penalty it is the MLE."""
    _check_penalty(penalty)
    if sum_xx == penalty == 0:
        raise ValueError("with no penalty, a slope needs a point whose x is not 0")
    return Fraction(0) if penalty == math.inf else exact(sum_xy) / (exact(sum_xx) + exact(penalty))


def held_out_slopes(x: Sequence[Real], y: Sequence[Real], *, penalty: Real) -> list[Fraction]:
    """For each point, the slope fitted to all the others."""
    points, sum_xx, sum_xy = _sums(x, y)
    return [slope(sum_xx=sum_xx - u * u, sum_xy=sum_xy - u * v, penalty=penalty) for u, v in points]


def slope_errors(x: Sequence[Real], y: Sequence[Real], *, penalty: Real) -> tuple[Fraction, Fraction]:
    """The training and the leave-one-out mean squared error of a single feature. Neither includes the penalty."""
    points, sum_xx, sum_xy = _sums(x, y)

    def error(slopes: list[Fraction]) -> Fraction:
        return sum(((v - b * u) ** 2 for (u, v), b in zip(points, slopes, strict=True)), Fraction(0)) / len(points)

    fitted = slope(sum_xx=sum_xx, sum_xy=sum_xy, penalty=penalty)
    return error([fitted] * len(points)), error(held_out_slopes(x, y, penalty=penalty))


def held_out_residual(residual: Real, *, leverage: Real) -> Fraction:
    """What a point's residual becomes when the fit, at the same penalty, is made without it."""
    if not 0 <= leverage < 1:
        raise ValueError(f"leverage must be at least 0 and below 1, not {leverage}")
    return exact(residual) / (1 - exact(leverage))


def coefficients(features: ArrayLike, y: ArrayLike, *, penalty: Real = 0) -> Array:
    """The ridge fit. With no penalty it is the least-squares fit, and the smallest one if there are many."""
    _check_penalty(penalty)
    left, sizes, right = _decomposed(features)
    return np.asarray(right.T @ (sizes / (sizes**2 + float(penalty)) * (left.T @ np.asarray(y, dtype=float))))


def covariance(features: ArrayLike, *, noise_variance: Real, prior_variance: Real) -> Array:
    """The posterior covariance of the coefficients. Their posterior mean is the fit at `map_penalty`."""
    penalty, rows = map_penalty(noise_variance=noise_variance, prior_variance=prior_variance), as_rows(features)
    inverse = np.linalg.inv(rows.T @ rows + float(penalty) * np.eye(rows.shape[1]))
    return np.asarray(float(noise_variance) * inverse, dtype=float)


def leverages(features: ArrayLike, *, penalty: Real = 0) -> Array:
    """The weight of each point's own response in its fitted value."""
    _check_penalty(penalty)
    left, sizes, _ = _decomposed(features)
    return np.asarray(left**2 @ (sizes**2 / (sizes**2 + float(penalty))))


def residuals(features: ArrayLike, y: ArrayLike, *, penalty: Real = 0, held_out: bool = False) -> Array:
    """Each response less its prediction, from the fit to all points or, if `held_out`, to all the others."""
    fitted: Array = np.asarray(y, dtype=float) - as_rows(features) @ coefficients(features, y, penalty=penalty)
    if not held_out:
        return fitted
    slack: Array = 1 - leverages(features, penalty=penalty)
    if np.any(slack < 1e-12):
        raise ValueError("a point has leverage 1, so the others cannot predict it: use a larger penalty")
    return fitted / slack


def as_rows(features: ArrayLike) -> Array:
    """`features` with a row for each point. A flat list is one feature."""
    values = np.asarray(features, dtype=float)
    return values[:, None] if values.ndim == 1 else values


def _check_penalty(penalty: Real) -> None:
    if not penalty >= 0:
        raise ValueError(f"penalty must be 0 or more, not {penalty}")


def _sums(x: Sequence[Real], y: Sequence[Real]) -> tuple[list[tuple[Fraction, Fraction]], Real, Real]:
    if len(x) != len(y) or len(x) == 0:
        raise ValueError(f"x and y need one value for each point, but have {len(x)} and {len(y)}")
    points = [(exact(u), exact(v)) for u, v in zip(x, y, strict=True)]
    return points, sum(u * u for u, _ in points), sum(u * v for u, v in points)


def _decomposed(features: ArrayLike) -> tuple[Array, Array, Array]:
    """The SVD, less the directions that only rounding fills. Forming X'X would square the condition number."""
    rows = as_rows(features)
    left, sizes, right = np.linalg.svd(rows, full_matrices=False)
    kept = sizes > sizes.max(initial=0) * max(rows.shape) * np.finfo(float).eps
    return left[:, kept], sizes[kept], right[kept]
