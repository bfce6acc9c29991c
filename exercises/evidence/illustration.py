"""The evidence as fit less complexity, and the penalty and degree that it chooses."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from quizkit import Band, Figure, Line, Points, Readout, Rule, Scene, Slider, equals, illustration, num
from quizkit.numerics import evidence, ridge

NOISE = 0.09
X = np.linspace(-1, 1, 12)
Y = np.sin(np.pi * X) + np.random.default_rng(1504).normal(0, NOISE**0.5, len(X))
PENALTIES = np.geomspace(1e-5, 10, 61).tolist()
DEGREES = range(1, 9)


class Scores(NamedTuple):
    fit: float
    complexity: float
    loo_error: float

    @property
    def log_evidence(self) -> float:
        return self.fit - self.complexity


def _scores(degree: int, penalty: float) -> Scores:
    features = np.vander(X, degree + 1)
    fit, complexity = evidence.split(features, Y, noise_variance=NOISE, prior_variance=NOISE / penalty)
    return Scores(fit, complexity, float(np.mean(ridge.residuals(features, Y, penalty=penalty, held_out=True) ** 2)))


@cache
def _by_penalty(degree: int) -> dict[float, Scores]:
    return {penalty: _scores(degree, penalty) for penalty in PENALTIES}


def _choices(sweep: dict[float, Scores]) -> tuple[float, float]:
    """The setting with the most evidence, and the one with the least leave-one-out error."""
    return max(sweep, key=lambda at: sweep[at].log_evidence), min(sweep, key=lambda at: sweep[at].loo_error)


def _figure(name: str, sweep: dict[float, Scores], here: float, score: float, *, log_x: bool) -> Figure:
    settings: Sequence[float] = list(sweep)
    fits, totals = [each.fit for each in sweep.values()], [each.log_evidence for each in sweep.values()]
    best, loo_best = _choices(sweep)
    return Figure(
        f"Fit minus complexity, by {name}",
        [
            Line(settings, totals, label="Log evidence"),
            Line(settings, fits, label="Fit"),
            Band(settings, totals, fits, label="Complexity"),
            Points([best], [sweep[best].log_evidence], label="Evidence's choice", highlight=True),
            Rule(x=loo_best, label="Leave-one-out's choice"),
            Points([here], [score], label="This setting", highlight=True),
        ],
        x_label="Penalty λ" if log_x else "Degree",
        y_label="Log density (nats)",
        log_x=log_x,
        description=f"The log evidence lies below the fit by the complexity. It is highest at {name} {best:.2g}, "
        f"and leave-one-out chooses {loo_best:.2g}.",
    )


@illustration(
    "evidence",
    setup=f"A polynomial ridge fit to twelve simulated points on a sine wave, with a known noise variance of {NOISE}.",
    controls=[
        Slider("penalty", "Penalty λ", 0.00001, 10, default=0.001, log=True),
        Slider("degree", "Degree", DEGREES[0], DEGREES[-1], default=5),
    ],
)
def fit_and_complexity(penalty: float, degree: int) -> Scene:
    by_degree: dict[float, Scores] = {each: _scores(each, penalty) for each in DEGREES}
    here = by_degree[degree]
    (best, loo_best), (best_degree, loo_degree) = _choices(_by_penalty(degree)), _choices(by_degree)
    return Scene(
        readouts=[
            Readout("log_evidence", "Log evidence", here.log_evidence),
            Readout("fit", "Fit", here.fit),
            Readout("complexity", "Complexity", here.complexity),
            Readout("best_penalty", "Evidence's λ", best),
            Readout("loo_penalty", "Leave-one-out's λ", loo_best),
            Readout("best_degree", "Evidence's degree", best_degree),
        ],
        figures=[
            _figure("penalty", _by_penalty(degree), penalty, here.log_evidence, log_x=True),
            _figure("degree", by_degree, degree, here.log_evidence, log_x=False),
        ],
        summary=f"""
            At degree {degree}, the evidence prefers a penalty of about ${num(best, 2)}$, and leave-one-out
            squared error about ${num(loo_best, 2)}$. At your penalty, the evidence prefers degree
            {best_degree} and leave-one-out degree {loo_degree}.
        """,
        calculation=rf"""
            The penalty stands for a normal prior on each coefficient, with variance

            $$\frac{{\sigma^2}}{{\lambda}} = \frac{{{NOISE}}}{{{num(penalty)}}} {equals(NOISE / penalty)}$$

            The fit is the log likelihood at the MAP, ${num(here.fit)}$. A smaller penalty always improves it, but
            spreads the prior over more curves that the data rule out. The complexity is the cost of that. The log
            evidence is the fit minus the complexity:

            $${num(here.fit)} - {num(here.complexity)} \approx {num(here.log_evidence)}$$
        """,
    )
