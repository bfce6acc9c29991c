"""Conjugate priors: updates and evidence in closed form. A Gamma takes a rate, and a normal a variance."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from quizkit.numerics import normal
from quizkit.numerics._positive import require_positive
from quizkit.numerics.exact import Real, exact


def beta_mean(a: Real, b: Real, *, successes: Real = 0, failures: Real = 0) -> Fraction:
    """The posterior mean under a Beta(a, b) prior, which is also the chance that the next trial succeeds."""
    return (exact(a) + exact(successes)) / (exact(a) + exact(b) + exact(successes) + exact(failures))


def beta_prior_share(a: Real, b: Real, *, trials: Real) -> Fraction:
    """The weight of the prior mean in the posterior mean."""
    return (exact(a) + exact(b)) / (exact(a) + exact(b) + exact(trials))


def beta_density(a: Real, b: Real, rates: Sequence[float] | NDArray[np.float64]) -> NDArray[np.float64]:
    from scipy import special

    x, first, second = np.asarray(rates, dtype=float), float(a), float(b)
    logs = special.xlogy(first - 1, x) + special.xlog1py(second - 1, -x) - special.betaln(first, second)
    return np.asarray(np.exp(logs), dtype=float)


def beta_interval(a: Real, b: Real, *, level: float = 0.9) -> tuple[float, float]:
    """The central interval that holds `level` of a Beta(a, b) distribution."""
    from scipy import special

    tail = (1 - level) / 2
    return float(special.betaincinv(float(a), float(b), tail)), float(special.betaincinv(float(a), float(b), 1 - tail))


def beta_predictions(a: Real, b: Real, outcomes: Sequence[int]) -> list[Fraction]:
    """The probability of each 0/1 outcome given the earlier ones. Their product is that of the whole sequence."""
    require_positive(a=a, b=b)
    counts, predictions = {1: exact(a), 0: exact(b)}, []
    for outcome in outcomes:
        if outcome not in counts:
            raise ValueError(f"an outcome must be 0 or 1, not {outcome}")
        predictions.append(counts[outcome] / (counts[0] + counts[1]))
        counts[outcome] += 1
    return predictions


def beta_evidence(a: Real, b: Real, *, successes: int, failures: int, ordered: bool = False) -> Fraction:
    """The probability of these counts in any order or, if `ordered`, of one sequence that has them."""
    _require_counts(successes, failures)
    sequence = math.prod(beta_predictions(a, b, [1] * successes + [0] * failures), start=Fraction(1))
    return sequence if ordered else sequence * math.comb(successes + failures, successes)


def gamma_mean(shape: Real, rate: Real, *, events: int = 0, periods: Real = 0) -> Fraction:
    """The posterior mean of a Poisson rate under a Gamma(shape, rate) prior."""
    require_positive(shape=shape, rate=rate)
    _require_counts(events, periods)
    return (exact(shape) + events) / (exact(rate) + exact(periods))


def gamma_density(shape: Real, rate: Real, values: Sequence[float] | NDArray[np.float64]) -> NDArray[np.float64]:
    from scipy import special

    require_positive(shape=shape, rate=rate)
    scaled = float(rate) * np.asarray(values, dtype=float)
    logs = special.xlogy(float(shape) - 1, scaled) - scaled - math.lgamma(shape)
    return np.asarray(float(rate) * np.exp(logs), dtype=float)


def gamma_log_evidence(shape: Real, rate: Real, counts: Sequence[int]) -> float:
    """The log probability of Poisson counts, one for each period, under a Gamma(shape, rate) prior."""
    require_positive(shape=shape, rate=rate)
    _require_counts(*counts)

    def log_area(a: Real, b: Real) -> float:
        return math.lgamma(a) - float(a) * math.log(b)

    factorials = math.fsum(math.lgamma(count + 1) for count in counts)
    return log_area(shape + sum(counts), rate + len(counts)) - log_area(shape, rate) - factorials


def normal_posterior(
    mean: Real, variance: Real, *, average: Real, count: int = 1, noise_variance: Real
) -> tuple[Fraction, Fraction]:
    """The mean and variance of an unknown mean with this prior, after `count` values with this `average`."""
    require_positive(variance=variance, noise_variance=noise_variance)
    _require_counts(count)
    prior, data = 1 / exact(variance), count / exact(noise_variance)
    return (prior * exact(mean) + data * exact(average)) / (prior + data), 1 / (prior + data)


def normal_log_evidence(mean: Real, variance: Real, values: Sequence[Real], *, noise_variance: Real) -> float:
    """The log density of `values`, whose common mean has the prior N(mean, variance)."""
    require_positive(variance=variance, noise_variance=noise_variance)
    if len(values) == 0:
        return 0.0
    average, spread = math.fsum(values) / len(values), noise_variance / len(values)
    # The scatter about the average says nothing of the mean, so the prior enters only the average's density.
    scatter = math.fsum(normal.log_density(value, mean=average, variance=noise_variance) for value in values)
    scatter -= normal.log_density(0, variance=spread)
    return scatter + normal.log_density(average, mean=mean, variance=variance + spread)


def _require_counts(*counts: Real) -> None:
    if any(count < 0 for count in counts):
        raise ValueError(f"a count must be 0 or more, not {min(counts)}")
