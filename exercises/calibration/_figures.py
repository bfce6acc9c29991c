"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from quizkit import Bars, Figure, Line, Points, Rule, Spans, num
from quizkit.numerics import calibration

Bins = Sequence[calibration.Bin]

MARGINS = (-0.04, 1.04)  # so that a point at 0 or 1 is drawn whole


def dots(bins: Bins, label: str, *, large: bool = False) -> list[Points | Spans]:
    """A dot for each bin, with its gap to the diagonal."""
    forecasts, frequencies = [each.forecast for each in bins], [each.frequency for each in bins]
    return [
        Points(forecasts, frequencies, label=label, highlight=large),
        Spans(forecasts, forecasts, frequencies, label=label),
    ]


def diagram(bins: Bins, marks: Sequence[Points | Spans]) -> Figure:
    places = "; ".join(f"{num(each.forecast, 2)} against {num(each.frequency, 2)}" for each in bins)
    return Figure(
        "Reliability diagram: each bin's gap to the diagonal",
        [Line([0, 1], [0, 1]), *marks],
        x_label="Mean forecast",
        y_label="Observed frequency",
        x_range=MARGINS,
        y_range=MARGINS,
        description=f"Calibrated bins lie on the diagonal. Mean forecast against frequency, by bin: {places}.",
    )


def stacked(name: str, bins: Bins, labels: Sequence[str]) -> list[Bars]:
    """One bar as high as the ECE, in a piece for each bin: its gap times its share of the records."""
    records = sum(each.count for each in bins)
    levels = accumulate((each.gap * each.count / records for each in bins), initial=0)
    return [
        Bars([name], [top], base=[base], label=label)
        for (base, top), label in zip(pairwise(levels), labels, strict=True)
    ]


def gap(name: str, group: calibration.Bin) -> list[Points | Spans]:
    """One bin's frequency, with its gap to the forecast."""
    place = [f"{name}\n{group.events} of {group.count}"]
    return [
        Points(place, [group.frequency], label="Observed", highlight=True),
        Spans(place, [group.forecast], [group.frequency], label="Observed"),
    ]


def frequencies(group: calibration.Bin, more: Sequence[Points | Spans], description: str) -> Figure:
    return Figure(
        "The ECE is the gap to the forecast",
        [*gap("Before", group), Rule(y=group.forecast, label="Forecast"), *more],
        x_label="Events among the records",
        y_label="Frequency",
        y_range=MARGINS,
        description=description,
    )
