"""The steps of split conformal prediction, and the shortcuts that lose its guarantee."""

import math
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Ordering, equals, num, template

_TARGETS = ["the price of a house", "the time of a delivery", "the yield of a field"]


@template("conformal-procedure", topic="conformal", difficulty=3)
def procedure(draw: Draw) -> Item:
    """The steps of a split conformal interval."""
    n = draw.integer("n", 20, 120)
    training = draw.choice("training", [200, 300, 400, 500])
    percent = draw.choice("percent", [75, 80, 85, 90, 95])
    level = Fraction(percent, 100)
    rank = math.ceil((n + 1) * level)
    wrong = rank + draw.outcome([-1, 1])
    draw.require(rank != math.ceil(n * level) and rank < n)
    split = f"Split the cases at random: {training} for training and {n} for calibration"
    fit = "Fit the model to the training cases"
    score = "Find the absolute error on each calibration case"
    pick = f"Let $q$ be the error of rank {rank}, counting from the smallest"
    report = r"For a new case, report the prediction $\pm\, q$"
    in_sample = "Find the absolute error on each training case"
    other_rank = f"Let $q$ be the error of rank {wrong}, counting from the smallest"
    refit = "Fit the model to all the cases"
    slips = [
        Mistake("calibrates-on-training", in_sample, "The model has seen those cases, so their errors are too small."),
        Mistake("omits-the-new-case", other_rank, "The new case is ranked too, so the rank comes from $n + 1$.")
        if wrong < rank
        else Mistake("one-rank-high", other_rank, "That rank covers, but a lower one does too, and is narrower."),
        Mistake("fits-on-calibration", refit, "Calibration cases must be as unseen by the model as a new case is."),
    ]
    return Item(
        prompt=f"""
            You have {training + n} labelled cases, and want an interval for {draw.story(_TARGETS)} that covers a new
            case with probability at least {percent}%, whatever the model.

            Which steps give the narrowest split conformal interval that does so, and in what order?
        """,
        answer=Ordering([split, fit, score, pick, report], distractors=[in_sample, other_rank, refit], mistakes=slips),
        hints=[
            "The guarantee needs the model to treat the calibration cases just as it treats a new one.",
            r"With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up.",
        ],
        solution=rf"""
            Split first, and fit to the training cases alone. The {n} calibration errors and a new case's error are then
            exchangeable, so the new one is equally likely to have any of the {n + 1} ranks. Errors on cases that the
            model was fitted to would be too small.

            The rank is $\lceil {n + 1} \times {num(level)} \rceil = {rank}$, which covers with probability
            ${rank}/{n + 1} {equals(Fraction(rank, n + 1))}$. Rank {rank - 1} would cover with probability
            ${rank - 1}/{n + 1} {equals(Fraction(rank - 1, n + 1))}$, which is too little, and rank {rank + 1}
            would widen the interval needlessly.
        """,
    )
