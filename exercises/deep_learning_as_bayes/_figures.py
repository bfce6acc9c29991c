"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Sequence
from fractions import Fraction

from quizkit import Figure, Line, Points, Rule
from quizkit.numerics import regularization

HALF = Fraction(1, 2)


def outputs(first: int, second: int, keep: Fraction = HALF, weight: int = 1) -> tuple[Fraction, Fraction]:
    """The average over masks, and the scaled pass."""
    average, scaled = (
        way([first, second], keep=keep) for way in (regularization.mask_average, regularization.scaled_pass)
    )
    return weight * average, weight * scaled


def unit(marks: Sequence[Points | Rule], low: int, high: int, description: str, weight: int = 1) -> Figure:
    """The unit's output for every sum from `low` to `high`."""
    bottom, top = sorted([-weight, weight * high])
    return Figure(
        "One unit under dropout",
        [Line([low, 0, high], [0, 0, weight * high]), *marks],
        x_label="Sum of the inputs",
        y_label="Output",
        x_range=(low, high),
        y_range=(bottom, top),
        description=f"The output is level at 0 up to a sum of 0, and then bends. {description}",
    )


def masks(first: int, second: int, weight: int = 1) -> Points:
    sums = sorted([0, first, second, first + second])
    return Points(sums, [weight * max(each, 0) for each in sums], label="One mask")


def at_average_sum(first: int, second: int, output: Fraction, label: str) -> Points:
    return Points([HALF * (first + second)], [output], label=label, highlight=True)
