"""Predict whether a calibration set is large enough for its miss rate."""

import functools
from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Reveal, num, template
from quizkit.numerics import conformal

from ._figures import chosen, ladder, simulated_residuals
from ._shared import RANK_HINT, RULE, rank_working, situation

INFINITE, LARGEST, SMALLER = OPTIONS = ["Infinity", "The largest residual", "A residual below the largest"]


def _half_width(n: int, alpha: Fraction) -> str:
    k = conformal.rank(n, alpha)
    return INFINITE if k > n else LARGEST if k == n else SMALLER


@functools.cache
def _pool(outcome: str) -> list[tuple[int, Fraction]]:
    rates = [Fraction(percent, 100) for percent in (5, 8, 10, 15, 20, 25)]
    return [(n, alpha) for alpha in rates for n in range(4, 41) if _half_width(n, alpha) == outcome]


@template("conformal-half-width", topic="conformal", kind="predict")
def half_width(draw: Draw) -> Item:
    """Where the half-width comes from."""
    n, alpha = draw.choice("n_and_alpha", _pool(draw.outcome(OPTIONS)))
    key, k = _half_width(n, alpha), conformal.rank(n, alpha)
    verdict = {
        INFINITE: f"The rule asks for rank {k}, and there are only {n} residuals: the half-width is infinite.",
        LARGEST: f"The rule asks for rank {k} of {n}: the half-width is the largest residual.",
        SMALLER: f"The rule asks for rank {k} of {n}: the half-width is a residual below the largest.",
    }[key]
    chance = f"A new residual exceeds the largest known one with probability $1/{n + 1}$"
    mistakes = [
        Mistake("gives-up-too-soon", INFINITE, f"{chance}. The miss rate of ${num(alpha)}$ allows that."),
        Mistake("caps-the-rank", LARGEST, f"{chance}, which is more than the miss rate of ${num(alpha)}$.")
        if key == INFINITE
        else Mistake("always-takes-largest", LARGEST, "The largest residual is safe, but a smaller one is safe too."),
        Mistake(
            "rank-too-low",
            SMALLER,
            f"Even the second largest is exceeded with probability $2/{n + 1}$, which is more than the miss rate.",
        ),
    ]
    residuals = simulated_residuals(n)
    return Item(
        prompt=f"""
            {situation(draw, n, alpha)}

            {RULE} If no rank does, the interval is infinite.

            No two residuals tie. What will the interval's half-width be?
        """,
        figure=ladder(f"{n} simulated residuals, sorted", residuals, "Residuals"),
        answer=Choice(key, OPTIONS, mistakes=mistakes),
        hints=["How often does a new residual exceed the largest known one? And the second largest?", RANK_HINT],
        solution=f"""
            {rank_working(n, alpha)}

            {verdict}
        """,
        reveal=Reveal(verdict, settings={"n": n, "alpha": alpha}, marks=chosen(residuals, k)),
    )
