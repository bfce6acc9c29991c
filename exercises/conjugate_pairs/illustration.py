"""A conjugate update, and its evidence in closed form beside a sum over a grid."""

import math

import numpy as np

from quizkit import Bars, Figure, Line, Points, Readout, Rule, Scene, Select, Slider, illustration, num
from quizkit.numerics import quadrature

from ._pairs import MOST, beta_binomial, gamma_poisson, normal_normal

PAIRS = {"beta-binomial": beta_binomial, "gamma-poisson": gamma_poisson, "normal-normal": normal_normal}
GRIDS = range(2, 41)


@illustration(
    "conjugate-pairs",
    setup="A prior meets simulated data. The evidence is found twice: by formula, and by adding up strips on a grid.",
    controls=[
        Select("pair", "Prior and likelihood", {name: name.title() for name in PAIRS}, default="beta-binomial"),
        Slider("strength", "Observations that the prior is worth", 2, 20, default=4),
        Slider("observations", "Observations", 1, MOST, default=20),
        Slider("points", "Grid points", GRIDS[0], GRIDS[-1], default=5),
    ],
)
def update_and_evidence(pair: str, strength: int, observations: int, points: int) -> Scene:
    update = PAIRS[pair](strength, observations)
    low, high = update.span
    closed, width = math.exp(update.log_evidence), (high - low) / points
    ratios = {size: quadrature.area(update.joint, low, high, points=size) / closed for size in GRIDS}
    on_grid = update.log_evidence + math.log(ratios[points])
    values, nodes = np.linspace(low, high, 121), quadrature.midpoints(low, high, points=points)
    densities = Figure(
        "Prior, posterior and the grid's strips",
        [
            Bars(nodes, update.joint(nodes) / closed, width=width * 0.97, label="Strips ÷ evidence"),
            Line(values, update.prior(values), label="Prior"),
            Line(values, update.posterior(values), label="Posterior"),
        ],
        x_label=update.parameter,
        y_label="Density",
        description=f"The mean is {num(update.prior_mean, 3)} under the prior and {num(update.posterior_mean, 3)} "
        f"under the posterior, which {points} strips approximate.",
    )
    convergence = Figure(
        "A fine grid agrees with the formula",
        [
            Line(GRIDS, list(ratios.values()), label="Grid"),
            Rule(y=1, label="Closed form"),
            Points([points], [ratios[points]], label="This grid", highlight=True),
        ],
        x_label="Grid points",
        y_label="Grid's evidence ÷ closed form",
        description=f"The ratio is {ratios[points]:.3g} at {points} points, and settles at 1 as the grid gets finer.",
    )
    return Scene(
        readouts=[
            Readout("prior_mean", "Prior mean", update.prior_mean),
            Readout("posterior_mean", "Posterior mean", update.posterior_mean),
            Readout("log_evidence", "Log evidence, closed form", update.log_evidence),
            Readout("grid_log_evidence", "Log evidence, grid", on_grid),
        ],
        figures=[densities, convergence],
        summary=f"A grid of {points} points puts the evidence at ${num(ratios[points], 3)}$ times its exact value.",
        calculation=rf"""
            {update.working}
            Its log is ${num(update.log_evidence)}$.

            The grid cuts the range from ${low}$ to ${high}$ into {points} strips of width ${num(width)}$, and adds up
            width × prior × likelihood at their middles. The log of that sum is ${num(on_grid)}$.
        """,
    )
