"""A split conformal interval from a file of calibration cases, and how it fares on new ones."""

from fractions import Fraction
from random import Random
from statistics import NormalDist

from quizkit import DataSet, Draw, Item, Mistake, Number, num, template
from quizkit.numerics import conformal

from ._shared import RANK_HINT, rank_working


def _cases(seed: int, n: int, spread: int) -> tuple[list[Fraction], list[Fraction]]:
    """Predicted and actual minutes. Of all its methods, Python promises to keep only `random` the same for a seed."""
    random = Random(seed).random
    predicted = [Fraction(round(600 + 1200 * random()), 10) for _ in range(n)]
    errors = [NormalDist(0, spread).inv_cdf(0.001 + 0.998 * random()) for _ in range(n)]
    return predicted, [guess + Fraction(round(10 * error), 10) for guess, error in zip(predicted, errors, strict=True)]


@template("conformal-from-data", topic="conformal", difficulty=3)
def from_data(draw: Draw) -> Item:
    """A half-width from a file of held-out cases."""
    n, alpha = draw.integer("n", 60, 150), draw.choice("alpha", [Fraction(1, 20), Fraction(1, 10), Fraction(1, 5)])
    predicted, actual = _cases(draw.integer("cases", 0, 10**6), n, draw.integer("spread", 4, 16))
    signed = sorted(seen - guess for guess, seen in zip(predicted, actual, strict=True))
    errors, rank = sorted(map(abs, signed)), conformal.rank(n, alpha)
    key = errors[rank - 1]
    slips = [
        Mistake("keeps-signs", signed[rank - 1], "Take the absolute value of each error before you sort them."),
        Mistake("one-rank-low", errors[rank - 2], "That is one rank too low. Count the new case too, and round up."),
    ]
    return Item(
        prompt=f"""
            A model predicts how many minutes a training job will take. The file has simulated results for {n} held-out
            jobs, which are exchangeable with new ones. Open it in a spreadsheet or a notebook.

            A split conformal interval is the prediction plus or minus one of these jobs' absolute errors. What is the
            smallest such half-width that is guaranteed to cover a new job with probability at least ${num(1 - alpha)}$?
        """,
        files=[DataSet("jobs.csv", {"predicted": predicted, "actual": actual})],
        answer=Number(key, unit="min", atol=Fraction(1, 20), mistakes=slips),
        hints=[RANK_HINT, "Make a column of absolute errors. In a spreadsheet, `SMALL(column, k)` gives rank $k$."],
        solution=f"""
            {rank_working(n, alpha)}

            Sort the absolute errors from the smallest. Those of rank {rank - 1}, {rank} and {rank + 1} are
            ${num(errors[rank - 2])}$, ${num(key)}$ and ${num(errors[rank])}$, so the half-width is
            ${num(key)}$ minutes.
        """,
    )
