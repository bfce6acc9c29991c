"""Split the variance of an ensemble whose models differ in noise and in weight."""

import math
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Part, bracket, equals, num, table, template
from quizkit.numerics import variance

from ._shared import TARGETS


@template("variance-unequal-noise", topic="total-variance", difficulty=5)
def unequal_noise(draw: Draw) -> Item:
    """An ensemble whose models differ in noise."""
    tenths = draw.choice("tenths", [(2, 3, 5), (1, 3, 6), (1, 2, 7), (2, 2, 6), (1, 4, 5)])
    weights = [Fraction(each, 10) for each in tenths]
    means, sds = draw.sample("means", range(-5, 6), 3), draw.sample("sds", range(1, 7), 3)
    mean_sd = sum((w * sd for w, sd in zip(weights, sds, strict=True)), Fraction(0))
    noise = sum((w * sd**2 for w, sd in zip(weights, sds, strict=True)), Fraction(0))
    split = variance.split(means, noise_variance=noise, weights=weights)
    draw.require(split.mean**2 <= split.between)  # or rounding would spoil the mean square less the squared mean
    unweighted = "That gives the three models equal weight."
    within_slips = [
        Mistake("averages-sds", mean_sd**2, "Square each standard deviation first, and then take the average."),
        Mistake("sd-for-variance", mean_sd, "The table gives standard deviations. Square each to get a variance."),
        Mistake("ignores-weights", Fraction(sum(sd**2 for sd in sds), 3), unweighted),
    ]
    between_slips = [
        Mistake("ignores-weights", variance.split(means, noise_variance=0).between, unweighted),
        Mistake("total-for-part", split.total, "That is the total variance. Leave out the noise."),
    ]
    left_slips = [
        Mistake("data-remove-noise", 0, "The models now agree, but each still predicts noise."),
        Mistake("variance-for-sd", noise, "That is the variance that remains. Take its square root."),
    ]
    within_terms = " + ".join(rf"{num(w)} \times {sd}^2" for w, sd in zip(weights, sds, strict=True))
    between_terms = " + ".join(
        rf"{num(w)} \times {bracket(m - split.mean)}^2" for w, m in zip(weights, means, strict=True)
    )
    return Item(
        prompt=f"""
            Three models predict {draw.story(TARGETS)}, each with a normal distribution. The ensemble's prediction is
            their mixture, with these weights.
            {table(["Model", "Weight", "Mean", "Noise sd"], zip("ABC", weights, means, sds, strict=True))}
            The ensemble's variance is the sum of two parts: noise within the models (**aleatoric** uncertainty), and
            disagreement between their means (**epistemic** uncertainty).
        """,
        parts=[
            Part("within", "What is the aleatoric part of the variance?", Number(noise, mistakes=within_slips)),
            Part("between", "What is the epistemic part?", Number(split.between, mistakes=between_slips)),
            Part(
                "left",
                "With more training data, the three means become equal. The weights and the noise stay as they are. "
                "What is the ensemble's standard deviation then?",
                Number(math.sqrt(noise), mistakes=left_slips),
                carried="sqrt(within)",
            ),
        ],
        hints=[
            "The aleatoric part is the weighted average of the models' noise variances.",
            "For the epistemic part, find the weighted mean. Then take the weighted average of the squared distances "
            "from it.",
        ],
        solution=rf"""
            The aleatoric part is the weighted average of the noise variances:
            ${within_terms} {equals(noise)}$.

            The weighted mean is ${num(split.mean)}$. The epistemic part is the weighted average of the squared
            distances from it: ${between_terms} {equals(split.between)}$.

            When the means agree, the epistemic part is 0 and only the noise is left. The standard deviation is then
            $\sqrt{{{num(noise)}}} {equals(math.sqrt(noise))}$.
        """,
    )
