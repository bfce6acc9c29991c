"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Sequence

from quizkit import Bars, Figure, Points, num
from quizkit.numerics import temperature
from quizkit.numerics.exact import Real

CLASSES = ["A", "B", "C"]


def moved_to(logits: Sequence[int], t: Real) -> Points:
    return Points(CLASSES, temperature.softmax(logits, t), label=f"Now, T = {num(t)}", highlight=True)


def probabilities(logits: Sequence[int], t: Real, now: Real | None = None) -> Figure:
    """Bars at one temperature and, if there is a temperature `now`, dots at that."""
    temperatures = [t] if now is None else [t, now]
    heights = (
        f"At T = {num(at)}: {', '.join(f'{p:.2f}' for p in temperature.softmax(logits, at))}." for at in temperatures
    )
    return Figure(
        "The three probabilities",
        [
            Bars(CLASSES, temperature.softmax(logits, t), label=f"At T = {num(t)}"),
            *(moved_to(logits, at) for at in temperatures[1:]),
        ],
        x_label="Class",
        y_label="Probability",
        y_range=(0, 1),
        description=f"Classes A, B and C. {' '.join(heights)}",
    )
