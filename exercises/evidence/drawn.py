"""Draw the results for which a model of middling flexibility has the most evidence."""

import math
from collections.abc import Sequence

import numpy as np

from quizkit import (
    Band,
    Draw,
    Feature,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Readout,
    Reveal,
    Rule,
    Scene,
    Slider,
    Span,
    illustration,
    num,
    template,
)
from quizkit.numerics import normal

MODELS = ["Narrow", "Middle", "Wide"]
LARGEST = 10
SIZES = np.linspace(0, LARGEST, 101)
CHANGES = ["a new prompt", "a longer context", "a new mix of training data"]


def _crossing(narrow: float, wide: float) -> float:
    """Where two normal curves round 0, with these standard deviations, are equally high."""
    return narrow * wide * math.sqrt(2 * math.log(wide / narrow) / (wide**2 - narrow**2))


def _figure(sds: Sequence[float], description: str, *more: Rule | Points) -> Figure:
    curves = (
        Line(SIZES, normal.density(SIZES, variance=sd**2), label=name) for name, sd in zip(MODELS, sds, strict=True)
    )
    return Figure(
        "What each model predicts",
        [*curves, *more],
        x_label="Measured change y",
        y_label="Density",
        x_range=(0, LARGEST),
        y_range=(0, 0.42 / sds[0]),
        description=description,
    )


@illustration(
    "evidence-three-models",
    setup="Move the measurement, and see which model gave it the highest density.",
    controls=[Slider("y", "Measured change y", 0, LARGEST, default=2, step=0.1)],
)
def three_models(y: float, sds: Sequence[float] = (1, 2.5, 7)) -> Scene:
    heights = {name: float(normal.density(y, variance=sd**2)) for name, sd in zip(MODELS, sds, strict=True)}
    summary = f"At y = {num(y)}, the {max(heights, key=heights.__getitem__).lower()} model has the most evidence."
    dots = (Points([y], [height], label=name) for name, height in heights.items())
    return Scene(
        readouts=[Readout(name.lower(), f"Evidence, {name.lower()}", height) for name, height in heights.items()],
        figures=[_figure(sds, summary, Rule(x=y), *dots)],
        summary=summary,
    )


@template("evidence-draw-range", topic="evidence", kind="predict")
def draw_range(draw: Draw) -> Item:
    """Draw where the middle model wins."""
    narrow = draw.choice("narrow", [0.8, 0.9, 1, 1.2, 1.4, 1.6, 1.8, 2])
    middle = round(narrow * draw.choice("middle_factor", [2, 2.25, 2.5]), 1)
    wide = round(middle * draw.choice("wide_factor", [2.5, 3, 3.5]), 1)
    low, high = _crossing(narrow, middle), _crossing(middle, wide)
    winning = np.linspace(low, high, 21)
    return Item(
        prompt=f"""
            You are about to measure how much {draw.story(CHANGES)} changes a score. Three models each predict the
            change $y$ with a bell centred on 0. The narrow one expects a small change, and the wide one allows a large
            one. The figure shows the right half of each bell.

            Once you have measured $y$, the model that predicted it best has the most **evidence**. Draw the range of
            positive $y$ for which that is the **middle** model.
        """,
        figure=_figure(
            [narrow, middle, wide],
            f"Three bells round 0, with standard deviations {num(narrow)}, {num(middle)} and {num(wide)}.",
        ),
        answer=Span(
            low,
            high,
            features=[Feature("overlap", share=0.75)],
            start=(LARGEST - 1.5, LARGEST - 0.5),
            mistakes=[
                Mistake(
                    "flexible-always-wins",
                    (0, low + 0.7 * (high - low)),
                    "The middle model allows a result near 0, but the narrow one predicted it more strongly.",
                ),
                Mistake(
                    "tighter-always-wins",
                    (low, math.inf),
                    "Far enough out, the middle curve drops below the wide one, and the wide model wins.",
                ),
            ],
        ),
        hints=[
            "A model's evidence is the height of its curve at the measured value. Where is the middle curve on top?"
        ],
        solution=f"""
            A model's evidence is the height of its curve at the measured $y$. The middle curve passes above the narrow
            one at ${low:.2f}$, and drops below the wide one at ${high:.2f}$.

            Every bell has an area of 1, so a model that allows more results must give less to each. The evidence
            therefore prefers the simplest model that explains the data. This is known as **Occam's razor**.
        """,
        reveal=Reveal(
            f"The middle model wins from {low:.1f} to {high:.1f}, where its curve is the highest. Nearer 0 the narrow "
            "model wins, and further out the wide one does.",
            marks=[Band(winning, 0 * winning, normal.density(winning, variance=middle**2), label="Middle")],
            illustration="evidence-three-models",
            settings={"y": round((low + high) / 2, 1), "sds": [narrow, middle, wide]},
            before={"y": 0},
        ),
    )
