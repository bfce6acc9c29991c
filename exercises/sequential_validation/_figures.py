"""The figures that this topic's predictions share with its illustrations."""

import math
from collections.abc import Sequence
from itertools import accumulate

from quizkit import Figure, Line, Points
from quizkit.numerics import conjugate

Run = tuple[int, ...]


def running(a: int, b: int, run: Run) -> list[float]:
    """The score before the first result, and after each."""
    return [0.0, *accumulate(map(math.log, conjugate.beta_predictions(a, b, run)))]


def path(label: str, scores: Sequence[float]) -> list[Line | Points]:
    return [mark(range(len(scores)), scores, label=label) for mark in (Line, Points)]


def scores_of(runs: dict[str, list[float]]) -> Figure:
    steps = (f"{name}: {', '.join(f'{score:.1f}' for score in scores)}." for name, scores in runs.items())
    return Figure(
        "The running score",
        [mark for name, scores in runs.items() for mark in path(name, scores)],
        x_label="Results seen",
        y_label="Score",
        description=f"The score, step by step. {' '.join(steps)}",
    )
