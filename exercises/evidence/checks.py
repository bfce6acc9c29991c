"""Compute the evidence of one point, and the penalty that maximizes it."""

import math
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, equals, frac, num, template
from quizkit.numerics import evidence, normal

# The response, and the feature that predicts it.
STORIES = [
    ("a model's gain on a benchmark", "its extra training data"),
    ("the rise in a reply's rating", "the number of examples in its prompt"),
    ("the drop in a run's error rate", "its extra epochs"),
]
NOISES = [Fraction(1, 2), Fraction(2), Fraction(3), Fraction(4), Fraction(5)]


def _situation(draw: Draw, x: int, y: int, noise: Fraction) -> str:
    response, feature = draw.story(STORIES)
    return (
        f"You predict {response}, $y$, from {feature}, $x$. The model is $y = xb$ plus normal noise of variance "
        f"{num(noise)}, and your one observation is $x = {x}$, $y = {y}$. The prior on $b$ is normal with mean 0, "
        "and its variance is set so that the most probable $b$ (the MAP estimate) minimizes"
        "\n\n"
        r"$$(y - xb)^2 + \lambda b^2$$"
    )


@template("evidence-one-point", topic="evidence")
def one_point(draw: Draw) -> Item:
    """The log evidence of one point."""
    x, y, noise = draw.integer("x", 1, 3), draw.integer("y", 1, 6), draw.choice("noise", NOISES)
    penalty = draw.choice("penalty", [Fraction(1, 4), Fraction(1, 2), Fraction(2), Fraction(4)])
    prior = noise / penalty
    draw.require(noise != penalty**2)  # or the prior variance would be the penalty itself
    variance = noise + x**2 * prior

    def under(prior_variance: Fraction) -> float:
        return evidence.log_evidence([x], [y], noise_variance=noise, prior_variance=prior_variance)

    key = under(prior)
    return Item(
        prompt=rf"""
            {_situation(draw, x, y, noise)}

            With $\lambda = {num(penalty)}$, what is the log evidence: the natural log of the density of $y$, with $b$
            integrated out?
        """,
        answer=Number(
            key,
            mistakes=[
                Mistake(
                    "inverse-penalty-for-prior-variance",
                    under(1 / penalty),
                    r"Here the prior variance is the noise variance over $\lambda$, not $1 / \lambda$.",
                ),
                Mistake(
                    "prior-variance-for-penalty",
                    under(penalty),
                    "The penalty is not the prior variance: a larger penalty means a tighter prior.",
                ),
                Mistake(
                    "drops-normalizer",
                    normal.log_density(y / math.sqrt(variance)),
                    r"Keep the variance $v$ in the term $-\frac12 \log(2\pi v)$. A wider density is also a lower one.",
                ),
                Mistake(
                    "ignores-noise",
                    normal.log_density(y, variance=variance - noise),
                    "The variance of $y$ is that of $xb$ plus the noise variance.",
                ),
            ],
        ),
        hints=[
            r"The prior variance of $b$ is the noise variance over $\lambda$.",
            "Before it is seen, $y$ is normal with mean 0. Its variance is the noise variance plus that of $xb$.",
            r"The log density of a zero-mean normal with variance $v$ is $-\frac12 \log(2\pi v) - y^2 / (2v)$.",
        ],
        solution=rf"""
            The prior variance is the noise variance over the penalty, ${num(noise)} / {num(penalty)} {equals(prior)}$.
            With $b$ integrated out, $y$ is normal with mean 0 and variance

            $${num(noise)} + {x}^2 \times {num(prior)} {equals(variance)}$$

            The log evidence, or log marginal likelihood, is that normal's log density at $y = {y}$:

            $$-\frac12 \log(2\pi \times {num(variance)}) - \frac{{{y}^2}}{{2 \times {num(variance)}}}$$

            This comes to ${num(key)}$ nats.
        """,
    )


@template("evidence-best-penalty", topic="evidence", difficulty=5)
def best_penalty(draw: Draw) -> Item:
    """The penalty with the most evidence."""
    x, y, noise = draw.integer("x", 1, 4), draw.integer("y", 1, 6), draw.choice("noise", NOISES)
    key = evidence.best_penalty(sum_xx=x**2, sum_xy=x * y, noise_variance=noise)
    prior = (y**2 - noise) / x**2
    mistakes = [
        Mistake(
            "best-training-fit",
            0,
            "That fits the point exactly. But it means an infinitely wide prior, which gives $y$ almost no density.",
        )
    ]
    if prior > 0:
        feedback = "That is the best prior variance. The penalty is the noise variance divided by it."
        mistakes.append(Mistake("prior-variance-for-penalty", prior, feedback))
        feedback = "The noise already supplies some of the variance of $y$. The prior need supply only the rest."
        mistakes.append(Mistake("ignores-noise", noise * x**2 / y**2, feedback))
        ending = rf"""
            So the prior should supply ${y**2} - {num(noise)} = {num(y**2 - noise)}$ of it, and

            $$\lambda = \frac{{{num(noise)} \times {x}^2}}{{{num(y**2 - noise)}}} {equals(key)}$$

            That is a prior variance of ${frac(prior)}$.
        """
    else:
        if prior < 0:
            mistakes.append(
                Mistake("negative-variance", noise / prior, "No prior has a negative variance. How near can you get?")
            )
        ending = rf"""
            But the noise variance alone, {num(noise)}, is already at least that much, so any prior variance only lowers
            the evidence. It keeps rising as the prior closes in on $b = 0$: the answer is $\lambda = \infty$.
        """
    return Item(
        prompt=rf"""
            {_situation(draw, x, y, noise)}

            Which $\lambda$ maximizes the evidence, the density of $y$ with $b$ integrated out? Type `inf` if the
            evidence keeps rising as $\lambda$ grows.
        """,
        answer=Number(key, mistakes=mistakes),
        hints=[
            r"With noise variance $\sigma^2$, $y$ is normal with mean 0 and variance $\sigma^2 (1 + x^2 / \lambda)$.",
            r"A zero-mean normal's density at $y$ is highest when its variance is $y^2$. Can any $\lambda$ reach that?",
        ],
        solution=rf"""
            The prior variance is ${num(noise)} / \lambda$, so $y$ is normal with mean 0 and variance

            $$v = {num(noise)} + \frac{{{num(noise)} \times {x}^2}}{{\lambda}}$$

            The log density, $-\frac12 \log(2\pi v) - y^2 / (2v)$, peaks at $v = y^2 = {y**2}$.
            {ending}
        """,
    )
