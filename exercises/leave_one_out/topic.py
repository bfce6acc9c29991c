"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Figure, Line, Points, Spans, topic

X, Y = [0, 1, 2, 4, 5, 6], [0.6, 1.9, 2.0, 3.4, 3.3, 4.4]
FIT = np.polynomial.Polynomial.fit(X, Y, 1)
PICTURE = Figure(
    "Hide a point, fit the rest, and measure the miss",
    [
        Line([0, 6], [FIT(0), FIT(6)], label="The rest, and their fit"),
        Points(X, Y, label="The rest, and their fit"),
        Spans([3], [FIT(3)], [4.5], label="Hidden point"),
        Points([3], [4.5], label="Hidden point", highlight=True),
    ],
    x_label="x",
    y_label="y",
    description="A line is fitted to six points. A seventh, hidden from the fit, lies well above it.",
)

topic(
    "leave-one-out",
    title="Leave-one-out validation",
    order=5,
    unit="Choosing a model",
    question="Training error is always lowest with no penalty. So how do you choose one?",
    primer=r"""
        A model's error on the points that it was fitted to, the **training error**, flatters it. A flexible model can
        follow the noise in those points and do badly on new ones. That is **overfitting**.

        **Leave-one-out cross-validation (LOO)** gives a fairer score. Hide one point, fit the model to the rest, and
        measure the error on the hidden point. Do this for every point, and average the squared errors. You can use the
        score to choose a **hyperparameter**: a setting, such as the ridge penalty $\lambda$, that the fit does not
        choose for itself.
    """,
    picture=PICTURE,
    summary="""
        - Training error never falls as the penalty grows, so it cannot choose one. Held-out error is often U-shaped:
          pick its lowest point.
        - The penalty shapes each fit, but the score is the held-out error alone.
        - For ridge, one fit is enough: divide each residual by $1 - h$, where $h$ is that point's **leverage**.
    """,
    equations=[
        r"\text{LOO} = \frac{1}{N} \sum_{i=1}^{N} (y_i - \hat y_{-i})^2",
        r"y_i - \hat y_{-i} = \frac{e_i}{1 - h_i}",
    ],
    symbols={
        "N": "the number of points",
        r"\hat y_{-i}": "the prediction for point $i$ from the fit to all the other points",
        "e_i": "the residual of point $i$ in the fit to all the points",
        "h_i": "its leverage: the weight of $y_i$ in its own fitted value",
        r"\lambda": r"the penalty in $\|y - Xb\|^2 + \lambda \|b\|^2$",
    },
    holds="""
        The penalty shapes each fit, but the score is the held-out loss alone, with no prior term. The leverage shortcut
        is exact for ridge regression at a fixed penalty. The score estimates the error on new points of the same kind.
        It does so best when removing one point barely changes the fit. If you pick the lowest of many scores, it is
        partly low by luck, so expect a slightly larger error on new points.
    """,
    matters="""
        A large model can reproduce its training text, so only held-out text shows what it has learned. Training it
        again for every example is out of reach. But if you fit only a linear layer on top of it, one fit gives the
        whole leave-one-out score.
    """,
)
