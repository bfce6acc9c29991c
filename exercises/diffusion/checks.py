"""Compute where forward steps take a known starting value."""

import math

from quizkit import Draw, Integer, Item, Mistake, Vector, equals, num, template
from quizkit.numerics import diffusion
from quizkit.numerics.exact import exact

from ._shared import process

ADDS_LEVELS = "Noise levels do not simply add: each step also shrinks the noise that is already there."


@template("diffusion-two-steps", topic="diffusion", difficulty=2)
def two_steps(draw: Draw) -> Item:
    """The mean and variance after two steps."""
    start = draw.choice("start", [-3, -2, -1, 1, 2, 3, 4])
    first, second = draw.decimal("first", 0.1, 0.3, 0.05), draw.decimal("second", 0.2, 0.5, 0.1)
    mean, variance = diffusion.forward(start, 0, [first, second])
    share = diffusion.signal_share([first, second])
    return Item(
        prompt=rf"""
            {process(draw)}

            One example starts at $x_0 = {start}$, and takes two steps with $\beta_1 = {num(first)}$ and
            $\beta_2 = {num(second)}$. Give the mean and the variance of $x_2$, in that order.
        """,
        answer=Vector(
            [mean, variance],
            mistakes=[
                Mistake(
                    "drops-the-root", [start * share, variance], r"A step multiplies the mean by $\sqrt{1 - \beta_t}$."
                ),
                Mistake("adds-noise-levels", [mean, first + second], ADDS_LEVELS),
                Mistake(
                    "sd-for-variance", [mean, math.sqrt(variance)], "Your second number is the standard deviation."
                ),
            ],
        ),
        hints=[
            "The noise has mean 0, so only the shrinking moves the mean.",
            r"The variance starts at 0. Each step multiplies it by $1 - \beta_t$, then adds $\beta_t$.",
        ],
        solution=rf"""
            The noise has mean $0$, so each step just multiplies the mean by $\sqrt{{1 - \beta_t}}$:

            $${start} \times \sqrt{{{num(1 - first)} \times {num(1 - second)}}} {equals(mean)}$$

            The start is known, so the variance after one step is ${num(first)}$. The second step shrinks that, and adds
            its own noise:

            $${num(1 - second)} \times {num(first)} + {num(second)} {equals(variance)}$$

            This equals $1 - {num(1 - first)} \times {num(1 - second)}$, as one jump from $x_0$ would give.
        """,
    )


@template("diffusion-steps-to-noise", topic="diffusion")
def steps_to_noise(draw: Draw) -> Item:
    """How many steps it takes to reach a noise variance."""
    level = exact(draw.choice("level", [percent / 100 for percent in range(4, 31)]))
    target = exact(draw.choice("target", [0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.98, 0.99]))
    steps = diffusion.steps_to_variance(level, target=target)
    bound = math.log(1 - target) / math.log(1 - level)
    # Rounded logarithms must not cross a whole number, and rounding to the nearest one must not be right.
    draw.require(1.012 * (steps - 1) < bound < steps - 0.5)
    short, enough = (diffusion.forward(0, 0, [level] * t)[1] for t in (steps - 1, steps))
    return Item(
        prompt=rf"""
            {process(draw)}

            Every step has $\beta_t = {num(level)}$. What is the smallest number of steps $t$ at which the variance of
            $x_t$, given the starting value $x_0$, is at least ${num(target)}$?
        """,
        answer=Integer(
            steps,
            mistakes=[
                Mistake("adds-noise-levels", math.ceil(target / level), ADDS_LEVELS),
                Mistake("rounds-down", steps - 1, "After that many steps the variance is still short of the target."),
            ],
        ),
        hints=[
            r"After $t$ steps at level $\beta$, the variance given $x_0$ is $1 - (1 - \beta)^t$.",
            "Take logarithms to solve for $t$, and round up.",
        ],
        solution=rf"""
            Given $x_0$, the variance after $t$ steps is $1 - {num(1 - level)}^t$. It reaches ${num(target)}$ once
            ${num(1 - level)}^t \le {num(1 - target)}$. Both logarithms are negative, so

            $$t \ge \frac{{\ln {num(1 - target)}}}{{\ln {num(1 - level)}}} {equals(bound, 5)}$$

            That takes ${steps}$ steps. The variance is ${num(short, 5)}$ after step ${steps - 1}$, and
            ${num(enough, 5)}$ after step ${steps}$.
        """,
    )
