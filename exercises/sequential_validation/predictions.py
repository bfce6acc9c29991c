"""Predict which of two sequences earns the higher sequential score."""

import math
from functools import cache
from itertools import product

from quizkit import (
    Choice,
    Draw,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Readout,
    Reveal,
    Scene,
    Slider,
    frac,
    illustration,
    num,
    template,
)
from quizkit.numerics import conjugate

from ._figures import Run, path, running, scores_of
from ._shared import probability, product_working, situation, spelled

FIRST, SECOND, EQUAL = OPTIONS = ["Run A scores higher", "Run B scores higher", "They score the same"]


def _winner(a: int, b: int, first: Run, second: Run) -> str:
    lead = _chance(a, b, first) - _chance(a, b, second)
    return FIRST if lead > 0 else SECOND if lead < 0 else EQUAL


_chance = cache(probability)


def _working(a: int, b: int, first: Run, second: Run) -> str:
    return "\n\n".join(
        f"Run {name} scores ${num(math.log(_chance(a, b, run)))}$, the log of\n\n$${product_working(a, b, run)}$$"
        for name, run in (("A", first), ("B", second))
    )


@illustration(
    "sequential-validation-runs",
    setup="Two runs of passes and fails, each predicted one step at a time from the same Beta prior.",
    controls=[
        Slider("a", "Prior count of passes", 1, 10, default=2),
        Slider("b", "Prior count of fails", 1, 10, default=1),
    ],
)
def two_runs(a: int, b: int, first: Run = (1, 1, 0, 1), second: Run = (0, 1, 1, 1)) -> Scene:
    chances = {"Run A": conjugate.beta_predictions(a, b, first), "Run B": conjugate.beta_predictions(a, b, second)}
    steps = range(len(first) + 1)
    score_a, score_b = (math.log(_chance(a, b, run)) for run in (first, second))
    predictions = Figure(
        "The probability given to what happened",
        [mark(steps[1:], each, label=name) for name, each in chances.items() for mark in (Line, Points)],
        x_label="Step",
        y_label="Predicted probability",
        y_range=(0, 1),
        description=" ".join(f"{name}: {', '.join(num(p, 2) for p in each)}." for name, each in chances.items()),
    )
    return Scene(
        readouts=[
            Readout("first", "Run A's score", score_a),
            Readout("second", "Run B's score", score_b),
            Readout("ratio", "Probability, A ÷ B", _chance(a, b, first) / _chance(a, b, second)),
        ],
        figures=[scores_of({"Run A": running(a, b, first), "Run B": running(a, b, second)}), predictions],
        summary=f"{_winner(a, b, first, second)}. The path depends on the order, but the total only on the counts.",
        calculation=_working(a, b, first, second),
    )


@template("sequential-two-runs", topic="sequential-validation", kind="predict")
def which_run(draw: Draw) -> Item:
    """Two runs, scored step by step."""
    outcome = draw.outcome(OPTIONS)
    a, b = draw.integer("a", 1, 3), draw.integer("b", 1, 3)
    runs: list[Run] = list(product((0, 1), repeat=4))
    first = draw.choice("first", runs)
    pool = [run for run in runs if run != first and _winner(a, b, first, run) == outcome]
    draw.require(pool)
    second = draw.choice("second", pool)
    key = _winner(a, b, first, second)
    draw.require(key == EQUAL or abs(math.log(_chance(a, b, first) / _chance(a, b, second))) > 0.25)
    if sum(first) == sum(second):
        reason = "The runs have the same number of passes, and the order does not change the total."
    else:
        counts = f"{sum(first)} of 4 in run A and {sum(second)} of 4 in run B"
        alike = "and this prior gives both the same probability" if key == EQUAL else "whatever their order"
        reason = f"Only the number of passes matters: {counts}, {alike}."
    opening = _winner(a, b, first[:1], second[:1])
    totals = (
        f"Multiply each run's four probabilities: A gets ${frac(_chance(a, b, first))}$ and B gets "
        f"${frac(_chance(a, b, second))}$."
    )
    mistakes = [
        Mistake(
            "judges-by-first-step", run, f"That run starts better, but the first result is only one of four. {totals}"
        )
        if run == opening
        else Mistake("order-changes-evidence" if sum(first) == sum(second) else "misjudges-counts", run, totals)
        for run in (FIRST, SECOND)
    ]
    mistakes.append(Mistake("ignores-counts", EQUAL, "The order does not matter, but the number of passes does."))
    return Item(
        prompt=f"""
            {situation(draw, a, b)} A run's score is the sum of the logs of the probabilities that you gave to its
            actual results. Each run starts afresh from the prior.

            - Run A: {spelled(first)}
            - Run B: {spelled(second)}

            How do the two scores compare?
        """,
        figure=scores_of({"Run A": running(a, b, first)}),
        answer=Choice(key, OPTIONS, mistakes=mistakes),
        hints=[
            "A sum of logs is the log of a product. What is that product the probability of?",
            "Add the earlier results to the prior's counts. Divide the count for the next result by their total.",
        ],
        solution=f"The score is the log evidence of the run. {reason}\n\n{_working(a, b, first, second)}",
        reveal=Reveal(
            f"{key}. {reason}",
            illustration="sequential-validation-runs",
            settings={"a": a, "b": b, "first": first, "second": second},
            marks=path("Run B", running(a, b, second)),
        ),
    )
