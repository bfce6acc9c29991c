"""Temperature scaling: a classifier's logits, one row a case, are divided by a temperature before the softmax."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quizkit.numerics.calibration import Bin
from quizkit.numerics.exact import Real, exact


def softmax(logits: ArrayLike, temperature: Real = 1) -> NDArray[np.float64]:
    """The class probabilities of one case, or of each row."""
    return np.exp(_log_softmax(logits, temperature))


def log_loss(logits: ArrayLike, labels: ArrayLike, temperature: Real = 1) -> float:
    """The mean negative log probability of the true class, in nats. Labels count from 0."""
    return float(-_at_labels(_log_softmax(logits, temperature), labels).mean())


def confidence(logits: ArrayLike, temperature: Real = 1) -> float:
    """The mean probability of the top class."""
    return float(softmax(logits, temperature).max(axis=-1).mean())


def accuracy(logits: ArrayLike, labels: ArrayLike) -> float:
    """The share of cases whose top class is the true one. No temperature changes it."""
    return float(_right(logits, labels).mean())


def reliability(logits: ArrayLike, labels: ArrayLike, temperature: Real = 1, *, bins: int = 10) -> list[Bin]:
    """As `calibration.reliability`, where the forecast is the top class's probability and the event is being right."""
    top = softmax(logits, temperature).max(axis=-1)
    # Not linspace, which gives 0.30000000000000004 for the edge 0.3.
    indices = np.searchsorted(np.arange(1, bins) / bins, top, side="right")
    counts, events, sums = (np.bincount(indices, weights) for weights in (None, _right(logits, labels), top))
    return [Bin(at, int(n), int(events[at]), exact(float(sums[at] / n))) for at, n in enumerate(counts) if n]


def best_temperature(logits: ArrayLike, labels: ArrayLike) -> float | None:
    """The temperature with the least log loss.

    None where every case is right, since the loss then falls for ever as the temperature nears 0. Infinity where
    equal probabilities for all classes cannot be beaten.
    """
    from scipy.optimize import brentq

    scores = np.asarray(logits, dtype=float)
    leads = scores - _at_labels(scores, labels)[:, None]
    if leads.max() <= 0:
        return None
    scale = float(np.abs(leads).max())
    leads /= scale

    def slope(sharpness: float) -> float:
        """The loss is convex in 1 / T, so this derivative crosses zero once at most."""
        return float((softmax(leads * sharpness) * leads).sum())

    if slope(0) >= 0:
        return math.inf
    high = 1.0
    while slope(high) < 0:
        high *= 2
    sharpness = brentq(slope, 0, high)
    return scale / sharpness if sharpness else math.inf


def matching_temperature(margin: Real, accuracy: Real) -> float:
    """The best temperature for two classes and one logit `margin`: it makes the confidence equal `accuracy`."""
    if margin <= 0 or not 0.5 < accuracy < 1:
        raise ValueError("a best temperature needs a positive margin, and an accuracy between 0.5 and 1")
    return float(margin) / math.log(exact(accuracy) / (1 - exact(accuracy)))


def _log_softmax(logits: ArrayLike, temperature: Real) -> NDArray[np.float64]:
    if not temperature > 0:
        raise ValueError(f"the temperature must be positive, not {temperature}")
    # Column order makes the sums over a few classes many times faster.
    scores = np.asarray(logits, dtype=float, order="F")
    behind = (scores - scores.max(axis=-1, keepdims=True)) / float(temperature)
    return np.asarray(behind - np.log(np.exp(behind).sum(axis=-1, keepdims=True)), dtype=float)


def _right(logits: ArrayLike, labels: ArrayLike) -> NDArray[np.bool_]:
    scores = np.asarray(logits, dtype=float)
    return np.asarray(scores.argmax(axis=-1) == _checked(labels, scores), dtype=bool)


def _at_labels(scores: NDArray[np.float64], labels: ArrayLike) -> NDArray[np.float64]:
    return scores[np.arange(len(scores)), _checked(labels, scores)]


def _checked(labels: ArrayLike, scores: NDArray[np.float64]) -> NDArray[np.intp]:
    given = np.asarray(labels)
    if scores.ndim != 2 or not scores.size or given.shape != scores.shape[:1]:
        raise ValueError("there must be at least one row of logits, and one label for each row")
    classes = given.astype(np.intp)
    if (classes != given).any() or classes.min() < 0 or classes.max() >= scores.shape[1]:
        raise ValueError(f"a label must be a whole number from 0 to {scores.shape[1] - 1}")
    return classes
