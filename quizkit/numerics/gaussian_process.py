"""Gaussian-process regression on one input, with the RBF kernel."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quizkit.numerics.exact import Real, exact


def rbf(distance: ArrayLike, *, length_scale: float) -> NDArray[np.float64]:
    """The unit-amplitude kernel exp(-distance^2 / (2 length_scale^2))."""
    if not length_scale > 0:
        raise ValueError(f"the length-scale must be positive, not {length_scale}")
    return np.asarray(np.exp(-0.5 * (np.asarray(distance, dtype=float) / float(length_scale)) ** 2))


def posterior(
    x: ArrayLike,
    y: ArrayLike,
    at: ArrayLike,
    *,
    length_scale: float,
    noise_variance: float = 0,
    amplitude: float = 1,
    prior_mean: float = 0,
    jitter: float = 1e-8,
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The mean and sd of the curve (not of a new observation) at each of `at`. `amplitude` is the prior's sd.

    A noise variance below `jitter` is raised to it, since close points make a noise-free kernel matrix singular.
    """
    if noise_variance < 0:
        raise ValueError(f"the noise variance cannot be negative, as {noise_variance} is")
    seen, responses, new = (np.atleast_1d(np.asarray(each, dtype=float)) for each in (x, y, at))
    if seen.shape != responses.shape:
        raise ValueError(f"x and y differ in length: {len(seen)} and {len(responses)}")
    variance, centre = float(amplitude) ** 2, float(prior_mean)
    among = variance * rbf(seen[:, None] - seen, length_scale=length_scale)
    across = variance * rbf(seen[:, None] - new, length_scale=length_scale)
    root = np.linalg.cholesky(among + max(float(noise_variance), jitter) * np.eye(len(seen)))
    whitened = np.linalg.solve(root, np.column_stack([responses - centre, across]))
    residuals, weights = whitened[:, 0], whitened[:, 1:]
    return centre + residuals @ weights, np.sqrt(np.maximum(variance - np.sum(weights**2, axis=0), 0))


def one_point_sd(kernel: Real, *, noise_variance: Real) -> float:
    """The curve's sd at an input whose kernel value with the only observation is `kernel`, at unit amplitude."""
    return math.sqrt(1 - exact(kernel) ** 2 / (1 + exact(noise_variance)))
