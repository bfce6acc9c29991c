"""Draw the line that a prior and four points agree on."""

import math
from fractions import Fraction

from quizkit import (
    Band,
    Curve,
    Draw,
    Feature,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Readout,
    Reveal,
    Scene,
    Slider,
    equals,
    illustration,
    num,
    template,
)
from quizkit.numerics import ridge
from quizkit.numerics.exact import Real, exact

from ._shared import situation

X, SCATTER = (2, 4, 6, 8), (1, -1, -1, 1)  # this scatter leaves the least-squares slope alone
SUM_XX = sum(x**2 for x in X)
END = 8
TOLERANCE = 0.125  # of the data's slope


def _line(label: str, slope: Real) -> Line:
    return Line([0, END], [0, END * slope], label=label)


def _fan(label: str, slope: Real, sd: Real) -> list[Line | Band]:
    """A line, and those whose slopes are within one standard deviation of its own."""
    return [_line(label, slope), Band([0, END], [0, END * (slope - sd)], [0, END * (slope + sd)], label=label)]


def _fit(mle: Fraction, noise_sd: Fraction, prior_sd: Fraction) -> tuple[Fraction, Fraction]:
    """The penalty, and the MAP slope."""
    penalty = ridge.map_penalty(noise_variance=noise_sd**2, prior_variance=prior_sd**2)
    return penalty, ridge.slope(sum_xx=SUM_XX, sum_xy=mle * SUM_XX, penalty=penalty)


def _figure(mle: Fraction, noise_sd: Fraction, prior_sd: Fraction, *more: Line) -> Figure:
    y = [mle * x + Fraction(3, 4) * noise_sd * side for x, side in zip(X, SCATTER, strict=True)]
    return Figure(
        "What the data say, and what the prior says",
        [
            *_fan("Data (MLE)", mle, noise_sd / math.sqrt(SUM_XX)),
            Points(X, y, label="Data (MLE)"),
            *_fan("Prior", 0, prior_sd),
            *more,
        ],
        x_label="Feature x",
        y_label="Response y",
        x_range=(0, END),
        y_range=(-10, 10),
        description=f"Two fans spread from the origin. At x = {END}, the data's is centred on {num(END * mle)} and "
        "the prior's on 0.",
    )


@illustration(
    "ridge-map-fans",
    setup="Widen the prior, and the line swings toward the data.",
    controls=[Slider("prior_sd", "Standard deviation of the prior", 0.02, 0.6, default=0.1, step=0.02)],
)
def two_fans(prior_sd: float, mle: Fraction = Fraction(1), noise_sd: Fraction = Fraction(1)) -> Scene:
    penalty, slope = _fit(mle, noise_sd, exact(prior_sd))
    return Scene(
        readouts=[Readout("slope", "MAP slope", slope), Readout("penalty", "Penalty λ", penalty)],
        figures=[_figure(mle, noise_sd, exact(prior_sd), _line("Both (MAP)", slope))],
        summary=f"The line keeps {float(slope / mle):.0%} of the data's slope. A wider prior lets it keep more.",
    )


@template("ridge-draw-line", topic="ridge-map", kind="predict")
def draw_line(draw: Draw) -> Item:
    """Draw the line that the prior allows."""
    sign = draw.choice("sign", [1, -1])
    mle, noise_sd = sign * draw.decimal("size", 0.6, 1, 0.1), draw.decimal("noise_sd", 1, 1.75, 0.25)
    prior_sd = draw.decimal("prior_sd", 0.04, 0.26, 0.02)
    penalty, slope = _fit(mle, noise_sd, prior_sd)
    kept, data_sd = slope / mle, noise_sd / math.sqrt(SUM_XX)
    draw.require(0.15 < kept < 0.35 or 0.65 < kept < 0.74)  # one fan is plainly the narrower, so halfway is wrong
    draw.require(
        min(float(abs(slope) - prior_sd), abs(mle - slope) - data_sd) > TOLERANCE * abs(mle)
    )  # outside both fans
    surer = "prior" if kept < 0.5 else "data"
    return Item(
        prompt=f"""
            {situation(draw)}

            The four points alone suggest a slope of ${num(mle)}$, give or take {data_sd:.2f}. That is the maximum
            likelihood estimate (**MLE**). Before seeing them, your normal **prior** said that the slope is $0$, give
            or take {num(prior_sd)}. Each fan shows its "give or take", which is one standard deviation.

            Draw the most probable line, given both. It is called the maximum a posteriori (**MAP**) estimate.
        """,
        figure=_figure(mle, noise_sd, prior_sd),
        answer=Curve(
            [0, END],
            [0, END * slope],
            given=1,
            features=[Feature("height", within=TOLERANCE * END * abs(mle), feedback="The narrower fan pulls harder.")],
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
            f"The prior shrinks the slope from ${num(mle)}$ to ${num(slope, 2)}$. The line ends up nearer the "
            f"{surer}, whose fan is the narrower.",
            marks=[_line("Both (MAP)", slope)],
            illustration="ridge-map-fans",
            settings={"prior_sd": prior_sd, "mle": mle, "noise_sd": noise_sd},
        ),
    )
