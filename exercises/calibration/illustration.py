"""Reliability diagrams, and what ECE and the Brier score do and do not respond to."""

from collections.abc import Sequence
from fractions import Fraction

from quizkit import (
    Figure,
    Line,
    Points,
    Readout,
    Rule,
    Scene,
    Select,
    Slider,
    equals,
    illustration,
    num,
)
from quizkit.numerics import calibration
from quizkit.numerics.exact import exact

from ._figures import diagram, dots, frequencies, gap
from ._shared import flipped, one_gap, plural, working

FORECASTS = (0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9, 1, 1)
OUTCOMES = (0, 0, 1, 0, 1, 0, 1, 1, 0, 1)
BIN_COUNTS = range(1, 11)
COPIES = Slider("copies", "Copies of each record", 1, 5, default=1)


def _by_bin_count(forecasts: Sequence[float], outcomes: Sequence[int], bins: int, *others: Points) -> Figure:
    errors = [calibration.ece(forecasts, outcomes, count) for count in BIN_COUNTS]
    brier = calibration.brier(forecasts, outcomes)
    return Figure(
        "ECE depends on the bins",
        [
            Line(BIN_COUNTS, errors, label="ECE"),
            Rule(y=brier, label="Brier score"),
            Points([bins], [errors[bins - 1]], label="This setting", highlight=True),
            *others,
        ],
        x_label="Number of bins",
        y_label="Score",
        y_range=(0, max(map(float, [*errors, brier, *(y for each in others for y in each.y)])) * 1.15),
        description=f"Over 1 to 10 bins, ECE ranges from {num(min(errors), 3)} to {num(max(errors), 3)}. "
        f"The Brier score is always {num(brier, 3)}.",
    )


@illustration(
    "calibration",
    setup="""
        Ten invented records. The forecasts are 0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9, 1 and 1, and their outcomes
        are 0, 0, 1, 0, 1, 0, 1, 1, 0 and 1. Accuracy counts a forecast of 0.5 or more as a yes.
    """,
    controls=[Slider("bins", "Number of bins", 1, 10, default=5), COPIES],
)
def ten_records(
    bins: int, copies: int, forecasts: Sequence[float] = FORECASTS, outcomes: Sequence[int] = OUTCOMES
) -> Scene:
    counts = [copies] * len(forecasts)
    groups = calibration.reliability(forecasts, outcomes, bins, counts=counts)
    ece, brier = calibration.mean_gap(groups), calibration.brier(forecasts, outcomes, counts=counts)
    records = sum(counts)
    copied = " The copies change no score, and add no evidence." if copies > 1 else ""
    return Scene(
        readouts=[
            Readout("records", "Records", records),
            Readout("ece", "ECE", ece),
            Readout("brier", "Brier score", brier),
            Readout("accuracy", "Accuracy", calibration.accuracy(forecasts, outcomes, counts=counts)),
        ],
        figures=[diagram(groups, dots(groups, "Bin")), _by_bin_count(forecasts, outcomes, bins)],
        summary=f"With {plural(bins, 'bin')}, forecast and observed frequency differ by {num(ece, 3)} on average; "
        f"the Brier score uses no bins.{copied}",
        calculation=rf"""
            Each bin that holds a record compares its mean forecast with its observed frequency.

            {working(groups)}

            The Brier score averages the records' squared errors:

            $$\text{{Brier}} = \frac{{{num(brier * records)}}}{{{records}}} {equals(brier)}$$
        """,
    )


@illustration(
    "calibration-change",
    setup="Four records, before and after they are regrouped, copied or corrected.",
    controls=[
        Slider("bins", "Number of bins", 1, 10, default=3),
        COPIES,
        Select("flip", "Flip an outcome", {"0": "None", **{at: f"Record {at}" for at in "1234"}}, default="0"),
    ],
)
def changed_records(
    bins: int,
    copies: int,
    flip: str,
    forecasts: Sequence[float] = (0.2, 0.4, 0.6, 0.8),
    outcomes: Sequence[int] = (0, 0, 1, 1),
    first_bins: int = 2,
) -> Scene:
    now, counts = flipped(outcomes, int(flip)), [copies] * len(outcomes)
    before = calibration.reliability(forecasts, outcomes, first_bins)
    after = calibration.reliability(forecasts, now, bins, counts=counts)
    old, new = calibration.mean_gap(before), calibration.mean_gap(after)
    old_brier, new_brier = calibration.brier(forecasts, outcomes), calibration.brier(forecasts, now, counts=counts)
    return Scene(
        readouts=[
            Readout("ece_before", "ECE before", old),
            Readout("ece_after", "ECE after", new),
            Readout("brier_before", "Brier before", old_brier),
            Readout("brier_after", "Brier after", new_brier),
        ],
        figures=[
            _by_bin_count(forecasts, now, bins, Points([first_bins], [old], label="ECE before")),
            diagram(after, [*dots(before, "Bins before", large=True), *dots(after, "Bins after")]),
        ],
        summary=f"ECE {_moves(old, new)}, and the Brier score {_moves(old_brier, new_brier)}.",
        calculation=f"""
            With {plural(bins, "bin")}, after the change:

            {working(after)}
        """,
    )


@illustration(
    "calibration-one-bin",
    setup="One bin of equal forecasts, before and after records are added to it.",
    controls=[
        COPIES,
        Slider("events", "Further events", 0, 10, default=1),
        Slider("non_events", "Further non-events", 0, 10, default=0),
    ],
)
def one_bin(copies: int, events: int, non_events: int, n: int = 10, k: int = 6, forecast: float = 0.8) -> Scene:
    p = exact(forecast)
    (before,) = calibration.reliability([p, p], [1, 0], counts=[k, n - k])
    (after,) = calibration.reliability([p, p], [1, 0], counts=[copies * k + events, copies * (n - k) + non_events])
    observed = frequencies(
        before,
        gap("After", after),
        f"The forecast is {num(p)}, and the frequency {_moves(before.frequency, after.frequency)}.",
    )
    gaps = Figure(
        "Only the frequency matters",
        [
            Line([0, p, 1], [p, 0, 1 - p]),
            Points([after.frequency], [after.gap], label="After", highlight=True),
            Points([before.frequency], [before.gap], label="Before"),
        ],
        x_label="Observed frequency",
        y_label="ECE",
        y_range=(-0.04, max(p, 1 - p) + 0.04),
        description=f"ECE is a V with its point at the forecast, {num(p)}. Here it {_moves(before.gap, after.gap)}.",
    )
    return Scene(
        readouts=[
            Readout("records", "Records after", after.count),
            Readout("frequency", "Frequency after", after.frequency),
            Readout("ece_before", "ECE before", before.gap),
            Readout("ece_after", "ECE after", after.gap),
        ],
        figures=[gaps, observed],
        summary=f"The observed frequency {_moves(before.frequency, after.frequency)}, and its distance from the "
        f"forecast of {num(p)} {_moves(before.gap, after.gap)}.",
        calculation=rf"""
            $$\text{{before}} = {one_gap(before)}$$

            $$\text{{after}} = {one_gap(after)}$$
        """,
    )


def _moves(old: Fraction, new: Fraction) -> str:
    if old == new:
        return f"stays at {num(old, 3)}"
    return f"{'rises' if new > old else 'falls'} from {num(old, 3)} to {num(new, 3)}"
