"""Compute the variance and standard deviation of a mixture."""

import math

from quizkit import Draw, Item, Mistake, Number, bracket, equals, frac, num, template
from quizkit.numerics import variance
from quizkit.numerics.exact import exact

from ._shared import TARGETS, ensemble, spaced

ADDS_SDS = "Standard deviations do not add. Add the variances of the two sources."


@template("variance-three-models", topic="total-variance", difficulty=2)
def three_models(draw: Draw) -> Item:
    """The variance of an ensemble."""
    centre, s = draw.integer("centre", 0, 5), draw.integer("separation", 1, 5)
    sd = exact(draw.choice("sd", [0.5, 1.5, 2, 2.5, 3]))
    means = spaced(centre, s)
    split = variance.split(means, noise_variance=sd**2)
    return Item(
        prompt=f"""
            {ensemble(draw, means, sd)}

            What is the variance of the ensemble's prediction?
        """,
        answer=Number(
            split.total,
            mistakes=[
                Mistake(
                    "sample-variance",
                    split.within + s**2,
                    "The three means are the whole mixture, not a sample from it. Each has weight 1/3, not 1/2.",
                ),
                Mistake(
                    "sd-for-variance", sd + split.between, "The noise is given as a standard deviation. Square it."
                ),
                Mistake("adds-sds", (sd + math.sqrt(split.between)) ** 2, ADDS_SDS),
                Mistake("ignores-disagreement", split.within, "That is the noise alone. The models also disagree."),
                Mistake("ignores-noise", split.between, "That is the disagreement alone. Each model is noisy too."),
            ],
        ),
        hints=[
            "There are two sources of spread: each model's noise, and the differences between the models.",
            "Add the noise variance to the average squared distance of the three means from their own average.",
        ],
        solution=rf"""
            The variance within a model is ${num(sd)}^2 = {num(split.within)}$. The means average ${centre}$, and each
            has weight $1/3$, so the variance between models is

            $$\frac{{(-{s})^2 + 0^2 + {s}^2}}{{3}} = {frac(split.between)}$$

            Textbooks call the noise within a model **aleatoric** uncertainty, and the disagreement between models
            **epistemic** uncertainty. The two variances add:
            $${num(split.within)} + {frac(split.between)} {equals(split.total)}$$
        """,
    )


@template("variance-weighted-sd", topic="total-variance")
def weighted_sd(draw: Draw) -> Item:
    """The spread of a weighted pair of models."""
    w = draw.decimal("weight", 0.1, 0.35, 0.05)
    low, gap, noise = draw.integer("low", -6, 0), draw.integer("gap", 3, 8), draw.integer("noise", 2, 5)
    split = variance.split([low, low + gap], noise_variance=noise, weights=[w, 1 - w])
    draw.require(split.mean**2 <= split.between)  # or rounding would spoil the mean square less the squared mean
    return Item(
        prompt=f"""
            Two models predict {draw.story(TARGETS)}. One predicts a normal distribution with mean ${low}$, and the
            other with mean ${low + gap}$. Each has a noise variance of ${noise}$. Your prediction is their mixture,
            with weight ${num(w)}$ on the first and ${num(1 - w)}$ on the second.

            What is the standard deviation of your prediction?
        """,
        answer=Number(
            split.sd,
            mistakes=[
                Mistake("adds-sds", math.sqrt(noise) + math.sqrt(split.between), ADDS_SDS),
                Mistake("variance-for-sd", split.total, "That is the total variance. Take its square root."),
                Mistake(
                    "ignores-weights",
                    variance.split([low, low + gap], noise_variance=noise).sd,
                    "That gives the two models equal weight. Use their weights for the mean and for the distances.",
                ),
                Mistake("ignores-disagreement", math.sqrt(noise), "That is the noise alone. The models also disagree."),
            ],
        ),
        hints=[
            "Work with variances, and take the square root last.",
            "Find the weighted mean, then the weighted average of the two squared distances from it. Add the noise.",
        ],
        solution=rf"""
            The mixture's mean is
            ${num(w)} \times {bracket(low)} + {num(1 - w)} \times {bracket(low + gap)} = {num(split.mean)}$. For the
            variance between the models, weight each one's squared distance from that mean:

            $${num(w)} \times {num(split.mean - low)}^2 + {num(1 - w)} \times {num(low + gap - split.mean)}^2
            {equals(split.between)}$$

            Add the noise variance, and only then take the root:

            $$\sqrt{{{noise} + {num(split.between)}}} {equals(split.sd)}$$
        """,
    )
