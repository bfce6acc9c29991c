"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Band, Figure, Line, Points, topic

X = np.arange(1, 11)
MISSES = np.array([0.5, -1.1, 0.2, 2.9, -0.6, 1.0, -1.5, 0.3, -0.9, 0.7])
PREDICTED, HALF_WIDTH = 2 + 0.6 * X, np.sort(abs(MISSES))[8]
PICTURE = Figure(
    "An interval as wide as the 9th smallest of 10 misses",
    [
        Band(X, PREDICTED - HALF_WIDTH, PREDICTED + HALF_WIDTH, label="Prediction and interval"),
        Line(X, PREDICTED, label="Prediction and interval"),
        Points(X, PREDICTED + MISSES, label="Calibration cases"),
    ],
    x_label="Input",
    y_label="Output",
    description="A band of even width around a line holds nine of ten points.",
)

topic(
    "conformal",
    title="Conformal intervals",
    order=11,
    unit="How far to trust a prediction",
    question="How wide must an interval be to keep its promise, whatever the model?",
    primer=r"""
        **Conformal prediction** puts an interval around any model's prediction. First run the model on $n$ cases that
        it was not trained on, the **calibration set**. Record the size of each miss, its absolute **residual**, and
        sort these. One of them becomes the interval's half-width.

        The **coverage** is the chance that the interval holds the true value. To get at least $1 - \alpha$, take the
        residual whose rank is $(n + 1)(1 - \alpha)$, rounded up. This needs old and new cases to be **exchangeable**:
        any order of them is equally likely.
    """,
    picture=PICTURE,
    summary=r"""
        - Take rank $k = \lceil (n + 1)(1 - \alpha) \rceil$. The extra 1 counts the new case. If $k$ exceeds $n$, the
          interval is infinite.
        - The promise holds on average (**marginal coverage**), and not for every group or every calibration set.
        - It can fail when new cases differ from the old ones (**distribution shift**).
    """,
    equations=[
        r"k = \lceil (n + 1)(1 - \alpha) \rceil",
        r"\text{interval} = [\,\hat y - r_{(k)},\; \hat y + r_{(k)}\,]",
        r"P(\text{covered}) = \frac{k}{n + 1} \ge 1 - \alpha",
    ],
    symbols={
        "n": "the number of held-out calibration cases",
        r"\alpha": "the miss rate that you allow",
        "r_{(k)}": "the $k$-th smallest absolute residual, or infinity when $k$ exceeds $n$",
        r"\hat y": "the model's prediction for a new case",
        r"\lceil \cdot \rceil": "rounding up to a whole number",
    },
    holds=r"""
        The calibration cases and the new one must be exchangeable: any order of them is equally likely, as it is for
        independent cases from one source. None of them may have been used to train the model. The coverage is exactly
        $k / (n + 1)$ when residuals never tie. It is an average over calibration sets and new cases (marginal
        coverage): at $n = 10$ and $\alpha = 0.2$, about 38% of calibration sets cover less than 0.8.
    """,
    matters="""
        The method assumes nothing about the model, so it can put an interval around any predicted number, such as the
        mark that a language model gives to an answer. It stops working when new prompts no longer resemble the
        calibration set.
    """,
)
