"""Draw how wide a mixture of three models is."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np

from quizkit import Draw, Feature, Item, Line, Mistake, Reveal, Span, equals, num, template
from quizkit.numerics import normal, variance

from ._figures import mixture, models, predictions
from ._shared import TARGETS, spaced

SEPARATIONS = [Fraction(tenths, 10) for tenths in (8, 9, 10, 11, 12, 14, 16, 18, 20)]


def _noises(separation: Fraction) -> list[Fraction]:
    """Near enough to the disagreement in size that neither one alone, nor their sum, is close to the total."""
    return [sd for sd in (Fraction(twentieths, 20) for twentieths in range(9, 37)) if 1.07 < separation / sd < 1.75]


@template("variance-draw-mixture", topic="total-variance", kind="predict")
def draw_mixture(draw: Draw) -> Item:
    """Draw the spread of three models together."""
    separation = draw.choice("separation", SEPARATIONS)
    sd = draw.choice("sd", _noises(separation))
    means = spaced(0, separation)
    split = variance.split(means, noise_variance=sd**2)
    apart, total = math.sqrt(split.between), split.sd
    height = float(normal.density(float(sd), variance=sd**2))
    shoulder = np.mean([normal.density(total, mean=mean, variance=sd**2) for mean in means])
    bells = predictions(
        "Three models' predictions",
        [
            models(means[::2], sd, "", share=1),
            models(means[1:2], sd, "Middle model", share=1),
            Line([-sd, sd], [height] * 2, label="Middle model"),
        ],
        f"Three bells with an sd of {num(sd)}, centred at −{num(separation)}, 0 and {num(separation)}.",
    )
    return Item(
        prompt=f"""
            Three models predict {draw.story(TARGETS)}. Each is unsure: its bell has a standard deviation (sd) of
            **{num(sd)}**. They also disagree: their three centres have an sd of **{apart:.2f}**.

            You trust them equally, so you average the three curves into one **mixture**. The flat blue line reaches
            one sd either side of the middle model's centre. Draw the range that reaches one sd either side of the
            mixture's centre.
        """,
        figure=replace(bells, x_range=(-4.5, 4.5), y_range=(0, 1.8 * height)),
        answer=Span(
            -total,
            total,
            features=[
                Feature("centre", within=0.4),
                Feature(
                    "width",
                    factor=1.15,
                    weight=3,
                    feedback="The mixture's sd is above each of the two given, but below their sum.",
                ),
            ],
            start=(-4, 4),
            mistakes=[
                Mistake("ignores-disagreement", (-sd, sd), "That is one model's spread. Disagreement adds to it."),
                Mistake(
                    "adds-sds",
                    (-sd - apart, sd + apart),
                    "That is about the two sds added together. It is their squares, the variances, that add.",
                ),
            ],
        ),
        hints=[
            "The mixture is spread out for two reasons: each model's own doubt, and the gaps between the models.",
            "The two sds combine like the short sides of a right-angled triangle.",
        ],
        solution=rf"""
            Variances add. The variance **within** each model is ${num(sd)}^2 {equals(split.within)}$. The variance
            **between** their centres is ${num(split.between, 3)}$. So the mixture's sd is

            $$\sqrt{{{num(split.within)} + {num(split.between, 3)}}} \approx {total:.2f}$$

            This rule is the **law of total variance**.
        """,
        reveal=Reveal(
            f"The mixture's sd is {total:.2f}. That is more than one model's {num(sd)}, but less than the "
            f"{sd + apart:.2f} that you would get by adding the two sds.",
            marks=[mixture(means, sd, "Mixture"), Line([-total, total], [shoulder] * 2, label="Mixture")],
            settings={"noise": sd, "separation": separation},
            before={"separation": 0},
        ),
    )
