"""Compute ECE, the Brier score and a forecast's bin."""

from fractions import Fraction

from quizkit import Draw, Integer, Item, Mistake, Number, equals, num, table, template
from quizkit.numerics import calibration

from ._shared import forecaster, four_outcomes, four_records, one_gap


@template("calibration-two-bins", topic="calibration")
def two_bins(draw: Draw) -> Item:
    """Calibration error from two bins."""
    n, p = draw.choice("n", [4, 5, 10]), draw.decimal("p", 0.1, 0.3, 0.1)
    m, q = draw.choice("m", [16, 20, 30]), draw.decimal("q", 0.7, 0.9, 0.1)
    j = draw.integer("j", 0, min(n, 5))
    # Gaps of opposite sign, so that letting them cancel gives another number.
    k = draw.choice("k", [k for k in range(8, m + 1) if (k < m * q) == (j > n * p)])
    low, high = bins = calibration.reliability([p, p, q, q], [1, 0, 1, 0], 2, counts=[j, n - j, k, m - k])
    ece, unweighted, cancelled = (
        calibration.mean_gap(bins),
        (low.gap + high.gap) / 2,
        abs(j - n * p + k - m * q) / (n + m),
    )
    draw.require(low.gap and high.gap and unweighted != cancelled)
    return Item(
        prompt=f"""
            {forecaster(draw)} Its records fall into two bins. The last column counts the records in which
            that event happened.

            {table(["Bin", "Records", "Mean forecast", "Events"], [("Low", n, p, j), ("High", m, q, k)])}

            What is the expected calibration error (ECE): the size of the gap between a bin's mean forecast and its
            observed frequency, averaged over the bins in proportion to their records?
        """,
        answer=Number(
            ece,
            rtol=0.01,
            atol=0.001,  # a frequency rounded to three figures is off by more than 1% of a small gap
            mistakes=[
                Mistake("ignores-bin-sizes", unweighted, "That counts the bins equally. Weight each by its records."),
                Mistake(
                    "lets-gaps-cancel",
                    cancelled,
                    "Too high in one bin does not make up for too low in another. Take each gap's absolute value.",
                ),
            ],
        ),
        hints=[
            "Start with each bin's observed frequency: events divided by records.",
            "Multiply each bin's absolute gap by its share of the records, and add.",
        ],
        solution=rf"""
            Find each bin's absolute gap:

            $$\text{{low}} = {one_gap(low)}$$

            $$\text{{high}} = {one_gap(high)}$$

            Weight them by their numbers of records:

            $$\frac{{{n} \times {num(low.gap)} + {m} \times {num(high.gap)}}}{{{n + m}}} {equals(ece)}$$
        """,
    )


@template("calibration-brier", topic="calibration", difficulty=2)
def brier_score(draw: Draw) -> Item:
    """The Brier score of four forecasts."""
    ranges = [(0.1, 0.3), (0.4, 0.5), (0.6, 0.7), (0.8, 0.9)]
    forecasts = [draw.decimal(f"forecast_{at}", low, high, 0.1) for at, (low, high) in enumerate(ranges, 1)]
    outcomes = four_outcomes(draw)
    brier = calibration.brier(forecasts, outcomes)
    errors = [p - y for p, y in zip(forecasts, outcomes, strict=True)]
    absolute = sum(abs(error) for error in errors) / Fraction(4)
    draw.require(absolute != 4 * brier)
    return Item(
        prompt=f"""
            {four_records(draw, forecasts, outcomes)}

            What is the Brier score, the mean squared error of these forecasts?
        """,
        answer=Number(
            brier,
            mistakes=[
                Mistake("absolute-for-squared", absolute, "That is the mean absolute error. Square each error first."),
                Mistake("sum-for-mean", 4 * brier, "That is the total of the squared errors. The score is their mean."),
            ],
        ),
        hints=[
            "A record's error is its forecast minus its outcome.",
            "Square the four errors, add them up, and divide by the number of records.",
        ],
        solution=rf"""
            Square each record's error, which is its forecast minus its outcome:

            {table(["Record", "Error", "Squared"], [(at, error, error**2) for at, error in enumerate(errors, 1)])}

            $$\text{{Brier}} = \frac{{{num(4 * brier)}}}{{4}} {equals(brier)}$$
        """,
    )


@template("calibration-which-bin", topic="calibration", difficulty=1)
def which_bin(draw: Draw) -> Item:
    """The bin that holds a forecast."""
    bins = draw.choice("bins", [5, 10, 20, 25])
    place = draw.choice("place", ["edge"] * 5 + ["inside"] * 2 + ["top"])
    inside = Fraction(draw.integer("fifths", 1, 4), 5) if place == "inside" else Fraction(0)
    p = Fraction(1) if place == "top" else (draw.integer("edge", 1, bins - 1) + inside) / bins
    number = calibration.bin_index(p, bins) + 1
    slip, remark = {
        "edge": (
            Mistake(
                "closes-bins-on-right",
                number - 1,
                "Check two things: a forecast on an edge belongs to the bin on its right, and the first bin is "
                "number 1.",
            ),
            "The forecast is on its left edge, which the bin holds.",
        ),
        "inside": (
            Mistake("counts-from-zero", number - 1, "That is how many whole bins lie below the forecast."),
            "The forecast lies between those edges.",
        ),
        "top": (
            Mistake(
                "bin-past-the-end", bins + 1, "There is no bin with that number. The last bin holds both of its edges."
            ),
            "It is the last bin, the only one that also holds its right edge.",
        ),
    }[place]
    return Item(
        prompt=f"""
            {forecaster(draw)} For a reliability diagram, you divide the range 0 to 1 into {bins} equal bins, numbered
            upward from 1. Each bin holds its left edge but not its right, except that the last holds both.

            Which bin holds a forecast of ${num(p)}$?
        """,
        answer=Integer(number, mistakes=[slip]),
        hints=[
            "How wide is each bin?",
            "Divide the forecast by the width to count the whole bins below it, then apply the rule for edges.",
        ],
        solution=rf"""
            Each bin is $1/{bins} = {num(Fraction(1, bins))}$ wide, and ${num(p)}$ is ${num(p * bins)}$ times that.
            Bin {number} runs from ${num(Fraction(number - 1, bins))}$ to ${num(Fraction(number, bins))}$. {remark}
        """,
    )
