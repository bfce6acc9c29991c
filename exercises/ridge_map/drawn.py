"""Draw the line that a prior and four points agree on."""

import math
from fractions import Fraction

from quizkit import Band, Curve, Draw, Feature, Figure, Item, Line, Mistake, Points, Reveal, equals, num, template
from quizkit.numerics import ridge

from ._shared import situation

X, SCATTER = (1, 2, 3, 4), (1, -1, -1, 1)  # this scatter leaves the least-squares slope alone
SUM_XX = sum(x**2 for x in X)
END = 5


def _line(label: str, slope: Fraction) -> Line:
    return Line([0, END], [0, END * slope], label=label)


def _fan(label: str, slope: Fraction, sd: float) -> list[Line | Band]:
    """A line, and those whose slopes are within one standard deviation of its own."""
    return [_line(label, slope), Band([0, END], [0, END * (slope - sd)], [0, END * (slope + sd)], label=label)]


@template("ridge-draw-line", topic="ridge-map", kind="predict")
def draw_line(draw: Draw) -> Item:
    """Draw the line that the prior allows."""
    sign = draw.choice("sign", [1, -1])
    mle, noise_sd = sign * draw.decimal("size", 0.6, 1, 0.1), draw.decimal("noise_sd", 1, 1.75, 0.25)
    prior_sd = draw.decimal("prior_sd", 0.1, 0.5, 0.05)
    y = [mle * x + Fraction(3, 4) * noise_sd * side for x, side in zip(X, SCATTER, strict=True)]
    penalty = ridge.map_penalty(noise_variance=noise_sd**2, prior_variance=prior_sd**2)
    slope, data_sd = ridge.slope(sum_xx=SUM_XX, sum_xy=mle * SUM_XX, penalty=penalty), noise_sd / math.sqrt(SUM_XX)
    kept = slope / mle
    draw.require(0.15 < kept < 0.42 or 0.58 < kept < 0.74)  # one fan is plainly the narrower
    surer = "prior" if kept < 0.5 else "data"
    return Item(
        prompt=f"""
            {situation(draw)}

            The four points alone suggest a slope of **{num(mle)}**, give or take {data_sd:.2f}. That is the maximum
            likelihood estimate (**MLE**). Before seeing them, your normal **prior** said that the slope is **0**, give
            or take {num(prior_sd)}. Each fan shows its "give or take", which is one standard deviation.

            Draw the most probable line, given both. It is called the maximum a posteriori (**MAP**) estimate.
        """,
        figure=Figure(
            "What the data say, and what the prior says",
            [
                *_fan("Data (MLE)", mle, data_sd),
                Points(X, y, label="Data (MLE)"),
                *_fan("Prior", Fraction(0), float(prior_sd)),
            ],
            x_label="Feature x",
            y_label="Response y",
            x_range=(0, END),
            y_range=(-2.5, 7) if sign > 0 else (-7, 2.5),
            description=f"Two fans spread from the origin. At x = {END}, the data's is centred on {num(END * mle)} and "
            "the prior's on 0.",
        ),
        answer=Curve(
            [0, END],
            [0, END * slope],
            given=1,
            features=[Feature("height", within=0.125 * END * abs(mle))],
            start=[0, END * mle],
            mistakes=[
                Mistake(
                    "ignores-prior", [0, END * mle], "That is nearly the data's own line. The prior pulls it flatter."
                ),
                Mistake(
                    "ignores-data",
                    [0, 0],
                    "That is nearly the prior's own line. The data pull the slope away from 0.",
                    may_coincide=True,
                ),
            ],
        ),
        hints=["The answer lies between the two lines. The narrower fan is surer, so it pulls harder."],
        solution=rf"""
            Weight each slope by one over its variance. That gives the data {float(kept):.0%} of the weight, and the
            prior's slope of 0 the rest. So the MAP slope is ${num(slope, 2)}$.

            **Ridge regression** gives the same line, when its penalty $\lambda$ is the noise variance over the prior
            variance. Here $\lambda = {num(noise_sd)}^2 / {num(prior_sd)}^2 {equals(penalty, 3)}$, and the slope is

            $$\frac{{\sum xy}}{{\sum x^2 + \lambda}} = \frac{{{num(mle * SUM_XX)}}}{{{SUM_XX} + {num(penalty, 3)}}}
            {equals(slope, 2)}$$
        """,
        reveal=Reveal(
            f"The prior shrinks the slope from {num(mle)} to {num(slope, 2)}. The line ends up nearer the {surer}, "
            "whose fan is the narrower.",
            marks=[_line("Both (MAP)", slope)],
            settings={"prior_variance": 0.1},
            before={"prior_variance": 1_000_000},
        ),
    )
