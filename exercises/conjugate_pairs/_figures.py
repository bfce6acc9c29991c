"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Sequence

import numpy as np

from quizkit import Figure, Line, Points, Rule
from quizkit.numerics import conjugate, normal
from quizkit.numerics.exact import Real


def densities(title: str, marks: Sequence[Line | Points | Rule], x_label: str, description: str) -> Figure:
    return Figure(title, marks, x_label=x_label, y_label="Density", description=description)


def gamma(label: str, shape: int, rate: int) -> list[Line | Rule]:
    """A Gamma curve, with a line at its mean."""
    values = np.linspace(max(0, shape - 4 * shape**0.5), shape + 4.5 * shape**0.5, 81) / rate
    curve = Line(values, conjugate.gamma_density(shape, rate, values), label=label)
    return [curve, Rule(x=conjugate.gamma_mean(shape, rate), label=label)]


def gamma_updated(shape: int, rate: int, events: int, periods: int) -> list[Line | Points | Rule]:
    seen = Points([events / periods], [0], label="Observed average", highlight=True)
    return [*gamma("Posterior", shape + events, rate + periods), seen]


def bell(label: str, mean: Real, variance: Real) -> Line:
    values = float(mean) + float(variance) ** 0.5 * np.linspace(-3.5, 3.5, 57)
    return Line(values, normal.density(values, mean=mean, variance=variance), label=label)
