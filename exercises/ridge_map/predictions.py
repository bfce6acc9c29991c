"""Predict how the MAP answers to the two variances."""

from fractions import Fraction
from itertools import product

import numpy as np

from quizkit import (
    Choice,
    Draw,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Readout,
    Reveal,
    Rule,
    Scene,
    Slider,
    equals,
    frac,
    illustration,
    num,
    signed,
    template,
)
from quizkit.numerics import conjugate, normal, ridge
from quizkit.numerics.exact import Real

from ._shared import situation

GROWS, SHRINKS, SAME = OPTIONS = ["It grows", "It shrinks", "It stays the same"]
FACTORS = [Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(2), Fraction(3), Fraction(4)]


def _fit(sum_xx: int, sum_xy: int, noise: float | Fraction, prior: float | Fraction) -> tuple[Fraction, Fraction]:
    penalty = ridge.map_penalty(noise_variance=noise, prior_variance=prior)
    return penalty, ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy, penalty=penalty)


def _working(when: str, sum_xx: int, sum_xy: int, noise: float | Fraction, prior: float | Fraction) -> str:
    penalty, slope = _fit(sum_xx, sum_xy, noise, prior)
    return (
        rf"{when}, $\lambda = {num(noise)} / {num(prior)} {equals(penalty)}$ and the slope is"
        "\n\n"
        rf"$$\frac{{{sum_xy}}}{{{sum_xx} {signed(penalty)}}} {equals(slope)}$$"
    )


def _posterior(label: str, sum_xx: int, sum_xy: int, noise: Real, prior: Real) -> list[Line | Rule]:
    mle = ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy)
    mean, variance = conjugate.normal_posterior(0, prior, average=mle, count=sum_xx, noise_variance=noise)
    slopes = float(mean) + float(variance) ** 0.5 * np.linspace(-3.5, 3.5, 71)
    return [Line(slopes, normal.density(slopes, mean=mean, variance=variance), label=label), Rule(x=mean, label=label)]


def _posteriors(marks: list[Line | Rule], mle: Fraction, description: str) -> Figure:
    return Figure(
        "The posterior peaks at the MAP",
        [*marks, Rule(x=mle, label="MLE")],
        x_label="Slope",
        y_label="Density",
        description=description,
    )


@illustration(
    "ridge-map-rescaled",
    setup="The same data, before and after the two variances are multiplied.",
    controls=[
        Slider("noise_factor", "Multiply the noise variance by", 0.25, 4, default=2, step=0.25),
        Slider("prior_factor", "Multiply the prior variance by", 0.25, 4, default=4, step=0.25),
    ],
)
def rescaled(
    noise_factor: float, prior_factor: float, sum_xx: int = 14, sum_xy: int = 13, noise: int = 4, prior: int = 2
) -> Scene:
    models = {"Before": (noise * 1.0, prior * 1.0), "After": (noise * noise_factor, prior * prior_factor)}
    (old_penalty, old), (new_penalty, new) = (_fit(sum_xx, sum_xy, *model) for model in models.values())
    mle = ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy)
    penalties = np.geomspace(float(old_penalty) / 20, float(old_penalty) * 20, 41)
    path = [ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy, penalty=penalty) for penalty in penalties]
    posteriors = _posteriors(
        [mark for label, model in models.items() for mark in _posterior(label, sum_xx, sum_xy, *model)],
        mle,
        f"The posterior peaks at {num(old, 3)} before and at {num(new, 3)} after.",
    )
    shrinkage = Figure(
        "The MAP depends on the ratio alone",
        [
            Line(penalties, path),
            Points([old_penalty], [old], label="Before", highlight=True),
            Points([new_penalty], [new], label="After", highlight=True),
            Rule(y=mle, label="MLE"),
        ],
        x_label="Penalty λ = noise variance / prior variance",
        y_label="MAP slope",
        log_x=True,
        description=f"As the penalty grows, the slope moves from the MLE, {num(mle, 3)}, toward 0.",
    )
    return Scene(
        readouts=[
            Readout("before", "Slope before", old),
            Readout("after", "Slope after", new),
            Readout("penalty_before", "λ before", old_penalty),
            Readout("penalty_after", "λ after", new_penalty),
        ],
        figures=[shrinkage, posteriors],
        summary=f"The penalty is multiplied by ${frac(new_penalty / old_penalty)}$, and it alone sets the peak.",
        calculation="\n\n".join(_working(when, sum_xx, sum_xy, *model) for when, model in models.items()),
    )


