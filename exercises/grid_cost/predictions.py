"""Predict which of two tuning grids costs more."""

from functools import cache
from itertools import product

from quizkit import Choice, Draw, Item, Mistake, Reveal, template
from quizkit.numerics import grids

from ._figures import cost, costs
from ._shared import MODELS, grouped

Plan = tuple[int, int]  # values for each setting, and settings
A, B, SAME = OPTIONS = ["Plan A needs more", "Plan B needs more", "They need the same number"]


def _costlier(a: int, b: int) -> str:
    return A if a > b else B if b > a else SAME


@cache
def _pairs(outcome: str) -> list[tuple[Plan, Plan]]:
    """A fine grid on few settings and a coarse one on many, in either order."""
    fine, coarse = list(product([4, 5, 8, 9, 10, 16, 20], [2, 3])), list(product([2, 3, 4], range(4, 8)))
    pairs = [*product(fine, coarse), *product(coarse, fine)]
    return [(a, b) for a, b in pairs if _costlier(grids.size(*a), grids.size(*b)) == outcome]


@template("grid-two-plans", topic="grid-cost", kind="predict")
def two_plans(draw: Draw) -> Item:
    """Which tuning plan costs more."""
    (g, d), (h, e) = draw.choice("plans", _pairs(draw.outcome(OPTIONS)))
    folds = draw.choice("folds", [3, 5, 10])
    a, b = grids.fits(g, d, folds=folds), grids.fits(h, e, folds=folds)
    key = _costlier(a, b)
    draw.require(a == b or max(a, b) > 1.15 * min(a, b))  # far enough to see in the reveal
    verdict = f"{key}: ${grouped(a)}$ fits for A and ${grouped(b)}$ for B."
    counts = f"A has ${g}^{d}$ combinations and B has ${h}^{e}$."
    mistakes = [
        Mistake("product-for-power", option, f"Do not multiply values by settings: the count is a power. {counts}")
        if option == _costlier(g * d, h * e)
        else Mistake("misjudges-power", option, f"The numbers of values and of settings both matter. {counts}")
        for option in OPTIONS
    ]
    return Item(
        prompt=f"""
            You are tuning {draw.story(MODELS)}, and have two plans.

            - **Plan A** tunes ${d}$ settings, with ${g}$ values for each.
            - **Plan B** tunes ${e}$ settings, with ${h}$ values for each.

            Each plan scores every combination of its values by ${folds}$-fold cross-validation. Which needs more fits?
        """,
        figure=costs({"Plan A": a}),
        answer=Choice(key, OPTIONS, mistakes=mistakes),
        hints=[
            "The folds multiply both plans' costs alike, so compare the numbers of combinations.",
            "Each further setting multiplies the combinations by its number of values.",
        ],
        solution=rf"""
            The number of combinations is the number of values raised to the number of settings, and each combination is
            fitted once for each fold.

            $$\text{{A}}: {folds} \times {g}^{d} = {grouped(a)}$$

            $$\text{{B}}: {folds} \times {h}^{e} = {grouped(b)}$$

            {key}.
        """,
        reveal=Reveal(
            verdict,
            illustration="grid-cost-plans",
            settings={"values_a": g, "settings_a": d, "values_b": h, "settings_b": e, "folds": folds},
            marks=[cost("Plan B", b)],
        ),
    )
