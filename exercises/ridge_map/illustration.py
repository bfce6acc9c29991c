"""A normal prior on a polynomial's coefficients, and the ridge fit that it leads to."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Select, Slider, equals, illustration, num
from quizkit.numerics import ridge

X = np.linspace(-1, 1, 9)
Y = np.sin(np.pi * X) + np.random.default_rng(1510).normal(0, 0.3, len(X))
GRID = np.linspace(-1, 1, 61)
VARIANCES = np.geomspace(0.01, 1e6, 65)
CURVES = 8


@cache
def _sizes(degree: int, noise_variance: float) -> list[float]:
    features = np.vander(X, degree + 1)
    return [float(np.linalg.norm(ridge.coefficients(features, Y, penalty=noise_variance / v))) for v in VARIANCES]


def _sampled(mean: NDArray[np.float64], covariance: NDArray[np.float64], label: str) -> Line:
    # The same shocks at every setting, so that each curve moves smoothly with the controls.
    shocks = np.random.default_rng(1502).standard_normal((len(mean), CURVES))
    grid = np.append(GRID, np.nan)
    heights = np.vander(grid, len(mean)) @ (mean[:, None] + np.linalg.cholesky(covariance) @ shocks)
    return Line(np.tile(grid, CURVES), heights.T.ravel(), label=label, faint=True)


@illustration(
    "ridge-map",
    setup="A polynomial fitted to nine simulated points, with the same normal prior on every coefficient.",
    controls=[
        Slider("prior_variance", "Prior variance", 0.01, 1_000_000, default=10, log=True),
        Slider("noise_variance", "Noise variance", 0.02, 1, default=0.1, step=0.02),
        Slider("degree", "Degree", 1, 7, default=7),
        Select("curves", "Draw curves from", {"posterior": "The posterior", "prior": "The prior"}, default="posterior"),
    ],
)
def polynomial(prior_variance: float, noise_variance: float, degree: int, curves: str) -> Scene:
    features, on_grid = np.vander(X, degree + 1), np.vander(GRID, degree + 1)
    penalty = float(ridge.map_penalty(noise_variance=noise_variance, prior_variance=prior_variance))
    best, mle = ridge.coefficients(features, Y, penalty=penalty), ridge.coefficients(features, Y)
    size, mle_size = float(np.linalg.norm(best)), float(np.linalg.norm(mle))
    error, mle_error = (float(np.mean((Y - features @ fit) ** 2)) for fit in (best, mle))
    if curves == "prior":
        sampled = _sampled(np.zeros(degree + 1), prior_variance * np.eye(degree + 1), "Prior curves")
    else:
        spread = ridge.covariance(features, noise_variance=noise_variance, prior_variance=prior_variance)
        sampled = _sampled(best, spread, "Posterior curves")
    reach = max(2.0, 4 * prior_variance**0.5) if curves == "prior" else 2.0
    fits = Figure(
        f"Curves drawn from the {curves}",
        [
            Line(GRID, on_grid @ best, label="MAP"),
            Line(GRID, on_grid @ mle, label="MLE"),
            sampled,
            Points(X, Y, label="Data"),
        ],
        x_label="x",
        y_label="y",
        y_range=(-reach, reach),
        description=f"{CURVES} curves from the {curves}, with the data and two fits. The mean squared error is "
        f"{error:.3g} for the MAP and {mle_error:.3g} for the MLE.",
    )
    sizes = Figure(
        "The MAP nears the MLE as the prior widens",
        [
            Line(VARIANCES, _sizes(degree, noise_variance), label="MAP"),
            Rule(y=mle_size, label="MLE"),
            Points([prior_variance], [size], label="This setting", highlight=True),
        ],
        x_label="Prior variance",
        y_label="Length of the coefficient vector",
        log_x=True,
        description=f"The MAP's size rises toward the MLE's, {mle_size:.3g}. Here it is {size:.3g}.",
    )
    return Scene(
        readouts=[
            Readout("penalty", "Penalty λ", penalty),
            Readout("map_size", "Size of the MAP", size),
            Readout("mle_size", "Size of the MLE", mle_size),
            Readout("training_error", "MAP's training error", error),
        ],
        figures=[fits, sizes],
        summary=f"""
            This prior acts as a penalty of ${num(penalty, 3)}$, which leaves the coefficients
            {size / mle_size:.1%} of the size that they have in the MLE.
        """,
        calculation=rf"""
            The MAP minimizes the negative log likelihood *plus* the negative log prior. Up to a constant, that is

            $$\frac{{\|y - Xb\|^2}}{{2 \times {num(noise_variance)}}}
            + \frac{{\|b\|^2}}{{2 \times {num(prior_variance)}}}$$

            Multiplying by twice the noise variance moves no minimum, and leaves the ridge objective with

            $$\lambda = \frac{{{num(noise_variance)}}}{{{num(prior_variance)}}} {equals(penalty)}$$

            The MAP gives up some fit for smaller coefficients: its mean squared error is ${num(error)}$, against the
            MLE's ${num(mle_error)}$.
        """,
    )
