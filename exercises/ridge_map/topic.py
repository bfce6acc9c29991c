"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Figure, Line, Points, topic

X = np.array([0.4, 0.9, 1.3, 1.8, 2.3, 2.8])
Y = np.array([0.9, 0.6, 1.8, 1.5, 2.7, 2.6])


def _fit(penalty: float, label: str) -> Line:
    return Line([0, 3], [0, 3 * (X @ Y) / (X @ X + penalty)], label=label)


PICTURE = Figure(
    "A penalty shrinks the slope toward 0",
    [_fit(12, "Ridge (MAP)"), _fit(0, "Least squares (MLE)"), Points(X, Y, label="Data")],
    x_label="x",
    y_label="y",
    description="The least squares line runs through six points. The ridge line is flatter.",
)

topic(
    "ridge-map",
    title="MLE, MAP and ridge",
    order=3,
    unit="From prior to posterior",
    question="A penalty on large weights acts like a prior belief. Which one?",
    primer=r"""
        There are two common ways to pick a model's weights. The **maximum likelihood estimate (MLE)** picks those that
        make the data most probable. With normal noise, that is least squares. The **maximum a posteriori (MAP)**
        estimate also listens to a prior, and picks the peak of the posterior.

        **Ridge regression** (or **L2 regularization**) minimizes the squared error plus a penalty: $\lambda$ times the
        sum of the squared weights. That pulls the weights toward 0, which is called **shrinkage**. Here $\sigma^2$ is
        the variance of the noise, and $\tau^2$ is the variance of the prior on each weight.
    """,
    picture=PICTURE,
    summary=r"""
        - Ridge regression is the MAP estimate under a normal prior centred on 0, with $\lambda = \sigma^2 / \tau^2$.
        - A wider prior means a *smaller* penalty. As it widens, the MAP approaches the MLE.
        - The MAP is only the posterior's peak. It does not tell you how unsure to be.
    """,
    equations=[
        r"\hat b = \operatorname*{argmin}_b \; \|y - Xb\|^2 + \lambda \|b\|^2",
        r"\lambda = \frac{\sigma^2}{\tau^2}",
        r"\text{one feature:}\quad \hat b = \frac{\sum x_i y_i}{\sum x_i^2 + \lambda}",
    ],
    symbols={
        "X, y": "the features, with a row for each point, and the responses",
        r"\hat b": r"the MAP, where likelihood times prior is largest; at $\lambda = 0$ it is the MLE",
        r"\sigma^2": "the variance of the noise",
        r"\tau^2": "the variance of the normal prior, centred on 0, on each coefficient",
        r"\lambda": "the ridge penalty",
    },
    holds=r"""
        The noise must be independent and normal, with a known variance. A wider prior means a *smaller* penalty.
        The value of the penalty depends on the loss that it is added to: it is $\sigma^2 / \tau^2$ beside the summed
        squared error, and $1 / (2\tau^2)$ beside the negative log likelihood. The MAP is only the posterior's peak,
        and says nothing of its width.
    """,
    matters="""
        Neural networks are often trained with the same penalty on squared weights. It acts as a normal prior on the
        weights, and so as a prior on the functions that the network can learn. Under plain gradient descent, it shrinks
        every weight a little at each step, which is called weight decay. Optimizers such as AdamW shrink the weights
        separately from the loss, and that is not the same thing.
    """,
)
