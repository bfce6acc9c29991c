"""Carry a grid's cost on from two settings to eight."""

import math

from quizkit import Curve, Draw, Feature, Figure, Item, Line, Mistake, Points, Reveal, Rule, template
from quizkit.numerics import grids

from ._shared import MODELS, grouped

SETTINGS = range(1, 9)


def _is_clear(power: int, values: int, folds: int) -> bool:
    """Whether a budget of this power of 10 runs out late in the figure, and plainly between two of its dots."""
    crossing = math.log(10**power / folds, values)
    return 3 < crossing < 7.8 and values ** min(crossing % 1, -crossing % 1) > 1.9


@template("grid-sketch-cost", topic="grid-cost", kind="predict")
def sketch_cost(draw: Draw) -> Item:
    """Sketch the cost of trying everything."""
    values, folds = draw.outcome([4, 5, 7, 10, 13, 18, 25, 30]), draw.integer("folds", 2, 10)
    powers = [power for power in range(2, 13) if _is_clear(power, values, folds)]
    draw.require(powers)
    budget = 10 ** draw.choice("budget_power", powers)
    fits = [grids.fits(values, count, folds=folds) for count in SETTINGS]
    affordable, second = sum(cost < budget for cost in fits), fits[1] - fits[0]
    return Item(
        prompt=f"""
            You tune {draw.story(MODELS)} by trying **every combination** of its settings, with {values} values for
            each setting. Each combination takes {folds} training runs to score. So one setting costs {fits[0]:,} runs,
            and two cost {fits[1]:,}.

            Draw the cost for up to 8 settings, and see where it passes your budget of {budget:,} runs.
            The upright axis is a **log scale**: equal steps up it multiply the cost by equal amounts.
        """,
        figure=Figure(
            "The cost of trying every combination",
            [Points(SETTINGS[:2], fits[:2], label="Cost"), Rule(y=budget, label="Budget")],
            x_label="Settings tuned",
            y_label="Training runs",
            x_range=(1, SETTINGS[-1]),
            y_range=(1, 1e13),
            log_y=True,
            description=f"The cost is {fits[0]:,} at 1 setting and {fits[1]:,} at 2. The budget is {budget:,}.",
        ),
        answer=Curve(
            SETTINGS,
            fits,
            given=2,
            features=[
                Feature("crossing", of=budget, within=1, weight=2),
                Feature("height", at=SETTINGS[-1], factor=5),
            ],
            mistakes=[
                Mistake(
                    "product-for-power",
                    [fits[0] + (count - 1) * second for count in SETTINGS],
                    f"That fits a cost that grows by adding. But each new setting multiplies the cost by {values}.",
                )
            ],
        ),
        hints=[
            f"A third setting means trying every earlier combination {values} times over.",
            "On a log scale, multiplying by the same number always moves you up by the same distance.",
        ],
        solution=rf"""
            With $d$ settings the cost is ${folds} \times {values}^d$. That is ${grouped(fits[affordable - 1])}$ runs at
            $d = {affordable}$, and ${grouped(fits[affordable])}$ at $d = {affordable + 1}$.

            This is **exponential growth**, which a log scale shows as a straight line. For grids it is known as the
            **curse of dimensionality**.
        """,
        reveal=Reveal(
            f"The line is straight, because each setting multiplies the cost by {values}. You can afford {affordable} "
            f"settings, but not {affordable + 1}.",
            marks=[Line(SETTINGS, fits, label="Cost"), Points(SETTINGS[2:], fits[2:], label="Cost")],
            settings={"dimension": SETTINGS[-1], "values": values, "folds": folds},
            before={"dimension": 2},
        ),
    )
