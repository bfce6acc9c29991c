"""Draw where a normal posterior lies, and how wide it is."""

import math
from fractions import Fraction

import numpy as np

from quizkit import Draw, Feature, Figure, Item, Line, Mistake, Reveal, Span, num, template
from quizkit.numerics import conjugate, normal
from quizkit.numerics.exact import Real

from ._shared import CHANGES, normal_working

COUNT = 4
# The variances of the narrower curve and the wider one.
SPREADS = [(Fraction(a, 4), Fraction(b, 4)) for a in (2, 3, 4) for b in range(6, 17) if 2.4 <= b / a <= 4]


def _middle(mean: Real, variance: Real) -> tuple[float, float]:
    reach = 2 * math.sqrt(variance)
    return float(mean) - reach, float(mean) + reach


def _bell(label: str, mean: Real, variance: Real) -> list[Line]:
    """A normal curve, with a stroke across its middle 95%."""
    values, ends = float(mean) + math.sqrt(variance) * np.linspace(-3.5, 3.5, 43), _middle(mean, variance)
    return [Line(x, normal.density(x, mean=mean, variance=variance), label=label) for x in (values, ends)]


@template("conjugate-draw-posterior", topic="conjugate-pairs", kind="predict")
def draw_posterior(draw: Draw) -> Item:
    """Draw the posterior."""
    sharper = draw.outcome(["prior", "data"])
    narrow, wide = draw.choice("variances", SPREADS)
    prior_variance, data_variance = (narrow, wide) if sharper == "prior" else (wide, narrow)
    prior_mean, average = draw.integer("prior_mean", 3, 9), draw.integer("average", 3, 9)
    draw.require(3 <= abs(prior_mean - average) <= 5)
    noise = int(COUNT * data_variance)
    mean, variance = conjugate.normal_posterior(
        prior_mean, prior_variance, average=average, count=COUNT, noise_variance=noise
    )
    midway, mean_sd = (prior_mean + average) / 2, (math.sqrt(narrow) + math.sqrt(wide)) / 2
    return Item(
        prompt=f"""
            How many points does {draw.story(CHANGES)} add to a model's score? The **prior** curve shows what you
            believed before testing. The **data** curve (the likelihood) shows what {COUNT} noisy evaluations say by
            themselves. Both are normal, and the stroke across each marks its middle 95%.

            The **posterior** is what you should believe from both together. Draw its middle 95%.
        """,
        figure=Figure(
            "Two sources of knowledge",
            [*_bell("Prior", prior_mean, prior_variance), *_bell("Data", average, data_variance)],
            x_label="Points added",
            y_label="Density",
            x_range=(-1, 13),
            y_range=(0, 0.75),
            description=f"The prior peaks at {prior_mean}, with a standard deviation of "
            f"{math.sqrt(prior_variance):.2f}. The data peak at {average}, with {math.sqrt(data_variance):.2f}.",
        ),
        answer=Span(
            *_middle(mean, variance),
            features=[
                Feature("centre", within=0.15 * abs(prior_mean - average), weight=2),
                Feature("width", below=4 * math.sqrt(narrow), feedback="Two sources leave less doubt than either."),
                Feature("width", factor=1.5),
            ],
            start=_middle(prior_mean, prior_variance),
            mistakes=[
                Mistake(
                    "splits-the-difference",
                    _middle(midway, mean_sd**2),
                    "The posterior is no average of the two curves. The narrower one is surer, so it pulls harder.",
                )
            ],
        ),
        hints=[
            "Which of the two curves is surer of itself? It should count for more.",
            "You now have two sources where you had one. Should you be more sure than with either, or less?",
        ],
        solution=f"""
            The prior has mean {prior_mean} and variance {num(prior_variance)}. The {COUNT} evaluations average
            {average}, and each has noise of variance {noise}.

            {normal_working(prior_mean, prior_variance, average, COUNT, noise)}

            The middle 95% reaches about two standard deviations either side of that mean.
        """,
        reveal=Reveal(
            f"The posterior lies nearer the {sharper}, whose curve is the narrower. It is narrower than both.",
            marks=_bell("Posterior", mean, variance),
            illustration="conjugate-pairs-normal",
            settings={
                "count": COUNT,
                "prior_variance": prior_variance,
                "noise_variance": noise,
                "prior_mean": prior_mean,
                "average": average,
            },
        ),
    )
