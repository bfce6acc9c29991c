"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Band, Figure, Line, topic
from quizkit.numerics import normal

X = np.linspace(-5, 5, 51)
EACH = [normal.density(X, mean=mean, variance=0.7) / 3 for mean in (-2, 0, 2)]
PICTURE = Figure(
    "Three models, and their mixture",
    [
        Band(X, 0 * X, np.sum(EACH, axis=0), label="Mixture"),
        Line(X, np.sum(EACH, axis=0), label="Mixture"),
        *(Line(X, each, label="Each model's share") for each in EACH),
    ],
    x_label="Predicted value",
    y_label="Density",
    description="Three bell curves side by side add up to one wide curve.",
)

topic(
    "total-variance",
    title="Total variance",
    order=8,
    unit="How far to trust a prediction",
    question="How much of a prediction's spread is noise, and how much is disagreement between models?",
    primer="""
        Ask several models for a prediction, and you have an **ensemble**. Each model gives a bell curve, and their
        weighted average is a **mixture**. The mixture is spread out for two reasons.

        Each model expects some noise, which more data would not remove. That is **aleatoric** uncertainty, the variance
        *within* the models. The models also disagree, which more data could settle. That is **epistemic** uncertainty,
        the variance *between* their means. The **law of total variance** says how the two combine.
    """,
    picture=PICTURE,
    summary="""
        - Total variance is the average noise variance (aleatoric) plus the variance of the models' means (epistemic).
        - Add variances, never standard deviations. Take the square root last.
        - Models that agree can still be wrong together.
    """,
    equations=[
        r"\mathrm{Var}(y) = \underbrace{\sigma^2}_{\text{within}}"
        r" + \underbrace{\sum_k w_k (\mu_k - \bar\mu)^2}_{\text{between}}",
        r"\bar\mu = \sum_k w_k \mu_k",
    ],
    symbols={
        "y": "the quantity being predicted",
        r"\sigma": "the noise standard deviation, the same in every model",
        r"\mu_k, w_k": "the mean of model $k$, and its weight; the weights add up to 1",
        r"\bar\mu": "the mixture's mean",
    },
    holds="""
        The two parts add up exactly, for any mixture with finite variances. If the models expect different amounts of
        noise, the noise part is the weighted average of their noise variances. It is variances that add, never standard
        deviations. Models that share a blind spot agree with each other, so little disagreement does not prove them
        right.
    """,
    matters="""
        When several language models are unsure, it matters why. More training data can settle disagreement between
        them (epistemic uncertainty). No amount of data removes the noise in a question that has several good answers
        (aleatoric uncertainty).
    """,
)
