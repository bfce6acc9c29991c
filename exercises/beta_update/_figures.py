"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Sequence

import numpy as np

from quizkit import Figure, Line, Rule
from quizkit.numerics import conjugate

RATES = np.linspace(0, 1, 121)


def curve(a: float, b: float, label: str) -> Line:
    return Line(RATES, conjugate.beta_density(a, b, RATES), label=label)


def with_mean(a: int, b: int, label: str) -> list[Line | Rule]:
    return [curve(a, b, label), Rule(x=conjugate.beta_mean(a, b), label=label)]


def densities(title: str, marks: Sequence[Line | Rule], description: str) -> Figure:
    return Figure(title, marks, x_label="Success rate", y_label="Density", description=description)
