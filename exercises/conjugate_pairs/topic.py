"""The topic's place in the course, and what students read about it."""

import math

import numpy as np

from quizkit import Figure, Line, topic

X = np.linspace(0, 10, 51)


def _gamma(shape: int, rate: int, label: str) -> Line:
    return Line(X, rate**shape * X ** (shape - 1) * np.exp(-rate * X) / math.gamma(shape), label=label)


PICTURE = Figure(
    "A Gamma prior stays a Gamma as events are counted",
    [_gamma(33, 7, "30 events in 6 hours"), _gamma(3, 1, "Prior"), _gamma(13, 3, "10 events in 2 hours")],
    x_label="Events per hour",
    y_label="Density",
    description=("Three Gamma curves. With more hours watched, the curve narrows and moves toward 5 events an hour."),
)

topic(
    "conjugate-pairs",
    title="Conjugate pairs",
    order=2,
    unit="From prior to posterior",
    question="When does Bayes' rule come down to adding a few numbers?",
    primer="""
        **Bayes' rule** says that the posterior is proportional to the prior times the **likelihood**, which is how
        probable the data are under each value of the unknown. Usually that product is an awkward curve. A prior is
        **conjugate** when the posterior is of the same family, so that you only have to update its parameters.

        Three pairs come up again and again: **Beta–Binomial** for a success rate, **Gamma–Poisson** for a rate of
        events, and **Normal–Normal** for a mean. For normals it is easiest to work with the **precision**, which is 1
        divided by the variance.
    """,
    picture=PICTURE,
    summary="""
        - Beta–Binomial: add the successes and the failures. Gamma–Poisson: add the events and the time watched.
        - Normal–Normal: precisions add, so the posterior is narrower than both the prior and the likelihood. Its mean
          is nearer to the more precise of the two.
        - A conjugate pair also gives a formula for the **evidence**, the overall probability of the data.
    """,
    equations=[
        r"p(y) = \int p(y \mid \theta)\, p(\theta)\, d\theta",
        r"\mathrm{Beta}(a, b) \to \mathrm{Beta}(a + s,\ b + n - s)",
        r"\mathrm{Gamma}(a, b) \to \mathrm{Gamma}(a + s,\ b + n)",
        r"\mathcal{N}(m, \tau^2) \to \mathcal{N}(\mu, v)",
        r"\frac{\mu}{v} = \frac{m}{\tau^2} + \frac{n \bar y}{\sigma^2}",
        r"\frac{1}{v} = \frac{1}{\tau^2} + \frac{n}{\sigma^2}",
    ],
    symbols={
        r"p(y), \theta": "the evidence (marginal likelihood) of the data $y$, and the unknown parameter",
        "n, s": "the number of trials, periods or values, and the number of passes or events in them",
        "a, b": "a Beta's two counts, or a Gamma's shape and rate (not its scale)",
        r"m, \tau^2": "the mean and variance of a normal prior",
        r"\bar y, \sigma^2": "the average of the values, and the known variance of their noise",
        r"\mu, v": "the mean and variance of the normal posterior",
    },
    holds="""
        A prior is conjugate to a likelihood when the posterior stays in the prior's family. Prior times likelihood is
        then a known density times a constant, and that constant is the evidence. The observations must be independent
        given the parameter. A conjugate prior makes the sums easy, but that does not make it a good description of what
        you believe. A grid works for any prior, but only in a few dimensions, and only if it is fine enough to catch
        the posterior's peak.
    """,
    matters="""
        Pass rates, incident counts and average scores are the everyday measurements of a language model, and these
        three pairs update them exactly, one result at a time. The network's own weights have no such prior, which is
        why their evidence has to be approximated or bounded.
    """,
)
