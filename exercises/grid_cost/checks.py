"""Count what a grid costs, and find what stands in the way of one."""

import math

from quizkit import Choice, Draw, Integer, Item, Mistake, equals, template
from quizkit.numerics import grids

from ._shared import MODELS, counted, grouped

# A task, a score that can be computed for it, and a reason why none can.
PROJECTS = [
    (
        "a model that sorts support tickets",
        "You want correct categories, and every ticket comes with its correct category.",
        "You want categories that staff find useful, but have no labels, no ratings and no measure of that.",
    ),
    (
        "a model that writes stories",
        "You want a high likelihood on unseen stories, and have a large collection of stories.",
        "You want stories that delight readers, but have no readers to ask and no measure that tracks their delight.",
    ),
    (
        "a model that recommends courses",
        "You want to predict students' ratings, and have a record of past ratings.",
        "You want to improve students' careers over twenty years, and have no data that bear on that.",
    ),
]


@template("grid-count-fits", topic="grid-cost", difficulty=1)
def count_fits(draw: Draw) -> Item:
    """The fits in a cross-validated grid search."""
    settings, values = draw.integer("settings", 2, 6), draw.integer("values", 3, 10)
    folds = draw.choice("folds", [3, 5, 10])
    combinations, fits = grids.size(values, settings), grids.fits(values, settings, folds=folds)
    return Item(
        prompt=f"""
            You are tuning ${settings}$ settings of {draw.story(MODELS)}, with ${values}$ values for each. Every
            combination of values is scored by ${folds}$-fold cross-validation.

            How many times is the model fitted? Do not count the final refit on all the data.
        """,
        answer=Integer(
            fits,
            mistakes=[
                Mistake(
                    "product-for-power",
                    folds * values * settings,
                    "That tunes one setting at a time. A grid tries every combination.",
                ),
                Mistake(
                    "forgets-the-folds", combinations, "That counts the combinations. Each needs a fit for every fold."
                ),
                Mistake(
                    "swaps-base-and-power",
                    folds * settings**values,
                    "Each setting contributes one factor, which is its number of values.",
                ),
            ],
        ),
        hints=[
            "Count the combinations first: each setting multiplies them by its number of values.",
            "Cross-validation fits the model once for each fold that it holds out.",
        ],
        solution=rf"""
            Each of the ${settings}$ settings multiplies the count by ${values}$, which gives
            ${values}^{settings} = {grouped(combinations)}$ combinations. Each is fitted once for each fold:

            $${folds} \times {grouped(combinations)} = {grouped(fits)}$$
        """,
    )


@template("grid-largest-dimension", topic="grid-cost")
def largest_dimension(draw: Draw) -> Item:
    """The largest integral that a budget covers."""
    points, power = draw.choice("points", [*range(2, 10), 12, 15, 20, 25, 30, 40, 50]), draw.integer("power", 3, 15)
    budget = 10**power
    largest = grids.largest_dimension(points, budget=budget)
    # Rounded logarithms must not cross a whole number, and rounding to the nearest one must not be right.
    draw.require(largest + 0.5 < power / math.log10(points) < 0.99 * (largest + 1))
    return Item(
        prompt=f"""
            To find the evidence for {draw.story(MODELS)}, you integrate over its parameters on a full grid, with
            ${points}$ points on each parameter's axis. Each grid point costs one evaluation of the likelihood, and you
            can afford at most $10^{{{power}}}$ evaluations.

            What is the largest number of parameters that the model can have?
        """,
        answer=Integer(
            largest,
            mistakes=[
                Mistake(
                    "product-for-power", budget // points, "Each parameter multiplies the cost; it does not add to it."
                ),
                Mistake("rounds-up", largest + 1, "Work out the cost of that grid: it is over the budget."),
            ],
        ),
        hints=[
            f"With $d$ parameters the grid has ${points}^d$ points.",
            "Take logarithms to solve for $d$, then check the whole numbers on either side.",
        ],
        solution=rf"""
            With $d$ parameters the grid needs ${points}^d$ evaluations, which must be at most $10^{{{power}}}$. Taking
            logarithms to base 10,

            $$d \le \frac{{{power}}}{{\log_{{10}} {points}}} {equals(power / math.log10(points))}$$

            So the most is {counted(largest, "parameter")}, at a cost of ${grouped(grids.size(points, largest))}$
            evaluations. One more would take ${grouped(grids.size(points, largest + 1))}$.
        """,
    )


@template("grid-what-blocks-tuning", topic="grid-cost")
def what_blocks_tuning(draw: Draw) -> Item:
    """What stands in the way of cross-validation."""
    many, costly, unscored, nothing = options = [
        "Too many settings: one combination can be cross-validated within the budget, but the grid cannot",
        "Too costly a fit: not even one combination can be cross-validated within the budget",
        "No usable score: the fits are affordable, but cannot be ranked by what you want",
        "Nothing: the plan can go ahead",
    ]
    outcome = draw.outcome(options)
    task, score, no_score = draw.story(PROJECTS)
    settings = draw.integer("settings", *((4, 9) if outcome == many else (1, 3)))
    values, folds = draw.integer("values", 3, 6), draw.choice("folds", [5, 10])
    hours = draw.choice("hours", [300, 400, 600, 900] if outcome == costly else [1, 2, 3, 4])
    budget = draw.choice("budget", [1000, 1500, 2000, 3000])
    one, whole = folds * hours, grids.fits(values, settings, folds=folds) * hours
    key = costly if one > budget else many if whole > budget else unscored if outcome == unscored else nothing
    draw.require(key == outcome)
    reason = {
        many: "One combination is well within the budget, but there are too many combinations.",
        costly: "Even one combination is over the budget, so no smaller grid would help.",
        unscored: "The grid is within the budget, but a held-out fold is no use without a score to compute on it.",
        nothing: "The grid is within the budget, and each held-out fold can be scored.",
    }[key]
    overlooked = (
        Mistake("ignores-the-score", nothing, "The fits are affordable. What would you compute on a held-out fold?")
        if key == unscored
        else Mistake("underestimates-grid", nothing, "Count the hours: every combination is fitted once for each fold.")
    )
    too_soon = (
        "The whole grid is over the budget, but so is a single combination: count its hours over all the folds."
        if key == costly
        else "Count the hours for the whole grid. They are within the budget."
    )
    return Item(
        prompt=f"""
            You plan to tune {task} by ${folds}$-fold cross-validation over a full grid: {counted(settings, "setting")},
            with ${values}$ values per setting. One fit takes {counted(hours, "GPU-hour")}, and your budget is
            ${grouped(budget)}$ GPU-hours. {no_score if key == unscored else score}

            What, if anything, stands in the way?
        """,
        answer=Choice(
            key,
            options,
            mistakes=[
                overlooked,
                Mistake("blames-the-grid", many, too_soon),
                Mistake(
                    "blames-one-fit", costly, "One combination needs one fit for each fold, which is within the budget."
                ),
                Mistake(
                    "overlooks-the-score", unscored, "You have the data to score what you want on a held-out fold."
                ),
            ],
        ),
        hints=[
            "Find the hours for one combination over all its folds, then for the whole grid.",
            "If both are within the budget, ask whether a held-out fold can be given a score.",
        ],
        solution=rf"""
            Cross-validating one combination takes ${folds} \times {hours} = {grouped(one)}$ GPU-hours. The whole grid
            takes

            $${values}^{settings} \times {grouped(one)} = {grouped(whole)}$$

            The budget is ${grouped(budget)}$. {reason}
        """,
    )
