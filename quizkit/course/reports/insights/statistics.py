"""The statistics behind class results. They avoid scipy.stats, which takes a second to import."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike


def wilson(share: float, count: float, level: float) -> tuple[float, float]:
    """The Wilson score interval for a share of `count` independent trials."""
    spread = NormalDist().inv_cdf((1 + level) / 2) ** 2 / count
    centre, half = share + spread / 2, math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    return max(0, min(share, (centre - half) / (1 + spread))), min(1, max(share, (centre + half) / (1 + spread)))


def difference(
    share: float, interval: tuple[float, float], other: float, other_interval: tuple[float, float]
) -> tuple[float, float]:
    """Newcombe's interval for one share less another, from the Wilson interval of each."""
    (low, high), (other_low, other_high) = interval, other_interval
    gap = share - other
    return gap - math.hypot(share - low, other_high - other), gap + math.hypot(high - share, other - other_low)


def effective_count(successes: ArrayLike, counts: ArrayLike) -> float:
    """How many independent trials these clusters are worth: their total over the design effect, and never more."""
    right, count = np.asarray(successes, dtype=float), np.asarray(counts, dtype=float)
    total = count.sum()
    share = right.sum() / total
    if share in (0, 1):  # every cluster agrees with itself, as it would if it were a single trial
        return float(total**2 / (count**2).sum())
    effect = ((right - share * count) ** 2).sum() / (total * share * (1 - share))
    return float(total / max(1, effect))


def fisher(successes: int, count: int, other_successes: int, other_count: int) -> float:
    """The two-sided p-value of Fisher's exact test that two groups have one chance of success."""
    both = successes + other_successes
    least = max(0, both - other_count)
    k = np.arange(least, min(count, both), dtype=float)
    # Each table's probability, over that of the table with one success fewer in the first group.
    steps = (count - k) * (both - k) / ((k + 1) * (other_count - both + k + 1))
    logs = np.append(0, np.log(steps).cumsum())
    weights = np.exp(logs - logs.max())
    # The allowance keeps rounding from splitting tables that are equally likely.
    return min(1.0, float(weights[logs <= logs[successes - least] + 1e-7].sum() / weights.sum()))


def at_most(successes: int, count: int, chance: float) -> float:
    """The chance of this many successes or fewer."""
    from scipy.special import bdtr

    return float(bdtr(successes, count, chance))


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted so that those under α hold any false finding with a chance of at most α."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[at] = highest = min(1, max(highest, (len(p_values) - rank) * p_values[at]))
    return adjusted


def correlation(x: ArrayLike, y: ArrayLike) -> float | None:
    """Pearson's correlation, or None where either side does not vary."""
    pair = np.array([x, y], dtype=float)
    return float(np.corrcoef(pair)[0, 1]) if np.ptp(pair, axis=1).min() > 1e-12 else None


def cronbach_alpha(scores: ArrayLike) -> float | None:
    """From a row for each person and a column for each item. None with one item, or if all totals are equal."""
    table = np.asarray(scores, dtype=float)
    items, totals = table.shape[1], table.sum(axis=1)
    if items < 2 or np.ptp(totals) < 1e-9:
        return None
    return float(items / (items - 1) * (1 - table.var(axis=0).sum() / totals.var()))
