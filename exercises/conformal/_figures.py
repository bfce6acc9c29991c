"""The figures that this topic's predictions share with its illustrations."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from quizkit import Band, Bars, Figure, Rule, num
from quizkit.numerics.exact import Real


@functools.cache
def simulated(seed: int, count: int) -> NDArray[np.float64]:
    return np.abs(np.random.default_rng(seed).standard_normal(count))


def simulated_residuals(n: int) -> list[float]:
    return sorted(simulated(1404, n).tolist())


def _top(residuals: Sequence[Real]) -> float:
    return 1.3 * float(residuals[-1])


def ladder(title: str, residuals: Sequence[Real], label: str, *more: Bars | Rule) -> Figure:
    """The sorted residuals as bars, under a zone for infinity."""
    n, top = len(residuals), _top(residuals)
    return Figure(
        title,
        [
            Bars(range(1, n + 1), residuals, label=label),
            Band([0, n + 2], [0.9 * top] * 2, [top] * 2, label="Infinity"),
            *more,
        ],
        x_label="Rank",
        y_label="Size of the error",
        x_range=(0.4, n + 1.6),
        y_range=(0, top),
        description=f"{n} bars rise from {num(residuals[0], 3)} to {num(residuals[-1], 3)}, under a zone for infinity.",
    )


def chosen(residuals: Sequence[Real], k: int) -> list[Bars | Rule]:
    """The bar at rank `k`, and its level. One past the last reaches infinity."""
    if k > len(residuals):
        return [Bars([k], [_top(residuals)], label=f"Rank {k}")]
    return [Bars([k], [residuals[k - 1]], label=f"Rank {k}"), Rule(y=residuals[k - 1], label=f"Rank {k}")]
