"""Predict what regrouping, copying, adding or correcting records does to the scores."""

from fractions import Fraction

from quizkit import Bars, Choice, Draw, Figure, Item, Mistake, Points, Reveal, Rule, equals, num, template
from quizkit.numerics import calibration

from ._figures import frequencies, gap, stacked
from ._shared import ECE, flipped, forecaster, four_outcomes, four_records, one_gap, plural, working

RISES, FALLS, SAME = CHANGES = ["It rises", "It falls", "It stays the same"]
SCORES = ["ECE", "Brier score"]

# The options for four rising forecasts, none on an edge of two or three bins.
FORECASTS = [
    [Fraction(percent, 100) for percent in range(low, high + 1, 5)]
    for low, high in [(10, 30), (35, 45), (55, 65), (70, 90)]
]


def _change(old: Fraction, new: Fraction) -> str:
    return RISES if new > old else FALLS if new < old else SAME


def _forecasts(draw: Draw) -> list[Fraction]:
    return [draw.choice(f"forecast_{at}", options) for at, options in enumerate(FORECASTS, 1)]


def _why(forecasts: list[Fraction], outcomes: list[int], old: Fraction, new: Fraction) -> str:
    """Why regrouping moved the ECE, or left it alone. With no cancelling, the ECE is the mean absolute error."""
    uncancelled = sum(abs(p - y) for p, y in zip(forecasts, outcomes, strict=True)) / Fraction(len(outcomes))
    if old == new == uncancelled:
        return "No bin, old or new, mixes forecasts that are too high with ones that are too low."
    amount = {RISES: "less", FALLS: "more", SAME: "just as much"}[_change(old, new)]
    offset = "Inside a bin, a forecast that is too high offsets one that is too low."
    return f"{offset} The new bins hide {amount} error this way."


@template("calibration-more-bins", topic="calibration", kind="predict", difficulty=4)
def more_bins(draw: Draw) -> Item:
    """From two bins to three."""
    outcome, forecasts = draw.outcome(CHANGES), _forecasts(draw)
    outcomes = four_outcomes(draw)
    two, three = (calibration.reliability(forecasts, outcomes, bins) for bins in (2, 3))
    old, new = calibration.mean_gap(two), calibration.mean_gap(three)
    key = _change(old, new)
    draw.require(key == outcome and (key == SAME or abs(new - old) >= 0.04))  # far enough to see in the reveal
    verdict = _why(forecasts, outcomes, old, new)
    regrouped = "Records 2 and 3 were in different bins, and now share the middle one."
    mistakes = [
        Mistake("more-bins-raise-error", RISES, f"More bins need not raise the ECE. {regrouped}"),
        Mistake(
            "more-bins-lower-error",
            FALLS,
            "More bins need not lower the ECE. They only change which records are averaged together.",
        ),
        Mistake(
            "ece-ignores-bins", SAME, "The records are the same, but the ECE also depends on which of them share a bin."
        ),
    ]
    return Item(
        prompt=f"""
            {four_records(draw, forecasts, outcomes)}

            {ECE} The bins divide the range 0 to 1 equally.

            What happens to the ECE when you go from 2 bins to 3?
        """,
        figure=Figure(
            "What each bin adds to the ECE",
            stacked("2 bins", two, ["Low bin", "High bin"]),
            x_label="",
            y_label="ECE",
            description=f"With two bins, the ECE is {num(old, 3)}.",
        ),
        answer=Choice(key, CHANGES, mistakes=mistakes),
        hints=[
            "Which records share a bin before the change, and which after it?",
            "Errors of opposite sign cancel inside a bin. Add up outcome minus forecast in each, then drop the signs.",
        ],
        solution=f"""
            Two bins meet at $1/2$:

            {working(two)}

            Three bins meet at $1/3$ and $2/3$:

            {working(three)}

            {verdict}
        """,
        reveal=Reveal(
            f"{key}. The average gap is {num(old, 3)} with two bins, and {num(new, 3)} with three. {verdict}",
            illustration="calibration-change",
            settings={"bins": 3, "first_bins": 2, "forecasts": forecasts, "outcomes": outcomes},
            before={"bins": 2},
            marks=stacked("3 bins", three, ["Low bin", "Middle bin", "High bin"]),
        ),
    )


