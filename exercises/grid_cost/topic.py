"""The topic's place in the course, and what students read about it."""

from quizkit import Figure, Points, topic

VALUES = range(1, 6)
PICTURE = Figure(
    "Every dot is a model to train",
    [
        Points([x for x in VALUES for _ in range(4)], [2, 3, 4, 5] * 5, label="Added by a second setting"),
        Points(VALUES, [1] * 5, label="One setting"),
    ],
    x_label="First setting",
    y_label="Second setting",
    x_range=(0, 6),
    y_range=(0.5, 5.5),
    description="One setting with five values is a row of 5 dots. A second setting makes it a square of 25.",
)

topic(
    "grid-cost",
    title="The cost of grids",
    order=12,
    unit="When you cannot try everything",
    question="Why not just try every combination?",
    primer="""
        The plainest way to tune a model is **grid search**: list a few values for each setting (**hyperparameter**),
        and try every combination. With **$K$-fold cross-validation**, each combination is fitted $K$ times. A grid can
        also work out an integral, such as the evidence, by adding up its values at every point.

        The number of settings or parameters is the grid's **dimension**. What happens to the cost as that grows is
        known as the **curse of dimensionality**. **Random search** tries combinations picked at random instead.
    """,
    picture=PICTURE,
    summary="""
        - With $g$ values for each of $d$ settings and $K$ folds, a grid takes $K g^d$ fits. Each new setting
          *multiplies* the cost.
        - So a much larger budget buys only a few more dimensions.
        - Random search, sampling and exact formulas help because they do not visit every combination.
    """,
    equations=[r"\text{fits} = K\, g^d", r"\text{evaluations} = N^d"],
    symbols={
        "d": "the dimension: the number of settings tuned, or of parameters integrated over",
        "g": "the number of values tried for each setting",
        "K": "the number of cross-validation folds, each of which needs its own fit",
        "N": "the number of grid points on each axis, not the number of data points",
    },
    holds="""
        The counts are for a full grid with the same number of points on every axis, and leave out the final refit on
        all the data. Tuning one setting at a time costs far less, but misses settings that work only together. Random
        search, sampling and closed forms cost less because they do not visit every combination.
    """,
    matters="""
        A language model has dozens of training settings. Ten of them at 5 values each already make nearly ten million
        training runs, so settings are tuned by random or guided search. Integrating over its weights is far worse: a
        mere thousand weights at 100 points each would need $10^{2000}$ evaluations. So its posterior can only be
        approximated.
    """,
)
