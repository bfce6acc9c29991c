"""The evidence of a linear model with known noise variance and independent N(0, prior_variance) coefficients.

`features` has a row for each point; a flat list is one feature. Logs are natural.
"""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from quizkit.numerics import normal, ridge
from quizkit.numerics._positive import require_positive
from quizkit.numerics.exact import Real, exact
from quizkit.numerics.ridge import Array


def log_evidence(features: ArrayLike, y: ArrayLike, *, noise_variance: Real, prior_variance: Real) -> float:
    """The log density of `y`, with the coefficients integrated out."""
    fit, complexity = split(features, y, noise_variance=noise_variance, prior_variance=prior_variance)
    return fit - complexity


def split(features: ArrayLike, y: ArrayLike, *, noise_variance: Real, prior_variance: Real) -> tuple[float, float]:
    """The log likelihood at the MAP, and the complexity (never negative) that the log evidence takes from it."""
    penalty, rows = _penalty(noise_variance, prior_variance), ridge.as_rows(features)
    best = ridge.coefficients(rows, y, penalty=penalty)
    residuals = np.asarray(y, dtype=float) - rows @ best
    misfit = residuals @ residuals / (2 * float(noise_variance))
    fit = len(rows) * normal.log_density(0, variance=noise_variance) - misfit
    # A sum of logs, because the determinant itself leaves the range of a float on a few hundred points.
    log_determinant = np.log1p(np.linalg.svdvals(rows) ** 2 / penalty).sum()
    return float(fit), float(best @ best / float(prior_variance) + log_determinant) / 2


def sequential_predictions(
    features: ArrayLike, y: ArrayLike, *, noise_variance: Real, prior_variance: Real
) -> tuple[Array, Array]:
    """Each point's predicted mean and variance given the earlier points. Their log scores add to the log evidence."""
    penalty, rows = _penalty(noise_variance, prior_variance), ridge.as_rows(features)
    gram, moments = penalty * np.eye(rows.shape[1]), np.zeros(rows.shape[1])
    means, variances = [], []
    for row, response in zip(rows, np.asarray(y, dtype=float), strict=True):
        weights = np.linalg.solve(gram, row)
        means.append(weights @ moments)
        variances.append(float(noise_variance) * (1 + weights @ row))
        gram, moments = gram + np.outer(row, row), moments + response * row
    return np.array(means), np.array(variances)


def held_out_score(features: ArrayLike, y: ArrayLike, *, noise_variance: Real, prior_variance: Real) -> float:
    """The sum of each point's log density given all the other points. This is not the log evidence."""
    penalty = _penalty(noise_variance, prior_variance)
    residuals = ridge.residuals(features, y, penalty=penalty, held_out=True)
    variances = float(noise_variance) / (1 - ridge.leverages(features, penalty=penalty))
    return math.fsum(normal.log_density(r, variance=v) for r, v in zip(residuals, variances, strict=True))


def best_penalty(*, sum_xx: Real, sum_xy: Real, noise_variance: Real) -> Fraction | float:
    """The ridge penalty with the most evidence for one feature: infinite where noise alone explains the fit."""
    require_positive(sum_xx=sum_xx, noise_variance=noise_variance)
    squares, noise = exact(sum_xx), exact(noise_variance)
    excess = exact(sum_xy) ** 2 - noise * squares
    return noise * squares**2 / excess if excess > 0 else math.inf


def _penalty(noise_variance: Real, prior_variance: Real) -> float:
    if prior_variance == math.inf:
        raise ValueError("prior_variance must be finite: a flat prior has no evidence")
    return float(ridge.map_penalty(noise_variance=noise_variance, prior_variance=prior_variance))
