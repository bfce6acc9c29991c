"""A conformal half-width is one of the sorted residuals, and its rank fixes the average coverage."""

import functools

import numpy as np

from quizkit import Figure, Line, Points, Readout, Scene, Slider, equals, illustration, num
from quizkit.numerics import conformal
from quizkit.numerics.exact import exact

from ._figures import chosen, ladder, simulated, simulated_residuals
from ._shared import rank_working

FEWEST, MOST = 4, 100
FRESH_CASES = 1000


@functools.cache
def _coverage_line(alpha: float) -> Line:
    sizes = range(FEWEST, MOST + 1)
    return Line(sizes, [float(conformal.average_coverage(n, alpha)) for n in sizes], label=f"α = {alpha}")


@illustration(
    "conformal",
    setup="""
        A model's misses on some simulated calibration cases set the width of an interval. We then try the interval on
        1,000 new simulated cases, and count how many it covers.
    """,
    controls=[
        Slider("n", "Calibration cases n", FEWEST, MOST, default=10),
        Slider("alpha", "Miss rate α", 0.05, 0.5, default=0.2, step=0.01),
    ],
)
def calibrated_interval(n: int, alpha: float) -> Scene:
    residuals = simulated_residuals(n)
    k, half = conformal.rank(n, alpha), conformal.threshold(residuals, alpha)
    coverage, fresh = conformal.average_coverage(n, alpha), float(np.mean(simulated(2404, FRESH_CASES) <= float(half)))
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
        figures=[ladder("Simulated residuals, sorted", residuals, "Residuals", *chosen(residuals, k)), coverages],
        summary=summary,
        calculation=rf"""
            {rank_working(n, exact(alpha))}

            $$\text{{half-width}} = r_{{({k})}} {equals(half)}$$

            $$\text{{average coverage}} = \frac{{{k}}}{{{n + 1}}} {equals(coverage)}$$
        """,
    )
