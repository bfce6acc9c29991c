"""Sketch the running score of the same results in the opposite order."""

from dataclasses import replace
from functools import cache
from itertools import product

from quizkit import Curve, Draw, Feature, Item, Mistake, Reveal, num, template

from ._figures import Run, path, running, scores_of
from ._shared import STORIES, product_working, spelled

LENGTH, HALF, FLOOR = 8, 4, -9
STEPS = range(LENGTH + 1)


@cache
def _runs(passes: int) -> list[Run]:
    """Those whose two orders are far apart halfway, with the reversed one still well short of its end."""

    def parts_clearly(run: Run) -> bool:
        forward, backward = running(passes, 1, run), running(passes, 1, run[::-1])
        return abs(forward[HALF] - backward[HALF]) > 1.7 and backward[HALF] - 0.9 > backward[-1] > FLOOR + 1.5

    return [run for run in product((0, 1), repeat=LENGTH) if sum(run) >= 5 and parts_clearly(run)]


@template("sequential-sketch-reversed", topic="sequential-validation", kind="predict")
def sketch_reversed(draw: Draw) -> Item:
    """Sketch the score in the opposite order."""
    passes = draw.integer("passes", 3, 8)
    run = draw.choice("run", _runs(passes))
    forward, backward = running(passes, 1, run), running(passes, 1, run[::-1])
    claim, _ = draw.story(STORIES)
    when, side = ("later", "above") if backward[HALF] > forward[HALF] else ("sooner", "below")
    moved, surprises = f"The fails come {when} in run B, and so do the big drops.", "surprises"
    if run.count(0) == 1:
        moved, surprises = f"The fail comes {when} in run B, and so does the big drop.", "surprise"
    return Item(
        prompt=f"""
            {claim} at one unknown rate. You start out hopeful, as if you had seen {passes} passes and 1 fail. You
            predict each result from the counts so far, and then count that result too.

            Your **score** adds up the log of the probability that you gave to each result, so a surprise makes it drop
            a long way. The figure shows run A. Run B has the same results backwards.

            - Run A: {spelled(run)}
            - Run B: {spelled(run[::-1])}

            Sketch the score for run B. Get it roughly right halfway, and take care over where it ends.
        """,
        figure=replace(scores_of({"Run A": forward}), x_range=(0, LENGTH), y_range=(FLOOR, 0)),
        answer=Curve(
            STEPS,
            backward,
            given=1,
            features=[Feature("height", at=HALF, within=0.85), Feature("height", at=LENGTH, within=0.3, weight=2)],
            mistakes=[
                Mistake(
                    "order-changes-evidence",
                    [*backward[:-1], backward[-1] + off],
                    "The order changes when the surprises come, but not what they add up to.",
                )
                for off in (-1.85, -1.25, -0.65, 0.65, 1.25, 1.85)
            ]
            + [Mistake("order-changes-nothing", forward, moved)],
        ),
        hints=[
            "Each fail brings a big drop. Where does run B fail?",
            "The eight predictions multiply to the probability of all eight results. Does the order change that?",
        ],
        solution=f"""
            Adding logs is multiplying probabilities. For run A, and then for run B:

            $${product_working(passes, 1, run)}$$

            $${product_working(passes, 1, run[::-1])}$$

            The same numbers appear above and below the line, in another order. The product is the probability of all
            the results, called the **evidence**. Its log is ${num(forward[-1], 3)}$.
        """,
        reveal=Reveal(
            f"Run B meets its {surprises} {when}, so halfway it is {side} run A. Yet both end at exactly the same "
            "score.",
            marks=path("Run B", backward),
            illustration="sequential-validation-runs",
            settings={"a": passes, "b": 1, "first": run, "second": run[::-1]},
        ),
    )
