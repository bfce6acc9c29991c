"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Sequence

from quizkit import Figure, Points, Spans
from quizkit.numerics.exact import Real

from ._shared import CANDIDATES, Race, grid

LETTERS = ["A", "B", "C"]


def candidates(title: str, marks: Sequence[Points | Spans], description: str) -> Figure:
    return Figure(title, marks, x_label="Candidate", y_label="Value", description=description)


def scored(scores: Sequence[Real]) -> Points:
    return Points(LETTERS, scores, label="UCB score", highlight=True)


def tried(run: Race, evaluations: int) -> list[Points]:
    """Where each method has looked."""
    places = {"Search's points": run.tried[:evaluations], "Grid's points": grid(evaluations)}
    return [Points(CANDIDATES[at], run.values[at], label=label) for label, at in places.items()]
