"""A conformal half-width is one of the sorted residuals, and its rank fixes the average coverage."""

import functools

import numpy as np
from numpy.typing import NDArray

from quizkit import Bars, Figure, Line, Points, Readout, Rule, Scene, Slider, equals, illustration, num
from quizkit.numerics import conformal
from quizkit.numerics.exact import exact

from ._shared import rank_working

FEWEST, MOST = 4, 100
FRESH_CASES = 1000


@functools.cache
def _simulated(seed: int, count: int) -> NDArray[np.float64]:
    return np.abs(np.random.default_rng(seed).standard_normal(count))


@functools.cache
def _coverage_line(alpha: float) -> Line:
    sizes = range(FEWEST, MOST + 1)
    return Line(sizes, [float(conformal.average_coverage(n, alpha)) for n in sizes], label=f"α = {alpha}")


def _ladder(residuals: list[float], k: int) -> Figure:
    n, top = len(residuals), residuals[-1] * 1.2
    if k <= n:
        chosen = [Bars([k], [residuals[k - 1]], label=f"Rank {k}"), Rule(y=residuals[k - 1], label=f"Rank {k}")]
        outcome = f"Rank {k} is {num(residuals[k - 1], 3)}."
    else:
        chosen = [Bars([k], [top], label=f"Rank {k}: infinite")]
        outcome = f"Rank {k} lies past the last of them, and stands for infinity."
    others = [at for at in range(1, n + 1) if at != k]
    return Figure(
        "The sorted residuals",
        [Bars(others, [residuals[at - 1] for at in others], label="Residuals"), *chosen],
        x_label="Rank",
        y_label="Absolute residual",
        y_range=(0, top),
        description=f"{n} residuals rise from {num(residuals[0], 3)} to {num(residuals[-1], 3)}. {outcome}",
    )


@illustration(
    "conformal",
    setup="Simulated absolute residuals calibrate an interval, which is then tried on 1,000 fresh simulated cases.",
    controls=[
        Slider("n", "Calibration cases n", FEWEST, MOST, default=10),
        Slider("alpha", "Miss rate α", 0.05, 0.5, default=0.2, step=0.01),
    ],
)
def calibrated_interval(n: int, alpha: float) -> Scene:
    residuals = sorted(_simulated(1404, n).tolist())
    k, half = conformal.rank(n, alpha), conformal.threshold(residuals, alpha)
    coverage, fresh = conformal.average_coverage(n, alpha), float(np.mean(_simulated(2404, FRESH_CASES) <= float(half)))
    coverages = Figure(
        "Average coverage never falls short",
        [*map(_coverage_line, (0.1, 0.2, 0.4)), Points([n], [coverage], label="This setting", highlight=True)],
        x_label="Calibration cases n",
        y_label="Average coverage",
        y_range=(0.47, 1.03),
        description=f"Each saw-toothed line settles on 1 − α from above. This setting gives {num(coverage, 3)}.",
    )
    if k <= n:
        summary = (
            f"The half-width is residual {k} of {n}, which is {num(half, 3)}. The rule covers {float(coverage):.1%} "
            f"on average over calibration sets; this set covers {fresh:.1%} of the fresh cases."
        )
    else:
        summary = (
            f"The rule asks for residual {k} of only {n}. No finite interval can make this promise, so the interval "
            "is infinite and covers everything."
        )
    return Scene(
        readouts=[
            Readout("rank", "Rank k", k),
            Readout("threshold", "Half-width", half),
            Readout("coverage", "Average coverage", coverage),
            Readout("fresh_coverage", "Fresh cases covered", fresh),
        ],
        figures=[_ladder(residuals, k), coverages],
        summary=summary,
        calculation=rf"""
            {rank_working(n, exact(alpha))}

            $$\text{{half-width}} = r_{{({k})}} {equals(half)}$$

            $$\text{{average coverage}} = \frac{{{k}}}{{{n + 1}}} {equals(coverage)}$$
        """,
    )
