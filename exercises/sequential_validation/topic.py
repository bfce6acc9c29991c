"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Figure, Points, Spans, topic

Y = np.array([1.9, 0.8, 2.1, 1.2, 1.9, 1.1, 1.6])
STEPS = np.arange(1, len(Y) + 1)
# An unknown mean, with a prior variance of 2, is measured with a noise variance of 1/4.
VARIANCE = 1 / (1 / 2 + 4 * (STEPS - 1))
MEAN, SD = VARIANCE * 4 * (Y.cumsum() - Y), np.sqrt(VARIANCE + 1 / 4)
PICTURE = Figure(
    "Each point is predicted from those before it",
    [Spans(STEPS, MEAN - 2 * SD, MEAN + 2 * SD, label="Prediction ± 2 sd"), Points(STEPS, Y, label="What happened")],
    x_label="Step",
    y_label="Value",
    description="Seven predictions in turn. The first is very wide, and later ones close in on the data.",
)

topic(
    "sequential-validation",
    title="Sequential validation",
    order=6,
    unit="Choosing a model",
    question="If you predict each point before you learn from it, what do the scores add up to?",
    primer="""
        Here is another fair test of a model. Take the points one at a time. Predict each from the points before it,
        score the prediction, and only then learn from that point. This is **sequential** (or **prequential**)
        validation.

        The first prediction comes from the prior alone. Each later one is a **posterior predictive**: an average over
        what you believe so far. Its **log score** is the log of the probability that it gave to what really happened,
        so higher is better. With natural logs, the unit is called a **nat**.
    """,
    picture=PICTURE,
    summary="""
        - The predictions multiply to the probability of all the data, by the **chain rule**. So the log scores add up
          to the log **evidence**.
        - Another order changes the single scores, but never their total.
        - This is not leave-one-out. Each point is predicted from the *earlier* points, and not from all the others.
    """,
    equations=[
        r"\log p(y) = \sum_{i=1}^{N} \log p(y_i \mid y_{<i})",
        r"p(y_i \mid y_{<i}) = \int p(y_i \mid b)\, p(b \mid y_{<i})\, db",
    ],
    symbols={
        "p(y)": "the evidence, or marginal likelihood: the probability or density of all $N$ points together",
        "y_{<i}": "the points that came before point $i$",
        "b": "the model's parameter",
        r"p(b \mid y_{<i})": "the posterior so far; only at the first step is it the prior",
    },
    holds="""
        The scores add up to the log evidence by the chain rule of probability. So the points may come in any order, and
        need not be independent. But each step must use the exact posterior given the *earlier* points. Leave-one-out
        always learns from $N - 1$ points, while this starts from none, so the two can prefer different models. The
        points here would be independent if you knew $b$. You do not, so the earlier points teach you about $b$, and
        that helps to predict the later ones.
    """,
    matters="""
        In a single pass over its data, a language model is scored on each batch before it trains on it. The area under
        that loss curve is a sequential score, and it rewards learning quickly as well as ending well. It equals minus
        the log evidence only for a learner that makes exact Bayesian updates.
    """,
)
