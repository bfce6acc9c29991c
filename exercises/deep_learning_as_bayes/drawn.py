"""Mark a unit's average output under dropout, on the picture of its ReLU."""

from fractions import Fraction

from quizkit import (
    Draw,
    Feature,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Position,
    Readout,
    Reveal,
    Rule,
    Scene,
    Slider,
    Spans,
    illustration,
    num,
    template,
)
from quizkit.numerics import regularization

from ._shared import NETWORKS, dropout_working

KEEP = Fraction(1, 2)
LOWEST, HIGHEST = -8, 12


def _outputs(a: int, b: int) -> tuple[Fraction, Fraction]:
    """The average over masks, and the scaled pass."""
    return regularization.mask_average([a, b], keep=KEEP), regularization.scaled_pass([a, b], keep=KEEP)


def _figure(a: int, b: int, *more: Points | Spans) -> Figure:
    sums = sorted([0, a, b, a + b])
    low, high = min(LOWEST, sums[0]) - 1, max(HIGHEST, sums[-1]) + 1
    return Figure(
        "One unit under four masks",
        [
            Line([low, 0, high], [0, 0, high]),
            Points(sums, [max(each, 0) for each in sums], label="One mask"),
            Rule(x=KEEP * (a + b), label="Average sum"),
            *more,
        ],
        x_label="Sum of the inputs kept",
        y_label="Output",
        x_range=(low, high),
        y_range=(-1, high),
        description=f"The ReLU is level at 0 up to a sum of 0, and then climbs. The four masks give sums of "
        f"{', '.join(map(str, sums))}.",
    )


def _comparison(a: int, b: int) -> list[Points | Spans]:
    middle, (average, scaled) = KEEP * (a + b), _outputs(a, b)
    return [
        Spans([middle], [scaled], [average], label="Average output"),
        Points([middle], [average], label="Average output", highlight=True),
        Points([middle], [scaled], label="Output at the average sum", highlight=True),
    ]


@illustration(
    "dropout-bend",
    setup="Give both inputs the same sign, and the four masks no longer straddle the bend.",
    controls=[
        Slider("first", "First input", LOWEST, HIGHEST, default=8),
        Slider("second", "Second input", LOWEST, HIGHEST, default=-5),
    ],
)
def bend(first: int, second: int) -> Scene:
    average, scaled = _outputs(first, second)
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
    inputs = draw.integer("positive", 4, HIGHEST), draw.integer("negative", LOWEST, -4)
    draw.require(sum(inputs) != 0)  # two of the dots would be one
    a, b = inputs if draw.choice("positive_first", [True, False]) else inputs[::-1]
    average, scaled = _outputs(a, b)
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
            mistakes=[
                Mistake(
                    "scaling-is-exact",
                    scaled,
                    "That is the output at the average sum. The ReLU bends, so the average of the outputs is higher.",
                )
            ],
        ),
        hints=["Read off the heights of the four dots, and average them. The answer need not lie on the grey line."],
        solution=f"""
            At test time, the usual shortcut is one **scaled pass**: keep both inputs, and halve them. That gives the
            output at the average sum, which is not the average output.

            {dropout_working(a, b, KEEP)}
        """,
        reveal=Reveal(
            f"The average output is {num(average)}. It lies above the ReLU, which gives {num(scaled)} at the average "
            "sum. The ReLU raises negative sums to 0, and that lifts the average.",
            marks=_comparison(a, b),
            illustration="dropout-bend",
            settings={"first": a, "second": b},
        ),
    )
