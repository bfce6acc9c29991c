"""Compute a conformal rank, interval and coverage."""

import math
from fractions import Fraction

from quizkit import Draw, Integer, Interval, Item, Mistake, Number, equals, num, template
from quizkit.numerics import conformal
from quizkit.numerics.exact import exact

from ._shared import RANK_HINT, RULE, rank_working, situation

NEW_CASE = "The new case takes a place in the ranking too, so there is one more place than there are residuals."
PLACES = "Rank the new case's residual together with the known ones. Every place is equally likely."


@template("conformal-rank", topic="conformal", difficulty=2)
def rank(draw: Draw) -> Item:
    """The rank of the half-width."""
    n, alpha = draw.integer("n", 4, 100), draw.decimal("alpha", 0.05, 0.3, 0.05)
    k = conformal.rank(n, alpha)
    draw.require(k <= n and round((n + 1) * (1 - alpha)) < k)  # so that rounding to the nearest is not right
    beyond = " The rank just past the last residual stands for infinity." if k > n else ""
    return Item(
        prompt=f"""
            {situation(draw, n, alpha)}

            {RULE}{beyond}

            What is $k$?
        """,
        answer=Integer(
            k,
            mistakes=[
                Mistake(
                    "omits-the-new-case",
                    math.ceil(n * (1 - alpha)),
                    f"That rank covers a new case too rarely. {NEW_CASE} Also, round up.",
                ),
                Mistake(
                    "miss-rate-for-coverage",
                    conformal.rank(n, 1 - alpha),
                    r"That rank would cover a share $\alpha$ of new cases, which is the share that you may miss.",
                ),
            ],
        ),
        hints=[PLACES, RANK_HINT],
        solution=f"""
            {rank_working(n, alpha)}

            Sort the residuals from the smallest up. The one in place $k$ is the interval's half-width.
        """,
    )


@template("conformal-interval", topic="conformal")
def interval(draw: Draw) -> Item:
    """An interval from a list of residuals."""
    centre, n = draw.integer("prediction", 4, 9), draw.integer("n", 4, 10)
    alpha = exact(draw.choice("alpha", [0.1, 0.2, 0.25, 0.3, 0.4]))
    residuals = [Fraction(tenths, 10) for tenths in draw.sample("tenths", range(1, 40), n)]
    ladder, k = sorted(residuals), conformal.rank(n, alpha)
    low, high = conformal.interval(centre, residuals, alpha)

    def around(half: Fraction) -> tuple[Fraction, Fraction]:
        return centre - half, centre + half

    def listed(values: list[Fraction]) -> str:
        return ", ".join(f"${num(value)}$" for value in values)

    ends = rf"{num(low)},\; {num(high)}"
    if k > n:
        mistakes = [
            Mistake(
                "caps-the-rank",
                around(ladder[-1]),
                "A new residual would exceed even the largest known one more often than your miss rate allows.",
            )
        ]
        ending = f"There are only {n} residuals, so none is wide enough and the interval is the whole line:"
    else:
        omitted = around(ladder[math.ceil(n * (1 - alpha)) - 1])
        halved = around(ladder[k - 1] / 2)
        draw.require(omitted != halved)
        mistakes = [
            Mistake("omits-the-new-case", omitted, NEW_CASE),
            Mistake(
                "full-width-for-half", halved, "An error can go either way, so use the whole residual on each side."
            ),
            Mistake("skips-sorting", around(residuals[k - 1]), "Sort the residuals before you count up to rank $k$."),
        ]
        ending = f"In order, the residuals are {listed(ladder)}. Rank {k} is ${num(ladder[k - 1])}$, so the interval is"
    return Item(
        prompt=f"""
            {situation(draw, n, alpha)} The residuals are {listed(residuals)}.

            {RULE} If no rank does, the interval runs from minus infinity to infinity.

            For a new case the model predicts ${centre}$. What is the interval?
        """,
        answer=Interval(low, high, atol=0.01, mistakes=mistakes),
        hints=["Sort the residuals, and work out which of them you need.", RANK_HINT],
        solution=rf"""
            {rank_working(n, alpha)}

            {ending}

            $${centre} \pm {num(high - centre)} = {f"({ends})" if k > n else f"[{ends}]"}$$
        """,
    )


@template("conformal-coverage", topic="conformal")
def coverage(draw: Draw) -> Item:
    """The coverage that the rule delivers."""
    n, alpha = draw.integer("n", 9, 40), draw.decimal("alpha", 0.1, 0.25, 0.05)
    k, average = conformal.rank(n, alpha), conformal.average_coverage(n, alpha)
    return Item(
        prompt=f"""
            {situation(draw, n, alpha)}

            {RULE}

            No two residuals ever tie. Averaged over all calibration sets of this size, what is the probability that
            the interval covers a new case?
        """,
        answer=Number(
            average,
            rtol=0.002,  # the target is often within 1% of the key
            mistakes=[
                Mistake(
                    "target-for-coverage",
                    1 - alpha,
                    "That is the least that is promised. Rounding the rank up delivers a little more.",
                ),
                Mistake("omits-the-new-case", Fraction(k, n), NEW_CASE),
            ],
        ),
        hints=[PLACES, f"{RANK_HINT} The new case is covered if it takes one of the first $k$ places."],
        solution=rf"""
            {rank_working(n, alpha)}

            $$\text{{coverage}} = \frac{{{k}}}{{{n + 1}}} {equals(average)}$$

            Because the rank is rounded up, the coverage is never below the target of ${num(1 - alpha)}$. It is an
            average: one calibration set may cover more or less.
        """,
    )