def _scaling(name: str, factor: Fraction) -> str:
    return f"leave the {name} as it is" if factor == 1 else f"multiply the {name} by {num(factor)}"


@template("ridge-rescaled-variances", topic="ridge-map", kind="predict")
def rescaled_variances(draw: Draw) -> Item:
    """New variances, the same data."""
    outcome = draw.outcome(OPTIONS)
    pool = [(u, w) for u, w in product(FACTORS, FACTORS) if u != 1 or w != 1]
    u, w = draw.choice(
        "factors", [(u, w) for u, w in pool if outcome == (GROWS if w > u else SHRINKS if w < u else SAME)]
    )
    sum_xx, sum_xy = draw.integer("sum_xx", 2, 8), draw.choice("sum_xy", [5, 6, 7, 8, 9, 10, 12, 15])
    noise, prior = draw.choice("noise", [2, 4, 6]), draw.choice("prior", [1, 2])
    old, new = (abs(_fit(sum_xx, sum_xy, *model)[1]) for model in ((noise, prior), (noise * u, prior * w)))
    key = GROWS if new > old else SHRINKS if new < old else SAME
    draw.require(key == SAME or abs(new / old - 1) > 0.15)  # far enough to see in the reveal
    effect = "does not change" if u == w else f"is multiplied by ${frac(u / w)}$"
    verdict = f"The penalty, which is the noise variance over the prior variance, {effect}."
    mistakes = []
    if w != 1:
        feedback = "A larger prior variance allows a larger slope, so it acts as a weaker penalty."
        mistakes.append(Mistake("prior-variance-for-penalty", SHRINKS if w > 1 else GROWS, feedback))
    if u != 1:
        feedback = "The noise matters too: the noisier the data, the less they count against the prior."
        mistakes.append(Mistake("ignores-noise", GROWS if w > 1 else SHRINKS if w < 1 else SAME, feedback))
    feedback = (
        "What counts is the noise variance divided by the prior variance. The larger that is, the smaller the slope."
    )
    diagnosed = {mistake.value for mistake in mistakes}
    mistakes += [Mistake("misreads-variance-ratio", option, feedback) for option in OPTIONS if option not in diagnosed]
    return Item(
        prompt=rf"""
            {situation(draw)} Your data have $\sum x^2 = {sum_xx}$ and $\sum xy = {sum_xy}$. You assume a noise variance
            of {noise}, and put a normal prior with mean 0 and variance {prior} on $b$.

            With the same data, you now {_scaling("noise variance", u)} and {_scaling("prior variance", w)}.
            What happens to the absolute value of the maximum a posteriori (MAP) estimate of $b$?
        """,
        figure=_posteriors(
            _posterior("Before", sum_xx, sum_xy, noise, prior),
            ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy),
            "The posterior is a bell that peaks between 0 and the maximum likelihood estimate (MLE).",
        ),
        answer=Choice(key, OPTIONS, mistakes=mistakes),
        hints=[
            "The MAP is a ridge fit. Which of the two variances makes its penalty stronger, and which weaker?",
            "Compare the ratio of noise variance to prior variance, before and after.",
        ],
        solution=rf"""
            The MAP slope is $\sum xy / (\sum x^2 + \lambda)$: the larger the penalty $\lambda$, the nearer it is to 0.
            {verdict}

            {_working("Before", sum_xx, sum_xy, noise, prior)}

            {_working("After", sum_xx, sum_xy, noise * u, prior * w)}
        """,
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="ridge-map-rescaled",
            settings={
                "noise_factor": float(u),
                "prior_factor": float(w),
                "sum_xx": sum_xx,
                "sum_xy": sum_xy,
                "noise": noise,
                "prior": prior,
            },
            marks=_posterior("After", sum_xx, sum_xy, noise * u, prior * w),
        ),
    )
