"""Predicting each point from the earlier ones, which adds up to the log evidence."""

from itertools import permutations

import numpy as np

from quizkit import (
    Bars,
    Figure,
    Points,
    Readout,
    Rule,
    Scene,
    Select,
    Slider,
    Spans,
    equals,
    illustration,
    num,
    table,
)
from quizkit.numerics import evidence, normal

X, Y = np.array([1, 2, 3]), np.array([1, 3, 2])
ORDERS = {"".join(str(at + 1) for at in order): list(order) for order in permutations(range(len(X)))}


def _steps(order: list[int], model: dict[str, float]) -> list[tuple[float, float, float]]:
    """Each step's predicted mean, predicted variance and log score."""
    steps = zip(Y[order].tolist(), *evidence.sequential_predictions(X[order], Y[order], **model), strict=True)
    return [(mean, variance, normal.log_density(y, mean=mean, variance=variance)) for y, mean, variance in steps]


def _stacks(scores: dict[str, list[float]]) -> list[Bars]:
    """For each point, its log score in every order, stacked below the scores that came before it."""
    stacks = []
    for point in range(len(X)):
        places = {name: order.index(point) for name, order in ORDERS.items()}
        tops, bottoms = ([sum(scores[name][: at + own]) for name, at in places.items()] for own in (0, 1))
        stacks.append(Bars([",".join(name) for name in ORDERS], bottoms, base=tops, label=f"Point {point + 1}"))
    return stacks


@illustration(
    "sequential-validation",
    setup="""
        We predict the points (1, 1), (2, 3) and (3, 2) one at a time. The model is $y = bx$ plus normal noise, and the
        prior on the slope $b$ is normal, with mean 0. Change their order, and watch the total score.
    """,
    controls=[
        Select("order", "Order of the points", {name: ", ".join(name) for name in ORDERS}, default="123"),
        Slider("prior_variance", "Prior variance", 0.01, 1000, default=2, log=True),
        Slider("noise_variance", "Noise variance", 0.25, 8, default=4, step=0.25),
    ],
)
def one_at_a_time(order: str, prior_variance: float, noise_variance: float) -> Scene:
    model = {"prior_variance": prior_variance, "noise_variance": noise_variance}
    steps = {name: _steps(each, model) for name, each in ORDERS.items()}
    means, variances, scores = np.array(steps[order]).T
    total, whole = float(scores.sum()), evidence.log_evidence(X, Y, **model)
    held_out = evidence.held_out_score(X, Y, **model)
    unlearned = sum(evidence.log_evidence([x], [y], **model) for x, y in zip(X, Y, strict=True))
    places, reach = np.arange(1, len(X) + 1), 2 * np.sqrt(variances)
    predictions = Figure(
        "Each point, predicted from the earlier ones",
        [
            Spans(places, means - reach, means + reach),
            Points(places, means),
            *(
                Points([ORDERS[order].index(at) + 1], [Y[at]], label=f"Point {at + 1}", highlight=True)
                for at in range(len(X))
            ),
        ],
        x_label="Step",
        y_label="y, and its prediction ± 2 sd",
        x_range=(0.5, 3.5),
        description=f"The predicted means are {', '.join(f'{mean:.3g}' for mean in means)}, step by step.",
    )
    totals = Figure(
        "Every order reaches the same total",
        [
            *_stacks({name: [score for _, _, score in each] for name, each in steps.items()}),
            Rule(y=whole, label="Log evidence"),
            Points([",".join(order)], [total], label="This order", highlight=True),
        ],
        x_label="Order of the points",
        y_label="Log scores, stacked",
        description=f"Six stacks of three log scores. The pieces differ, but each stack ends at {whole:.4g}.",
    )
    rows = [(point, *step) for point, step in zip(order, steps[order], strict=True)]
    return Scene(
        readouts=[
            Readout("total", "Sum of log scores", total),
            Readout("log_evidence", "Log evidence", whole),
            Readout("loo_total", "Leave-one-out sum", held_out),
            Readout("prior_total", "Sum with no learning", unlearned),
        ],
        figures=[predictions, totals],
        summary=f"In this order, as in the other five, the log scores add up to the log evidence, ${num(whole)}$.",
        calculation=rf"""
            Each prediction is normal. Its variance is the noise variance plus $x^2$ times the variance of $b$ given the
            earlier points, and its log score is its log density at the observed $y$.
            {table(["Point", "Mean", "Variance", "Log score"], rows)}
            $${" ".join(map(num, scores))} {equals(total)}$$

            Predicting from *all* the other points gives ${num(held_out)}$, and predicting from the prior every time
            gives ${num(unlearned)}$. Neither is the log evidence.
        """,
    )
