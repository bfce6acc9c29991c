"""Mark the error that a new case will stay within."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate

from quizkit import Draw, Item, Mistake, Position, Reveal, num, template
from quizkit.numerics import conformal

from ._figures import chosen, ladder
from ._shared import STORIES, rank_working


def _naive_rank(n: int, alpha: Fraction) -> int:
    return math.ceil(n * (1 - alpha))


@cache
def _settings(above: int) -> list[tuple[int, Fraction]]:
    """Sizes and miss rates that leave this many residuals above the threshold, and where the new case matters."""
    pairs = ((n, Fraction(percent, 100)) for n in range(9, 15) for percent in range(5, 45, 5))
    return [(n, alpha) for n, alpha in pairs if _naive_rank(n, alpha) < conformal.rank(n, alpha) == n - above]


@template("conformal-mark-threshold", topic="conformal", kind="predict")
def mark_threshold(draw: Draw) -> Item:
    """Mark a limit that you can promise."""
    n, alpha = draw.choice("n_and_alpha", _settings(draw.outcome(range(-1, 5))))
    errors = list(
        accumulate(draw.decimal(f"rise_{rank}", 0.5, Fraction(7 + rank // 2, 10), 0.1) for rank in range(1, n + 1))
    )
    k, naive, promise = conformal.rank(n, alpha), _naive_rank(n, alpha), f"{float(1 - alpha):.0%}"
    target, cases = draw.story(STORIES)
    covers = f"covers {min(k, n)} of those places, which is {min(k, n) / (n + 1):.1%}"
    verdict = f"Bar number {k} {covers}. It is the first to reach {promise}."
    limit = f"So the limit is the top of bar {k}."
    if k > n:
        limit = "No bar has that rank, so the limit is infinite."
        verdict = f"Even the tallest bar {covers}. To promise {promise}, the limit must be infinite."
    return Item(
        prompt=f"""
            A model predicts {target}. The bars show the size of its errors on {n} {cases} that it was not trained on,
            from smallest to largest.

            One more case will come from the same source. You want to promise that its error will stay within a limit,
            with probability at least **{promise}**. Mark the lowest limit that keeps this promise. It is the top of
            one of the bars or, if none is tall enough, the zone for infinity.
        """,
        figure=replace(
            ladder(f"{n} errors, sorted", errors, "Errors"),
            description=f"The errors are {', '.join(map(num, errors))}. Above them is a zone for infinity.",
        ),
        answer=Position(
            conformal.threshold(errors, alpha),
            axis="y",
            among=[*errors, math.inf],
            start=errors[0],
            mistakes=[
                Mistake(
                    "leaves-out-new-case",
                    errors[naive - 1],
                    f"That covers {naive} of the {n} old errors. With the new one there are {n + 1}, and {naive} of "
                    f"{n + 1} is less than {promise}.",
                )
            ],
        ),
        hints=[
            f"Sort the new error in among the old ones. It is equally likely to take any of {n + 1} places.",
            f"A limit at bar number $k$ covers $k$ of those {n + 1} places.",
        ],
        solution=rf"""
            These errors are called **residuals**, and the miss rate that you allow is $\alpha = {num(alpha)}$.

            {rank_working(n, alpha)}

            {limit} The prediction plus or minus this limit is a **conformal interval**.
        """,
        reveal=Reveal(
            f"A new error can fall into {n + 1} equally likely places among the old ones. {verdict}",
            marks=chosen(errors, k),
            settings={"n": n, "alpha": alpha},
        ),
    )
