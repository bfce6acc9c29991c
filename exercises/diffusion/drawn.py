"""Draw where one hump of the data has gone after some steps of noise."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np

from quizkit import Draw, Feature, Item, Line, Mistake, Reveal, Span, num, template
from quizkit.numerics import diffusion, normal
from quizkit.numerics.exact import Real

from ._figures import HUMP, HUMP_VARIANCE, densities
from ._shared import VALUES

VARIANCE = Fraction(HUMP_VARIANCE)
LEVELS = [Fraction(percent, 100) for percent in (4, 6, 8, 10, 15, 19)]
# Enough steps to move a hump plainly, and too few to bring it all the way to 0.
RUNS = [(level, steps) for level in LEVELS for steps in range(4, 31, 2) if 0.05 < (1 - level) ** steps < 0.53]


def _ends(mean: Real, variance: Real) -> tuple[float, float]:
    return mean - math.sqrt(variance), mean + math.sqrt(variance)


def _hump(mean: Real, variance: Real, label: str = "") -> list[Line]:
    """Half of the data. One with a label has a stroke that reaches a standard deviation either side."""
    values = float(mean) + math.sqrt(variance) * np.linspace(-3.5, 3.5, 43)
    parts = [values, np.array(_ends(mean, variance))] if label else [values]
    return [Line(x, normal.density(x, mean=mean, variance=variance) / 2, label=label, faint=not label) for x in parts]


@template("diffusion-draw-hump", topic="diffusion", kind="predict")
def draw_hump(draw: Draw) -> Item:
    """Draw a hump after the noise."""
    level, steps = draw.choice("level_and_steps", RUNS)
    side = draw.choice("side", ["left", "right"])
    start = HUMP if side == "right" else -HUMP
    mean, variance = diffusion.forward(start, VARIANCE, [level] * steps)
    factor, share = math.sqrt(1 - level), diffusion.signal_share([level] * steps)
    humps = densities(
        "Two humps of data",
        [*_hump(start, VARIANCE, "At the start"), *_hump(-start, VARIANCE)],
        f"Two humps, at −{HUMP} and {HUMP}, each with a standard deviation of 0.5.",
    )
    return Item(
        prompt=f"""
            A diffusion model slowly turns data into noise. Here each value is {draw.story(VALUES)}, and the values
            form two humps.
            Each step multiplies every value by **{factor:.3f}**, and then adds a little normal noise, with mean 0 and
            variance {num(level)}. After very many steps, all that is left is a bell with standard deviation 1.

            Follow the values that start in the **{side}** hump. The flat blue line reaches one standard deviation
            either side of their centre. Draw that range after **{steps} steps**.
        """,
        figure=replace(humps, x_range=(-4, 4), y_range=(0, 0.45)),
        answer=Span(
            *_ends(mean, variance),
            features=[Feature("centre", within=0.25), Feature("width", factor=1.25)],
            start=_ends(start, VARIANCE),
            mistakes=[
                Mistake(
                    "noise-without-shrinking",
                    _ends(start, variance),
                    "The noise widens the hump, but every step also shrinks each value toward 0. So the hump moves.",
                )
            ],
        ),
        hints=[
            f"The noise averages 0, so only the multiplying moves the centre. It happens {steps} times.",
            "The standard deviation starts at 0.5 and heads for 1. It gets there sooner than the centre gets to 0.",
        ],
        solution=rf"""
            The centre is multiplied at every step: ${start} \times {factor:.3f}^{{{steps}}} \approx {mean:.2f}$.

            Each step keeps ${num(1 - level)}$ of the variance, so
            ${num(1 - level)}^{{{steps}}} \approx {num(share, 2)}$ of the original survives. Noise of variance 1
            makes up the remaining share:

            $${num(share, 2)} \times {num(VARIANCE)} + {num(1 - share, 2)} \approx {num(variance, 2)}$$

            The standard deviation is the square root of that, ${math.sqrt(variance):.2f}$.
        """,
        reveal=Reveal(
            f"The hump slides toward 0 as it widens. Its centre goes from ${start}$ to ${mean:.2f}$, and its standard "
            f"deviation from $0.5$ to ${math.sqrt(variance):.2f}$.",
            marks=_hump(mean, variance, f"After {steps} steps"),
            settings={"steps": steps, "level": level},
            before={"steps": 0},
        ),
    )
