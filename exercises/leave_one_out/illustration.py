"""Choosing a ridge penalty by predicting each point from the others."""

from functools import cache

import numpy as np

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Slider, Spans, equals, illustration, num
from quizkit.numerics import ridge

POINTS = 10
X = np.linspace(-1, 1, POINTS)
Y = np.sin(np.pi * X) + np.random.default_rng(1503).normal(0, 0.3, POINTS)
GRID = np.append(np.linspace(-1, 1, 41), np.nan)
PENALTIES = np.geomspace(1e-4, 100, 61)


def _errors(degree: int, penalty: float) -> tuple[float, float]:
    features = np.vander(X, degree + 1)
    training, held_out = (ridge.residuals(features, Y, penalty=penalty, held_out=out) for out in (False, True))
    return float(np.mean(training**2)), float(np.mean(held_out**2))


@cache
def _sweep(degree: int) -> list[tuple[float, float]]:
    return [_errors(degree, penalty) for penalty in PENALTIES]


@illustration(
    "leave-one-out",
    setup="""
        Ridge regression fits a polynomial to ten simulated points. We repeat the fit ten times, hiding a different
        point each time, and see how far the curve misses the hidden one.
    """,
    controls=[
        Slider("penalty", "Penalty λ", 0.0001, 100, default=0.01, log=True),
        Slider("degree", "Degree", 1, 7, default=5),
        Slider("point", "Held-out point", 1, POINTS, default=3),
    ],
)
def held_out_fits(penalty: float, degree: int, point: int) -> Scene:
    features, on_grid, at = np.vander(X, degree + 1), np.vander(GRID, degree + 1), point - 1
    refits = [
        ridge.coefficients(np.delete(features, out, 0), np.delete(Y, out), penalty=penalty) for out in range(POINTS)
    ]
    guess = float(features[at] @ refits[at])
    residual = float(ridge.residuals(features, Y, penalty=penalty)[at])
    leverage, miss = float(ridge.leverages(features, penalty=penalty)[at]), float(Y[at]) - guess
    training, held_out = _errors(degree, penalty)
    trainings, held_outs = zip(*_sweep(degree), strict=True)
    best = float(PENALTIES[np.argmin(held_outs)])
    fits = Figure(
        "Each fit leaves out one point",
        [
            Line(np.tile(GRID, POINTS), np.concatenate([on_grid @ refit for refit in refits]), faint=True),
            Line(GRID, on_grid @ refits[at], label=f"Fit without point {point}"),
            Points([X[at]], [Y[at]], label="Held-out point", highlight=True),
            Spans([X[at]], [guess], [Y[at]], label="Held-out point"),
            Points(np.delete(X, at), np.delete(Y, at), label="Other points"),
        ],
        x_label="x",
        y_label="y",
        y_range=(min(-2.0, guess - 0.2), max(2.0, guess + 0.2)),
        description=f"Ten fits, each without one point. The fit without point {point} misses it by {abs(miss):.3g}.",
    )
    errors = Figure(
        "Training and leave-one-out error",
        [
            Line(PENALTIES, held_outs, label="Leave-one-out"),
            Line(PENALTIES, trainings, label="Training"),
            Points([penalty] * 2, [training, held_out], label="This setting", highlight=True),
            Rule(x=best, label="Best λ"),
        ],
        x_label="Penalty λ",
        y_label="Mean squared error",
        log_x=True,
        log_y=True,
        description=f"Training error only rises with the penalty. Leave-one-out error is lowest near {best:.2g}.",
    )
    return Scene(
        readouts=[
            Readout("training_error", "Training error", training),
            Readout("loo_error", "Leave-one-out error", held_out),
            Readout("best_penalty", "Best λ tried", best),
            Readout("leverage", "Point's leverage", leverage),
            Readout("held_out_residual", "Its held-out residual", miss),
        ],
        figures=[fits, errors],
        summary=f"""
            The error on held-out points is {num(held_out / training, 3)} times the training error. Of the penalties
            tried, leave-one-out prefers about {num(best, 2)}.
        """,
        calculation=rf"""
            Fitted without point {point}, the curve predicts ${num(guess)}$ where the value is ${num(Y[at])}$: a
            residual of ${num(miss)}$. The fit to all ten points gives the same with no refit, from that point's
            residual and leverage:

            $$\frac{{{num(residual)}}}{{1 - {num(leverage, 5)}}} {equals(miss)}$$

            The score is the mean of the ten squared held-out residuals, with no penalty added:

            $$\text{{LOO}} = \frac{{{num(POINTS * held_out)}}}{{{POINTS}}} {equals(held_out)}$$
        """,
    )
