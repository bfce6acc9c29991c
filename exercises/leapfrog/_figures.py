"""The figures that this topic's predictions share with its illustrations."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from quizkit import Figure, Line, Points


def steps_taken(states: NDArray[np.float64]) -> list[Line | Points]:
    theta, momentum = states.T
    return [Points(theta, momentum, label="Leapfrog"), Line(theta, momentum, label="Leapfrog", faint=True)]


def phase_space(
    title: str, marks: Sequence[Line | Points], curvature: float, reach: tuple[float, float], description: str
) -> Figure:
    """The marks over the exact orbit, out to `reach` in position and in momentum."""
    angles, (across, up) = np.linspace(0, 2 * math.pi, 61), reach
    orbit = Line(np.sin(angles) / math.sqrt(curvature), np.cos(angles), label="Exact orbit")
    return Figure(
        title,
        [*marks, orbit, Points([0], [1], label="Start", highlight=True)],
        x_label="Position θ",
        y_label="Momentum r",
        x_range=(-across, across),
        y_range=(-up, up),
        description=description,
    )
