"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Band, Figure, Line, topic
from quizkit.numerics import normal

Y = np.linspace(-6, 6, 61)


def _bet(variance: float, label: str) -> list[Band | Line]:
    heights = normal.density(Y, variance=variance)
    return [Band(Y, 0 * Y, heights, label=label), Line(Y, heights, label=label)]


PICTURE = Figure(
    "Two models spend the same total probability",
    [*_bet(0.8, "Simple model"), *_bet(8, "Flexible model")],
    x_label="Data that you might see",
    y_label="Evidence",
    description="One curve is tall and narrow, and the other low and wide. Both have an area of 1.",
)

topic(
    "evidence",
    title="Evidence and choosing λ",
    order=7,
    unit="Choosing a model",
    question="Can the training data alone tell you that a model is too flexible?",
    primer=r"""
        The **evidence**, or **marginal likelihood**, is the probability that a model gave to your data before it saw
        them. To find it, average the likelihood over the prior. You do not pick the best parameters first.

        Every model has the same total probability to spend. A simple one bets it all on a few data sets, and a flexible
        one spreads it over many. The ratio of two models' evidence is the **Bayes factor**. Choosing a setting such as
        the ridge penalty $\lambda$ by its evidence is called **empirical Bayes**.
    """,
    picture=PICTURE,
    summary="""
        - The evidence rewards a good fit, and charges for flexibility that was not needed. This is the **Bayesian
          Occam's razor**.
        - A tight prior wins only if the data land where it bet. A very wide prior gives little to any data.
        - Choose the model by its evidence first. Then find the posterior of its parameters.
    """,
    equations=[
        r"p(y \mid \lambda) = \int p(y \mid b)\, p(b \mid \lambda)\, db",
        r"y \sim \mathcal{N}\big(0,\ \sigma^2 (I + XX^\top / \lambda)\big)",
        r"\log p(y \mid \lambda) = \underbrace{\log p(y \mid \hat b)}_{\text{fit}} - C",
        r"C = \frac{\lambda \|\hat b\|^2}{2\sigma^2} + \frac12 \log\det\Big(I + \frac{X^\top X}{\lambda}\Big)",
    ],
    symbols={
        r"p(y \mid \lambda)": "the evidence, or marginal likelihood: the density of the data, averaged over the prior",
        "X, y": "the features, with a row for each point, and the responses",
        r"\sigma^2": "the variance of the noise",
        r"\lambda": r"the ridge penalty; the prior variance of each coefficient is $\sigma^2 / \lambda$",
        r"\hat b": "the MAP estimate of the coefficients $b$",
        "C": "the complexity, which grows the more the posterior differs from the prior in its centre and its width",
        r"\mathcal{N}(m, K)": "a normal distribution with mean $m$ and covariance $K$; $I$ is the identity matrix",
    },
    holds="""
        The formula is exact for a linear model with a normal prior and normal noise of a *fixed* variance. The evidence
        is a density, so it can exceed 1. It scores the predictions that the prior makes, not those made after training.
        So a very wide prior ruins the evidence while barely changing the held-out error. A tight prior helps only if it
        suits the data. The evidence averages over the coefficients, so it cannot tell you their values: first choose
        the model, and then find their posterior.
    """,
    matters="""
        Training a language model once for every fold and every setting is out of reach. The evidence can rank settings
        with no held-out data. It is exact when you fit only a linear layer on top of a network that stays fixed. For
        the whole network, it has to be approximated.
    """,
)
