"""Compute a leapfrog step, the energy that a run can gain, and the chance that it is accepted."""

import math
from fractions import Fraction

from quizkit import Draw, Integer, Item, Mistake, Number, Part, Vector, bracket, equals, num, template
from quizkit.numerics import leapfrog
from quizkit.numerics.exact import exact

from ._shared import SCHEME, sampler

CONSERVED = r"""Leapfrog steps of size $\varepsilon$ do not keep $H$ constant, but they do keep constant

$$r^2 + \left(1 - \frac{\varepsilon^2}{4}\right) \theta^2$$"""


def _ceiling_working(step: Fraction) -> str:
    slack = 1 - step**2 / 4
    opening = (
        rf"With $\varepsilon = {num(step)}$ the path keeps to $r^2 + a\,\theta^2 = 1$, where "
        f"$a = 1 - {num(step)}^2/4 {equals(slack)}$."
    )
    if slack <= 0:
        return rf"{opening} As $a$ is not positive, that puts no limit on $\theta$. The ceiling is $\infty$."
    return (
        rf"{opening} The energy ratio is $\theta^2 + r^2$. On that ellipse it is largest where $r = 0$:"
        "\n\n"
        rf"$$\theta^2 = \frac{{1}}{{{num(slack)}}} {equals(leapfrog.energy_ceiling(step))}$$"
    )


@template("leapfrog-one-step", topic="leapfrog", difficulty=2)
def one_step(draw: Draw) -> Item:
    """One leapfrog step."""
    theta, r = draw.integer("theta", -2, 2), draw.choice("momentum", [-2, -1, 1, 2])
    step = exact(draw.choice("step", [0.2, 0.4, 0.5, 1, 1.5]))
    moved, final = leapfrog.advance(theta, r, step=step)
    halfway = (moved - theta) / step
    mistakes = [Mistake("skips-last-half-step", [moved, halfway], "The momentum still needs its second half-step.")]
    if theta:  # from 0, an Euler step gives the same numbers as the slip above
        feedback = "That is a plain Euler step. Leapfrog uses the slope twice, at the old position and at the new."
        mistakes.append(Mistake("euler-for-leapfrog", [theta + step * r, r - step * theta], feedback))
    return Item(
        prompt=rf"""
            {sampler(draw)} The position changes at the rate $r$, and the momentum at the rate $-dU/d\theta$. {SCHEME}

            The particle is at $\theta = {theta}$ with $r = {r}$. What is $(\theta, r)$ after one leapfrog step of size
            ${num(step)}$?
        """,
        # Either value can cancel to nearly 0, where 1% is finer than three-figure working.
        answer=Vector([moved, final], rtol=0.01, atol=0.01, mistakes=mistakes),
        hints=[
            r"The slope of $U$ is $\theta$. A half-step takes half the step size, times the slope, from the momentum.",
            "Move the position with the halfway momentum. Then use the new position for the second half-step.",
        ],
        solution=rf"""
            The slope of $U$ is $\theta$, and half the step size is ${num(step / 2)}$. First the momentum takes a
            half-step:

            $${r} - {num(step / 2)} \times {bracket(theta)} = {num(halfway)}$$

            The position takes a full step with that momentum:

            $$\theta = {theta} + {num(step)} \times {bracket(halfway)} = {num(moved)}$$

            The second half-step uses the slope at the new position:

            $$r = {num(halfway)} - {num(step / 2)} \times {bracket(moved)} {equals(final)}$$
        """,
    )


@template("leapfrog-energy-ceiling", topic="leapfrog", difficulty=4)
def energy_ceiling(draw: Draw) -> Item:
    """The ceiling on a run's energy."""
    if draw.outcome(["finite", "finite", "finite", "infinite"]) == "finite":
        step = draw.decimal("step", 0.5, 1.9, 0.02)
    else:
        step = exact(draw.choice("step", [2, 2.1, 2.2, 2.5]))
    mistakes = [
        Mistake(
            "euler-for-leapfrog", 1 + step**2, "That is the growth in one plain Euler step, not leapfrog's ceiling."
        ),
        Mistake("forgets-to-square", 1 / (1 - step / 4), "The step size is squared in the conserved quantity."),
    ]
    if step > 2:
        feedback = "An energy ratio cannot be negative. Is the path still an ellipse?"
        mistakes.append(Mistake("formula-past-its-limit", 1 / (1 - step**2 / 4), feedback))
    return Item(
        prompt=rf"""
            {sampler(draw)} {CONSERVED}

            A run starts at $\theta = 0$ with $r = 1$, and uses $\varepsilon = {num(step)}$. What ceiling does the
            conserved quantity put on the ratio of $H$ to its starting value? Type `inf` if it puts none.
        """,
        answer=Number(leapfrog.energy_ceiling(step), rtol=0.02, mistakes=mistakes),
        hints=[
            "Find the conserved quantity's value at the start. What curve does that keep the path on?",
            r"The energy ratio is $\theta^2 + r^2$. How large can that be on the curve?",
        ],
        solution=f"""
            At the start the conserved quantity is $1$, and $H = 1/2$.

            {_ceiling_working(step)}
        """,
    )


