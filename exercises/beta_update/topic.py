"""The topic's place in the course, and what students read about it."""

import math

import numpy as np

from quizkit import Band, Figure, Line, topic

RATES = np.linspace(0, 1, 51)


def _beta(a: int, b: int, label: str) -> list[Band | Line]:
    heights = a * math.comb(a + b - 1, a) * RATES ** (a - 1) * (1 - RATES) ** (b - 1)
    return [Band(RATES, 0 * RATES, heights, label=label), Line(RATES, heights, label=label)]


PICTURE = Figure(
    "A belief before and after 8 successes in 10 trials",
    [*_beta(11, 6, "Posterior"), *_beta(3, 4, "Prior")],
    x_label="Success rate",
    y_label="How believable",
    description="A wide prior near 0.4 becomes a narrower posterior near 0.65.",
)

topic(
    "beta-update",
    title="Beta update",
    order=1,
    unit="From prior to posterior",
    question="How far should a handful of trials move your estimate of a success rate?",
    primer=r"""
        You want to know a success rate, and have only a few trials. Bayesian inference describes what you believe as a
        curve over the possible rates: the higher the curve, the more believable the rate. The curve before the trials
        is the **prior**. The curve after them is the **posterior**.

        For a rate, the usual curve is a **Beta distribution**, $\mathrm{Beta}(a, b)$. Think of $a$ and $b$ as successes
        and failures that you imagine having seen (**pseudo-counts**). Its mean is $a / (a + b)$. To update it, add the
        real successes to $a$ and the real failures to $b$.
    """,
    picture=PICTURE,
    summary=r"""
        - After $s$ successes in $n$ trials, $\mathrm{Beta}(a, b)$ becomes $\mathrm{Beta}(a + s,\ b + n - s)$.
        - Its mean is the chance that the next trial succeeds. It lies between the prior's mean and the share that you
          saw.
        - The prior counts for as much as $a + b$ trials, so enough data outweigh it.
    """,
    equations=[
        r"\theta \mid \text{data} \sim \mathrm{Beta}(a + s,\; b + n - s)",
        r"P(\text{next succeeds}) = \frac{a + s}{a + b + n}",
    ],
    symbols={
        r"\theta": "the unknown success rate",
        "a, b": "the prior's counts, which act like earlier successes and failures",
        "n, s": "the number of trials, and of successes among them",
    },
    holds="""
        The trials must be independent, at one fixed rate. A stronger prior pulls the estimate further toward the
        prior's own mean. If the share of successes already equals that mean, the estimate does not move.
    """,
    matters="""
        A language model is often judged on a few dozen test prompts. The posterior turns that small count into a pass
        rate with honest uncertainty, and never claims 100% from a short run of passes.
    """,
)
