"""The figures that this topic's predictions share with its illustrations."""

import math
from collections.abc import Sequence

import numpy as np

from quizkit import Figure, Line, Rule
from quizkit.numerics import diffusion
from quizkit.numerics.exact import Real

HUMP, HUMP_VARIANCE = 2, 0.25
DATA_VARIANCE = HUMP**2 + HUMP_VARIANCE


def noised(variance: Real, level: Real, steps: int, label: str) -> Line:
    """The two humps, stretched to have this variance, after the steps."""
    stretch = math.sqrt(variance / DATA_VARIANCE)
    x, means = np.linspace(-1, 1, 121) * max(4 * stretch, 3), [-HUMP * stretch, HUMP * stretch]
    return Line(
        x, diffusion.density(x, means=means, variance=HUMP_VARIANCE * stretch**2, levels=[level] * steps), label=label
    )


def spread(variance: Real, label: str) -> list[Rule]:
    """A standard deviation either side of 0. Blurred humps look wider even when their variance has fallen."""
    return [Rule(x=side * math.sqrt(variance), label=label) for side in (-1, 1)]


def densities(title: str, marks: Sequence[Line | Rule], description: str) -> Figure:
    return Figure(title, marks, x_label="Value x", y_label="Density", description=description)
