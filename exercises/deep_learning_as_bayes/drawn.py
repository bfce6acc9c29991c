"""Mark a unit's average output under dropout, on the picture of its ReLU."""

from quizkit import (
    Draw,
    Feature,
    Figure,
    Item,
    Mistake,
    Points,
    Position,
    Readout,
    Reveal,
    Rule,
    Scene,
    Slider,
    illustration,
    num,
    template,
)

from ._figures import HALF, at_average_sum, masks, outputs, unit
from ._shared import NETWORKS, dropout_working

LOWEST, HIGHEST = -10, 18


def _figure(a: int, b: int, *more: Points) -> Figure:
    dots = masks(a, b)
    return unit(
        [dots, Rule(x=HALF * (a + b), label="Average sum"), *more],
        min(LOWEST, a + b) - 1,
        max(HIGHEST, a + b) + 1,
        f"The four masks give sums of {', '.join(map(str, dots.x))}.",
    )


def _comparison(a: int, b: int) -> list[Points]:
    labels = ("Average output", "Output at the average sum")
    return [at_average_sum(a, b, output, label) for output, label in zip(outputs(a, b), labels, strict=True)]


@illustration(
    "dropout-bend",
    setup="Give both inputs the same sign, and the four masks no longer straddle the bend.",
    controls=[
        Slider("first", "First input", LOWEST, HIGHEST, default=8),
        Slider("second", "Second input", LOWEST, HIGHEST, default=-5),
    ],
)
def bend(first: int, second: int) -> Scene:
    average, scaled = outputs(first, second)
    return Scene(
        readouts=[
            Readout("mask_average", "Average output", average),
            Readout("scaled_pass", "Output at the average sum", scaled),
        ],
        figures=[_figure(first, second, *_comparison(first, second))],
        summary="All four sums lie on one straight piece of the ReLU, so the two agree."
        if average == scaled
        else f"The sums lie on both sides of the bend, which lifts the average by {num(average - scaled)}.",
    )


@template("dropout-mark-average", topic="deep-learning-as-bayes", kind="predict")
def mark_average(draw: Draw) -> Item:
    """Mark dropout's average output."""
    a, b = draw.integer("positive", 4, HIGHEST), draw.integer("negative", LOWEST, -4)
    draw.require(a != -b)  # two of the dots would be one
    average, scaled = outputs(a, b)
    bends = "That is the output at the average sum. The ReLU bends, so the average of the outputs is higher."
    slips = [Mistake("scaling-is-exact", scaled, bends)]
    if a + b > 0:
        slips.append(Mistake("ignores-dropout", a + b, "That is the output with both inputs kept: one mask of four."))
    return Item(
        prompt=f"""
            A unit in {draw.story(NETWORKS)} adds two inputs, ${a}$ and ${b}$. It outputs their sum if that is positive,
            and otherwise 0. This rule, the grey line, is called a **ReLU**.

            **Dropout** tosses a fair coin for each input, to keep it or set it to 0. That gives four equally likely
            cases, called **masks**, which are the four dots. Mark the height of the unit's **average output**.
        """,
        figure=_figure(a, b),
        answer=Position(
            average,
            axis="y",
            features=[Feature("place", within=(average - scaled) / 3)],
            mistakes=slips,
        ),
        hints=["Read off the heights of the four dots, and average them. The answer need not lie on the grey line."],
        solution=f"""
            At test time, the usual shortcut is one **scaled pass**: keep both inputs, and halve them. That gives the
            output at the average sum, which is not the average output.

            {dropout_working(a, b, HALF)}
        """,
        reveal=Reveal(
            f"The average output is {num(average)}. It lies above the ReLU, which gives {num(scaled)} at the average "
            "sum. The ReLU raises negative sums to 0, and that lifts the average.",
            marks=_comparison(a, b),
            illustration="dropout-bend",
            settings={"first": a, "second": b},
        ),
    )
