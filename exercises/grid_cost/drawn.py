"""Carry a grid's cost on from two settings to eight."""

import math

from quizkit import Curve, Draw, Feature, Figure, Item, Line, Mistake, Points, Reveal, Rule, template
from quizkit.numerics import grids

from ._shared import MODELS, grouped

SETTINGS = range(1, 9)


@template("grid-sketch-cost", topic="grid-cost", kind="predict")
def sketch_cost(draw: Draw) -> Item:
    """Sketch the cost of trying everything."""
    values, folds = draw.integer("values", 4, 16), draw.choice("folds", [3, 5, 10])
    budget = 10 ** draw.integer("budget_power", 4, 8)
    fits = [grids.fits(values, count, folds=folds) for count in SETTINGS]
    crossing = math.log(budget / folds, values)
    draw.require(4 < crossing < 7.5 and 0.15 < crossing % 1 < 0.85)  # plainly between two whole numbers
    affordable, second = math.floor(crossing), fits[1] - fits[0]
    return Item(
        prompt=f"""
            You tune {draw.story(MODELS)} by trying **every combination** of its settings, with {values} values for
            each setting. Each combination takes {folds} training runs to score. So one setting costs {fits[0]:,} runs,
            and two cost {fits[1]:,}.

            Carry the line on to 8 settings. Where does it pass your budget of {budget:,} runs? The upright axis is a
            **log scale**: equal steps up it multiply the cost by equal amounts.
        """,
        figure=Figure(
            "The cost of trying every combination",
            [Points(SETTINGS[:2], fits[:2], label="Cost"), Rule(y=budget, label="Budget")],
            x_label="Settings tuned",
            y_label="Training runs",
            x_range=(1, SETTINGS[-1]),
            y_range=(1, 1e11),
            log_y=True,
            description=f"The cost is {fits[0]:,} at 1 setting and {fits[1]:,} at 2. The budget is {budget:,}.",
        ),
        answer=Curve(
            SETTINGS,
            fits,
            given=2,
            features=[
                Feature("crossing", of=budget, within=1, weight=2),
                Feature("height", at=SETTINGS[-1], factor=10),
            ],
            mistakes=[
                Mistake(
                    "product-for-power",
                    [fits[0] + (count - 1) * second for count in SETTINGS],
                    f"The line would flatten like that if each setting added to the cost. It multiplies it by {values}.",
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