@template("leapfrog-acceptance", topic="leapfrog", difficulty=1)
def acceptance(draw: Draw) -> Item:
    """The chance that a run is accepted."""
    start = draw.decimal("start", 0.5, 5, 0.5)
    change = exact(draw.choice("change", [-0.5, -0.2, 0.1, 0.25, 0.4, 0.5, 0.75, 1, 1.5, 2]))
    end = start + change
    draw.require(end > 0)
    chance = leapfrog.acceptance(start, end)
    mistakes = [
        Mistake("flips-sign", leapfrog.acceptance(end, start), "It is a rise in energy that is penalized, not a fall."),
        Mistake("final-energy-for-change", math.exp(-end), "What counts is the change in energy, not its final value."),
    ]
    if change < 0:
        mistakes.append(Mistake("probability-above-one", math.exp(-change), "A probability cannot be above 1."))
    lesson = (
        "A run that loses energy is always accepted."
        if change < 0
        else "Rejecting some runs corrects the small error that comes from moving in steps."
    )
    return Item(
        prompt=rf"""
            {sampler(draw)} The sampler aims for a density proportional to $e^{{-H}}$, and accepts or rejects the end of
            each leapfrog run by the Metropolis rule.

            One run starts with $H = {num(start)}$ and ends with $H = {num(end)}$. What is the probability that its end
            point is accepted?
        """,
        answer=Number(chance, mistakes=mistakes),
        hints=[
            "The Metropolis rule compares the density at the end with the density at the start.",
            r"Their ratio is $e^{-\Delta H}$, where $\Delta H$ is the final energy minus the first. Cap it at 1.",
        ],
        solution=rf"""
            The energy changes by ${num(end)} - {num(start)} = {num(change)}$, so the density at the end is
            $e^{{{num(-change)}}}$ times that at the start. The Metropolis rule caps this ratio at $1$:

            $$\min\left(1, e^{{{num(-change)}}}\right) {equals(chance)}$$

            {lesson}
        """,
    )


@template("leapfrog-equal-time", topic="leapfrog", difficulty=5)
def equal_time(draw: Draw) -> Item:
    """Two runs that cover the same time."""
    first, second = map(exact, draw.sample("step_sizes", [0.4, 0.5, 0.6, 0.75, 0.8, 1, 1.2, 1.5, 1.6, 1.8], 2))
    ratio = first / second
    count = draw.choice("steps", [n for n in range(6, 61) if n % ratio.denominator == 0])
    small, large = sorted([first, second])
    return Item(
        prompt=rf"""
            {sampler(draw)} {CONSERVED}

            Two runs start at $\theta = 0$ with $r = 1$. Run A takes ${count}$ steps of size ${num(first)}$. Run B takes
            steps of size ${num(second)}$. Each step moves time on by its size.
        """,
        parts=[
            Part(
                "steps",
                "How many steps does B need to cover the same total time as A?",
                Integer(
                    count * ratio,
                    mistakes=[Mistake("inverts-ratio", count / ratio, "The shorter the steps, the more it takes.")],
                ),
            ),
            Part(
                "ceiling",
                "In each run, the conserved quantity puts a ceiling on the ratio of $H$ to its starting value. What is "
                "the smaller of the two ceilings?",
                Number(
                    leapfrog.energy_ceiling(small),
                    mistakes=[
                        Mistake(
                            "fewer-steps-less-error",
                            leapfrog.energy_ceiling(large),
                            "That is the larger ceiling. It depends on the steps' size, not on how many there are.",
                        )
                    ],
                ),
            ),
        ],
        hints=[
            "Total time is the step size times the number of steps.",
            r"The path keeps to an ellipse, on which the energy ratio $\theta^2 + r^2$ is largest where $r = 0$.",
        ],
        solution=rf"""
            A covers a time of ${count} \times {num(first)} = {num(count * first)}$, so B needs
            ${num(count * first)} / {num(second)} = {num(count * ratio)}$ steps.

            The shorter step has the smaller ceiling. {_ceiling_working(small)}

            The other run's ceiling is ${num(leapfrog.energy_ceiling(large))}$. Shorter steps are more accurate, but you
            need more of them.
        """,
    )


@template("euler-energy-growth", topic="leapfrog")
def euler_growth(draw: Draw) -> Item:
    """The energy that plain Euler steps gain."""
    step, steps = exact(draw.choice("step", [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1])), draw.integer("steps", 4, 12)
    factor, ratio = leapfrog.euler_energy_ratio(step, 1), leapfrog.euler_energy_ratio(step, steps)
    return Item(
        prompt=rf"""
            {sampler(draw)} In place of leapfrog, a colleague takes plain Euler steps of size $\varepsilon$, which
            update both values at once:

            $$(\theta, r) \to (\theta + \varepsilon r,\ r - \varepsilon\theta)$$

            The run starts at $\theta = 0$ with $r = 1$. What is the ratio of $H$ to its starting value after ${steps}$
            steps of size ${num(step)}$?
        """,
        answer=Number(
            ratio,
            rtol=0.02,  # rounding adds up over repeated multiplications
            mistakes=[
                Mistake(
                    "adds-for-multiplies", 1 + steps * step**2, "Each step multiplies the energy, so gains compound."
                ),
                Mistake(
                    "radius-for-energy",
                    math.sqrt(ratio),
                    "That is the growth in the distance from $(0, 0)$. The energy grows by the square of that.",
                ),
                Mistake("ignores-step-count", factor, "That is the growth in a single step."),
            ],
        ),
        hints=[
            r"Expand $\theta^2 + r^2$ after one step. The cross terms cancel.",
            "Every step multiplies the energy by the same factor, wherever the particle is.",
        ],
        solution=rf"""
            In $(\theta + \varepsilon r)^2 + (r - \varepsilon\theta)^2$ the cross terms cancel, which leaves
            $(1 + \varepsilon^2)(\theta^2 + r^2)$. So every step multiplies the energy by
            $1 + {num(step)}^2 = {num(factor)}$, and ${steps}$ steps multiply it by

            $${num(factor)}^{{{steps}}} {equals(ratio)}$$

            The factor is above $1$ for any step size, so a long Euler run always spirals outwards.
        """,
    )
