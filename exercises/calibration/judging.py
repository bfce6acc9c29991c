"""Judge a forecaster: from its reliability diagram, and by more than its calibration."""

from fractions import Fraction

from quizkit import (
    Choice,
    Draw,
    Figure,
    Integer,
    Item,
    Line,
    Mistake,
    Part,
    Points,
    Vector,
    equals,
    num,
    table,
    template,
)
from quizkit.numerics import calibration
from quizkit.numerics.exact import exact

from ._shared import EVENTS, forecaster

FORECASTS = [Fraction(tenths, 10) for tenths in (1, 3, 5, 7, 9)]
RANGES = [(0, 0.4), (0, 0.6), (0.2, 0.8), (0.4, 1), (0.6, 1)]  # of each forecast's observed frequency
TOO_HIGH, TOO_LOW = OPTIONS = ["Too high", "Too low"]


@template("calibration-read-diagram", topic="calibration", difficulty=1)
def read_diagram(draw: Draw) -> Item:
    """Reading a reliability diagram."""
    outcome = draw.outcome(OPTIONS)
    # Multiples of 0.2 lie on the grid lines, where they can be read exactly.
    frequencies = sorted(draw.decimal(f"frequency_{at}", low, high, 0.2) for at, (low, high) in enumerate(RANGES))
    asked, records = draw.integer("asked", 0, 4), draw.choice("records", [20, 30, 40, 50, 60, 80])
    p, seen = FORECASTS[asked], frequencies[asked]
    key, other = (TOO_HIGH, TOO_LOW) if p > seen else (TOO_LOW, TOO_HIGH)
    draw.require(key == outcome and 0 < seen < 1)
    side, often = ("below", "less") if key == TOO_HIGH else ("above", "more")
    promised = "That is how many the forecast promised. The point's height shows what really happened."
    flipped = f"The point is {side} the diagonal, so the event happened {often} often than the model said."
    heights = "; ".join(f"{num(y)} at a forecast of {num(x)}" for x, y in zip(FORECASTS, frequencies, strict=True))
    return Item(
        prompt=f"""
            {forecaster(draw)} Its reliability diagram groups the records by forecast. Each point shows how often the
            event happened in one group. Every height is a multiple of $0.2$.

            Look at the group of {records} records with a forecast of ${num(p)}$.
        """,
        figure=Figure(
            "Reliability diagram",
            [
                Line([0, 1], [0, 1], label="Perfect calibration"),
                Points(FORECASTS, frequencies, label="The model", highlight=True),
            ],
            x_label="Forecast",
            y_label="Observed frequency",
            x_range=(0, 1),
            y_range=(-0.04, 1.04),
            description=f"The observed frequency is {heights}.",
        ),
        parts=[
            Part(
                "events",
                "In how many of these records did the event happen?",
                Integer(seen * records, mistakes=[Mistake("forecast-for-frequency", p * records, promised)]),
            ),
            Part(
                "side",
                "Was the forecast for this group too high or too low?",
                Choice(key, OPTIONS, shuffle=False, mistakes=[Mistake("swaps-axes", other, flipped)]),
            ),
        ],
        hints=[
            f"Find ${num(p)}$ on the horizontal axis, and read the height of the point above it.",
            "That height is the share of the group's records in which the event happened.",
        ],
        solution=rf"""
            At a forecast of ${num(p)}$, the point's height is ${num(seen)}$. So the event happened in
            ${num(seen)} \times {records} = {seen * records}$ records, where the forecast promised about {p * records}.

            The forecast was {key.lower()}. A point below the diagonal means a forecast that is too high, and a point
            above it means one that is too low.
        """,
    )


@template("calibration-useless-forecaster", topic="calibration", difficulty=5)
def useless_forecaster(draw: Draw) -> Item:
    """Is a calibrated forecaster a good one?"""
    size = draw.choice("size", [20, 50, 100])
    low, high = draw.decimal("low", 0.2, 0.3, 0.1), draw.decimal("high", 0.6, 0.9, 0.1)
    p = low + exact(draw.choice("low_error", [-0.15, -0.1, -0.05, 0.05, 0.1, 0.15]))
    q = high + exact(draw.choice("high_error", [-0.2, -0.15, -0.1, -0.05, 0.05, 0.15]))
    draw.require(p < q < 1)
    base, outcomes = (low + high) / 2, [1, 0, 1, 0]
    counts = [int(share * size) for share in (low, 1 - low, high, 1 - high)]
    records = ([base] * 4, [p, p, q, q])
    eces = [calibration.ece(forecasts, outcomes, counts=counts) for forecasts in records]
    briers = [calibration.brier(forecasts, outcomes, counts=counts) for forecasts in records]
    draw.require(briers[1] < 0.95 * briers[0])
    one_bin = "A gives every record the same forecast, so they all share one bin."
    ece_slips = [
        Mistake("splits-equal-forecasts", [high - base, eces[1]], f"{one_bin} Its ECE does not see the two groups."),
        Mistake(
            "error-for-gap",
            [2 * base * (1 - base), eces[1]],
            f"{one_bin} Compare the forecast with that bin's frequency, not with each outcome.",
        ),
    ]
    brier_slips = [
        Mistake(
            "frequency-for-outcome",
            [(high - base) ** 2, ((p - low) ** 2 + (q - high) ** 2) / 2],
            "The Brier score compares a forecast with each outcome, 0 or 1, and not with a group's frequency.",
        ),
        Mistake(
            "calibrated-means-perfect", [0, briers[1]], "A is right on average, but it misses every single outcome."
        ),
    ]
    rows = [("First", size, counts[0], base, p), ("Second", size, counts[2], base, q)]
    squares = [(counts[0], 1 - p), (counts[1], p), (counts[2], 1 - q), (counts[3], q)]
    terms = " + ".join(rf"{count} \times {num(error)}^2" for count, error in squares)
    return Item(
        prompt=f"""
            Two models, A and B, forecast the probability that {draw.story(EVENTS[1:])}. They are tested on the same two
            groups of records.
            {table(["Group", "Records", "Events", "A says", "B says"], rows)}
            For a model's expected calibration error (ECE), records share a bin when it gives them the same forecast.
            Its Brier score is the mean squared difference between forecast and outcome (1 for an event, 0 for none).
        """,
        parts=[
            Part("ece", "Give the ECE of A and of B, in that order.", Vector(eces, mistakes=ece_slips)),
            Part("brier", "Give the Brier score of A and of B, in that order.", Vector(briers, mistakes=brier_slips)),
        ],
        hints=[
            "A has one bin, and B has two. The ECE averages the bins' gaps between forecast and observed frequency.",
            "With a forecast $p$, an event has a squared error of $(1 - p)^2$, and any other record has $p^2$.",
        ],
        solution=rf"""
            The event happened in a share ${num(base)}$ of all the records. That is exactly A's forecast, so A's ECE
            is 0. B's two bins are equally large, so its ECE is

            $$\frac{{|{num(low)} - {num(p)}| + |{num(high)} - {num(q)}|}}{{2}} {equals(eces[1])}$$

            A's Brier score is
            ${num(base)} \times {num(1 - base)}^2 + {num(1 - base)} \times {num(base)}^2 {equals(briers[0])}$. B's
            squared errors add up to ${terms} {equals(2 * size * briers[1])}$, so its score is

            $$\frac{{{num(2 * size * briers[1])}}}{{{2 * size}}} {equals(briers[1])}$$

            A is perfectly calibrated, and yet useless for telling one record from another. B has the worse ECE but the
            better Brier score, because it separates the groups. Never judge a forecaster by calibration alone.
        """,
    )
