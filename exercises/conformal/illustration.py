"""A conformal half-width is one of the sorted residuals, and its rank fixes the average coverage."""

import functools

import numpy as np
from numpy.typing import NDArray

from quizkit import Bars, Figure, Line, Points, Readout, Rule, Scene, Slider, equals, illustration, num, topic
from quizkit.numerics import conformal
from quizkit.numerics.exact import exact

from ._shared import rank_working

topic(
    "conformal",
    title="Conformal intervals",
    order=4,
    question="How wide must an interval be to keep its promise, whatever the model?",
    equations=[
        r"k = \lceil (n + 1)(1 - \alpha) \rceil",
        r"\text{interval} = [\,\hat y - r_{(k)},\; \hat y + r_{(k)}\,]",
        r"P(\text{covered}) = \frac{k}{n + 1} \ge 1 - \alpha",
    ],
    symbols={
        "n": "the number of held-out calibration cases",
        r"\alpha": "the miss rate that you allow",
        "r_{(k)}": "the $k$-th smallest absolute residual, or infinity when $k$ exceeds $n$",
        r"\hat y": "the model's prediction for a new case",
        r"\lceil \cdot \rceil": "rounding up to a whole number",
    },
    holds=r"""
        The calibration cases and the new one must be exchangeable: any order of them is equally likely, as it is for
        independent cases from one source. None of them may have been used to train the model. The coverage is exactly
        $k / (n + 1)$ when residuals never tie. It is an average over calibration sets and new cases (marginal
        coverage): at $n = 10$ and $\alpha = 0.2$, about 38% of calibration sets cover less than 0.8.
    """,
    matters="""
        The method assumes nothing about the model, so it can put an interval round any scorer, such as a reward model
        or a language model that grades answers. It stops working when new prompts no longer resemble the calibration
        set.
    """,
)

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
