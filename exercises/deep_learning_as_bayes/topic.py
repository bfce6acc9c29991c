"""The topic's place in the course, and what students read about it."""

from itertools import product

import numpy as np

from quizkit import Figure, Line, num, topic
from quizkit.numerics import regularization

from ._shared import ONE_METHOD

MEAN_LOG, LOG_MEAN = regularization.mask_bound([0.9, 0.1])

X = np.linspace(-2, 2, 21)
UNITS = np.maximum([X + 1, -1.5 * X, 2 * X - 2], 0)
OUTPUTS = np.array(list(product((0, 1), repeat=len(UNITS)))) @ UNITS
PICTURE = Figure(
    "Three ReLUs make eight networks, one for each mask",
    [
        *(Line(X, each, label="One mask", faint=True) for each in OUTPUTS),
        Line(X, OUTPUTS.mean(axis=0), label="Their average"),
    ],
    x_label="Input",
    y_label="Output",
    description="Eight bent lines, one for each mask, with their average running through the middle.",
)

topic(
    "deep-learning-as-bayes",
    title="Deep learning read as Bayes",
    order=17,
    unit="The ideas behind deep learning",
    question="In what sense is dropout an average over models, and weight decay a prior?",
    primer="""
        Several tricks for training neural networks resemble Bayesian ideas. **Dropout** switches off a random set of
        units at each training step. Each on-and-off pattern, or **mask**, is a different network, so using them all
        resembles **model averaging**. At test time, one pass with scaled values usually stands in for that average.

        **Weight decay** pulls the weights toward 0, as a prior would. **Early stopping** ends training before they have
        moved far. The exercises use the **ReLU**, a unit that keeps a positive input and turns a negative one into 0.
    """,
    picture=PICTURE,
    summary="""
        - One scaled pass equals the average over masks for a linear unit. After a ReLU, it is only an approximation.
        - A squared penalty in the loss is a normal prior. With a mean loss over $N$ cases and decay $d$, its variance
          is $1 / (N d)$.
        - Stopping early acts roughly like a tighter prior. It is an analogy, and not an exact match.
    """,
    equations=[
        r"\text{average} = \mathbb{E}\,[\mathrm{ReLU}(m_1 a + m_2 b)]",
        r"\text{scaled pass} = \mathrm{ReLU}(q a + q b)",
        r"\text{loss} = \text{mean NLL} + \frac{d}{2} \lVert w \rVert^2",
        r"\tau^2 = \frac{1}{N d}",
    ],
    symbols={
        "a, b": "the two inputs of one unit",
        "m_1, m_2": "the dropout mask: each is 1 with probability $q$, and otherwise 0",
        r"\text{NLL}": "a training case's negative log likelihood",
        "w, d": "the network's weights, and the strength of their decay",
        "N": "the number of training cases",
        r"\tau^2": "the variance of the zero-mean normal prior that the decay puts on each weight",
    },
    holds=f"""
        {ONE_METHOD}

        Dropout is only roughly an average over models. One scaled pass matches the average for a linear unit, but not
        in general past a nonlinearity. Training also raises the average of the masks' log likelihoods. That is
        lower than the log of their average, which a true model average would use: ${num(MEAN_LOG, 3)}$ against
        ${num(LOG_MEAN, 3)}$ for likelihoods of 0.9 and 0.1.

        Weight decay is a normal prior when it is a squared penalty in the loss, as under plain gradient descent. It is
        not one when an adaptive optimizer such as AdamW applies it separately from the loss.
    """,
    matters="""
        A language model has too many weights for an exact posterior, but these comparisons show what its training
        assumes. The same decay on ten times the data means a prior with a tenth of the variance, and leaving dropout on
        for several passes gives a cheap, rough measure of the model's doubt.
    """,
)
