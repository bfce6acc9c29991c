"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Mapping

from quizkit import Bars, Figure


def cost(plan: str, fits: int) -> Bars:
    return Bars([plan], [fits], label=plan)


def costs(fits: Mapping[str, int]) -> Figure:
    return Figure(
        "Fits needed",
        [cost(*each) for each in fits.items()],
        x_label="",
        y_label="Fits",
        description=" ".join(f"{plan} needs {count:,} fits." for plan, count in fits.items()),
    )
