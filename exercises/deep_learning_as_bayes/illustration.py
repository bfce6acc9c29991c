"""Dropout as a rough average over models, and weight decay as a normal prior."""

import math
from fractions import Fraction

import numpy as np

from quizkit import Bars, Figure, Line, Points, Readout, Rule, Scene, Slider, illustration, num
from quizkit.numerics import normal, regularization
from quizkit.numerics.exact import exact

from ._figures import outputs
from ._shared import KEPT, RELU, decay_working, dropout_working

REACH = 4  # of an input
WIDEST = 2  # of the weights drawn: a fixed axis lets the prior be seen to narrow
UNIT = [
    Slider("first", "First input a", -REACH, REACH, default=2),
    Slider("second", "Second input b", -REACH, REACH, default=-1),
    Slider("keep", "Chance q of keeping an input", 0.1, 1, default=0.5, step=0.1),
]


def _readouts(average: Fraction, scaled: Fraction) -> list[Readout]:
    return [
        Readout("mask_average", "Average over masks", average),
        Readout("scaled_pass", "One scaled pass", scaled),
        Readout("gap", "Average minus scaled", average - scaled),
    ]


def _comparison(average: Fraction, scaled: Fraction) -> str:
    if average == scaled:
        return f"The average over masks and the scaled pass agree at {num(average)}."
    return (
        f"The masks average {num(average)} but the scaled pass gives {num(scaled)}. They differ because some masks "
        "give a negative sum, which the ReLU raises to 0."
    )


def _span(heights: list[Fraction]) -> tuple[float, float]:
    """An axis with room on both sides of 0, where a ReLU spends much of its time."""
    low, high = min(float(min(heights)), 0), max(float(max(heights)), 0)
    margin = (high - low) / 15 or 1
    return low - margin, high + margin


def _responses(first: int, second: int, keep: Fraction, weight: int = 1) -> Figure:
    inputs = range(-REACH - 1, REACH + 2)  # both curves bend only at whole numbers
    averages, passes = zip(*(outputs(a, second, keep, weight) for a in inputs), strict=True)
    here = outputs(first, second, keep, weight)
    return Figure(
        "Dropout's average and its shortcut",
        [
            Line(inputs, averages, label="Average over masks"),
            Line(inputs, passes, label="One scaled pass"),
            Points([first] * 2, here, label="This setting", highlight=True),
        ],
        x_label=f"First input a, with b = {second}",
        y_label="Output",
        y_range=_span([*averages, *passes]),
        description=f"The curves can part only where the inputs have opposite signs. {_comparison(*here)}",
    )


def _prior(decay: Fraction, cases: int) -> Figure:
    def curve(count: int, label: str) -> Line:
        variance = regularization.decay_prior_variance(decay, cases=count)
        weights = min(5 * math.sqrt(variance), WIDEST) * np.linspace(-1, 1, 81)
        return Line(weights, normal.density(weights, variance=variance), label=label)

    return Figure(
        "The prior that the decay implies",
        [curve(cases, f"{cases:,} cases"), curve(4 * cases, f"{4 * cases:,} cases")],
        x_label="Value of one weight",
        y_label="Prior density",
        x_range=(-WIDEST, WIDEST),
        description="A normal curve centred on 0. With the same decay and four times the cases, it is half as wide.",
    )


@illustration(
    "deep-learning-as-bayes",
    setup=f"""
        One unit applies {RELU} to the sum of two inputs, each of which dropout may set to 0. Its network is trained on
        a mean loss plus a squared penalty on the weights.
    """,
    controls=[
        *UNIT,
        Slider("decay", "Weight decay d", 0.0001, 0.1, default=0.01, log=True),
        Slider("cases", "Training cases N", 100, 10000, default=500, step=100),
    ],
)
def dropout_and_decay(first: int, second: int, keep: float, decay: float, cases: int) -> Scene:
    q, d = exact(keep), exact(decay)
    both, variance = outputs(first, second, q), regularization.decay_prior_variance(d, cases=cases)
    return Scene(
        readouts=[*_readouts(*both), Readout("prior_variance", "Prior variance", variance)],
        figures=[_responses(first, second, q), _prior(d, cases)],
        summary=f"{_comparison(*both)} The decay acts as a normal prior with variance {num(variance, 3)}.",
        calculation=rf"""
            Dropout makes four models of the unit:

            {dropout_working(first, second, q)}

            Multiplying the mean loss by $N$ makes the penalty $\frac{{N d}}{{2}} \lVert w \rVert^2$, and a normal prior
            contributes $\frac{{1}}{{2 \tau^2}} \lVert w \rVert^2$. They match when

            {decay_working(d, cases)}
        """,
    )


@illustration(
    "dropout-masks",
    setup=f"A unit applies {RELU} to the sum of two inputs, then multiplies by a weight. Dropout masks the inputs.",
    controls=[*UNIT, Slider("weight", "Output weight", -3, 3, default=1)],
)
def four_masks(first: int, second: int, keep: float, weight: int) -> Scene:
    q = exact(keep)
    average, scaled = outputs(first, second, q, weight)
    each = {KEPT[mask]: weight * out for mask, out in regularization.mask_outputs([first, second]).items()}
    masks = Figure(
        "The output under each mask",
        [
            Rule(y=average, label="Average over masks"),
            Rule(y=scaled, label="One scaled pass"),
            Bars(list(each), list(each.values()), label="One mask"),
        ],
        x_label="Inputs kept",
        y_label="Output",
        y_range=_span(list(each.values())),
        description=f"The masks give {', '.join(map(num, each.values()))}. {_comparison(average, scaled)}",
    )
    return Scene(
        readouts=_readouts(average, scaled),
        figures=[masks, _responses(first, second, q, weight)],
        summary=_comparison(average, scaled),
        calculation=dropout_working(first, second, q, weight),
    )
