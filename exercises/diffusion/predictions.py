"""Predict what one forward step does to the spread of a data set."""

import math

from quizkit import Choice, Draw, Item, Mistake, Reveal, equals, num, template
from quizkit.numerics import diffusion
from quizkit.numerics.exact import exact

from ._figures import densities, noised, spread
from ._shared import process


@template("diffusion-variance-change", topic="diffusion", kind="predict")
def variance_change(draw: Draw) -> Item:
    """What one step does to the data's variance."""
    rises, falls, same = options = ["It rises", "It falls", "It stays the same"]
    pools: dict[str, list[float]] = {rises: [0.25, 0.4, 0.5, 0.6], falls: [1.5, 2, 3, 4], same: [1]}
    before = exact(draw.choice("variance", pools[draw.outcome(options)]))
    level = exact(draw.choice("level", [0.05, 0.1, 0.2, 0.3, 0.4, 0.5]))
    _, after = diffusion.forward(0, before, [level])
    key = rises if after > before else falls if after < before else same
    draw.require(key == same or abs(math.sqrt(after) - math.sqrt(before)) >= 0.1)  # far enough to see in the reveal
    amount = {rises: "less variance than", falls: "more variance than", same: "exactly as much variance as"}[key]
    reason = f"Shrinking the values removes {amount} the noise adds."
    lines = {rises: "move apart", falls: "move together", same: "stay where they were"}[key]
    return Item(
        prompt=rf"""
            {process(draw)}

            Across your data set, $x_0$ has variance ${num(before)}$. Every example goes through one step with
            $\beta_1 = {num(level)}$. What happens to the variance across the data set?
        """,
        figure=densities(
            "Such a data set, with lines at ± 1 standard deviation",
            [noised(before, level, 0, "Data"), *spread(before, "Data")],
            "Two humps, one on each side of 0.",
        ),
        answer=Choice(
            key,
            options,
            mistakes=[
                Mistake("noise-always-adds-variance", rises, "The step also shrinks each value before it adds noise."),
                Mistake(
                    "variance-always-preserved",
                    same,
                    "The shrinking and the noise balance only when the variance is 1.",
                ),
                Mistake(
                    "ignores-noise",
                    falls,
                    "The step shrinks each value, but then adds noise, which has a variance too.",
                ),
            ],
        ),
        hints=[
            "The step does two things: it shrinks the value, and it adds noise.",
            "Multiplying by a factor multiplies a variance by the factor's square, and independent variances add.",
        ],
        solution=rf"""
            Shrinking multiplies the variance by $1 - \beta_1$, and the independent noise adds $\beta_1$:

            $${num(1 - level)} \times {num(before)} + {num(level)} {equals(after)}$$

            {key}. {reason} The new variance is a weighted average of the old one and $1$, so a step moves any other
            variance towards $1$.
        """,
        reveal=Reveal(
            f"{key}, so the lines {lines}. {reason}",
            illustration="diffusion-variance",
            settings={"variance": before, "level": level, "steps": 1},
            before=["Data", "Before", "Pure noise"],
            marks=[noised(before, level, 1, "After the step"), *spread(after, "After the step")],
        ),
    )