@template("calibration-more-records", topic="calibration", kind="predict")
def more_records(draw: Draw) -> Item:
    """More records in one bin."""
    outcome = draw.outcome(CHANGES)
    n, p = draw.choice("n", [5, 10, 20]), draw.decimal("forecast", 0.2, 0.8, 0.1)
    k = draw.integer("k", 1, n - 1)
    added = draw.choice("added", ["copies"] if outcome == SAME else ["event", "non-event"])
    copies, events, non_events, addition = {
        "copies": (2, 0, 0, "a second copy of every record"),
        "event": (1, 1, 0, "one record with the same forecast, in which the event happened"),
        "non-event": (1, 0, 1, "one record with the same forecast, in which the event did not happen"),
    }[added]
    (before,) = calibration.reliability([p, p], [1, 0], counts=[k, n - k])
    (after,) = calibration.reliability([p, p], [1, 0], counts=[copies * k + events, copies * (n - k) + non_events])
    key = _change(before.gap, after.gap)
    draw.require(key == outcome and (key == SAME or abs(after.gap - before.gap) >= 0.035))
    verdict = {
        RISES: "The new record leaves the observed frequency further from the forecast.",
        FALLS: "The new record brings the observed frequency nearer to the forecast.",
        SAME: "Copies leave the observed frequency where it was, and they are not new evidence either.",
    }[key]
    frequency = f"The observed frequency was {k} of {n}, and is now {after.events} of {after.count}."
    mistakes = [
        Mistake("more-records-always-help", FALLS, f"More records do not lower the ECE by themselves. {frequency}"),
        Mistake(
            "more-records-add-error",
            RISES,
            f"Errors do not pile up: the ECE compares one frequency with the forecast. {frequency}",
        ),
        Mistake("ece-ignores-outcomes", SAME, f"The forecast is the same, but the new outcome counts. {frequency}"),
    ]
    return Item(
        prompt=f"""
            {forecaster(draw)} Your log holds {n} records, all with a forecast of ${num(p)}$, and the event happened
            in {k} of them. They share one bin, so the expected calibration error (ECE) is the absolute gap between the
            forecast and the observed frequency of events.

            You add {addition}. What happens to the ECE?
        """,
        figure=frequencies(before, [], f"The forecast is {num(p)}, and the frequency is {k} of {n}."),
        answer=Choice(key, CHANGES, mistakes=mistakes),
        hints=[
            "Is the observed frequency above the forecast, below it, or on it?",
            "Work out the frequency after the addition, and compare the two distances from the forecast.",
        ],
        solution=rf"""
            $$\text{{before}} = {one_gap(before)}$$

            $$\text{{after}} = {one_gap(after)}$$

            {verdict}
        """,
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="calibration-one-bin",
            settings={"copies": copies, "events": events, "non_events": non_events, "n": n, "k": k, "forecast": p},
            marks=[*gap("After", after), *([Rule(y=before.frequency)] if before.gap else [])],
        ),
    )


@template("calibration-which-score", topic="calibration", kind="predict", difficulty=4)
def which_score(draw: Draw) -> Item:
    """Which scores notice a change."""
    only_ece, both, neither = options = ["Only the ECE changes", "Both scores change", "Neither score changes"]
    outcome, forecasts = draw.outcome(options), _forecasts(draw)
    outcomes = four_outcomes(draw)
    action = draw.choice("action", {only_ece: ["regroup"], both: ["flip"], neither: ["copy", "regroup"]}[outcome])
    bins = draw.choice("bins", [1, 3, 4]) if action == "regroup" else 2
    copies = draw.integer("copies", 2, 5) if action == "copy" else 1
    flip = draw.integer("flip", 1, 4) if action == "flip" else 0
    now, counts = flipped(outcomes, flip), [copies] * 4
    before, after = (
        calibration.reliability(forecasts, outcomes, 2),
        calibration.reliability(forecasts, now, bins, counts=counts),
    )
    old, new = calibration.mean_gap(before), calibration.mean_gap(after)
    old_brier, new_brier = calibration.brier(forecasts, outcomes), calibration.brier(forecasts, now, counts=counts)
    key = both if old_brier != new_brier else only_ece if old != new else neither
    draw.require(key == outcome and (old != new or old_brier == new_brier))  # "only the Brier score" is no option
    draw.require(old == new or abs(new - old) >= 0.04)  # far enough to see in the reveal
    step, verdict, slips = {
        "regroup": (
            f"regroup the records into {plural(bins, 'bin')}",
            f"The Brier score uses no bins, but the ECE does. {_why(forecasts, outcomes, old, new)}",
            [
                Mistake("brier-depends-on-bins", both, "The Brier score is computed record by record, with no bins."),
                Mistake("ece-ignores-bins", neither, "The ECE depends on which records share a bin."),
                Mistake("bins-always-change-ece", only_ece, "New bins can change the ECE, but these happen not to."),
            ],
        ),
        "copy": (
            f"repeat the log, so that each record appears {copies} times",
            "Both scores are averages, and copying every record leaves an average alone.",
            [
                Mistake("sum-for-mean", both, "Both scores are averages over the records, not totals."),
                Mistake(
                    "more-records-always-help", only_ece, "Copies leave each bin's frequency and share as they were."
                ),
            ],
        ),
        "flip": (
            f"find that the outcome of record {flip} was logged wrongly, and flip it",
            "The flip changes that record's squared error, and the gap of its bin.",
            [
                Mistake("brier-ignores-outcomes", only_ece, "The Brier score compares each forecast with its outcome."),
                Mistake(
                    "ece-ignores-outcomes",
                    neither,
                    "Both scores compare forecasts with outcomes, and one outcome changed.",
                ),
            ],
        ),
    }[action]
    return Item(
        prompt=f"""
            {four_records(draw, forecasts, outcomes)}

            {ECE} You start with 2 bins. Bins always divide the range 0 to 1 equally, and each holds its left edge.
            The Brier score is the mean squared difference between forecast and outcome.

            Now you {step}. What happens to the two scores?
        """,
        figure=Figure(
            "The two scores",
            [Bars(SCORES, [old, old_brier], label="Before")],
            x_label="",
            y_label="Score",
            description=f"The ECE starts at {num(old, 3)}, and the Brier score at {num(old_brier, 3)}.",
        ),
        answer=Choice(key, options, mistakes=slips),
        hints=[
            "For each score, list what goes into it: the forecasts, the outcomes, the bins.",
            "For the ECE, add up outcome minus forecast in each bin, drop the signs, and divide by all the records.",
        ],
        solution=rf"""
            {verdict} Before the change:

            $$\text{{ECE}} {equals(old)}, \quad \text{{Brier}} {equals(old_brier)}$$

            After it, $\text{{Brier}} {equals(new_brier)}$ and the bins are:

            {working(after)}
        """,
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="calibration-change",
            settings={"bins": bins, "copies": copies, "flip": str(flip), "forecasts": forecasts, "outcomes": outcomes},
            marks=[Points(SCORES, [new, new_brier], label="After", highlight=True)],
        ),
    )
