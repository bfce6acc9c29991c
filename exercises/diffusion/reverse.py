"""Undo one forward step, given a network's estimate of the noise."""

import math

from quizkit import Draw, Item, Mistake, Number, Part, bracket, equals, num, template
from quizkit.numerics.exact import exact

from ._shared import process


@template("diffusion-reverse-step", topic="diffusion", difficulty=5)
def reverse_step(draw: Draw) -> Item:
    """One step back toward the data."""
    share, level = (
        exact(draw.choice("share", [0.2, 0.25, 0.36, 0.4, 0.64])),
        exact(draw.choice("level", [0.1, 0.15, 0.2, 0.25])),
    )
    x = draw.decimal("size", 0.6, 2.4, 0.2) * draw.choice("sign", [1, -1])
    noise = exact(draw.choice("noise", [-1.5, -1.2, -0.8, -0.5, 0.5, 0.8, 1.2, 1.5]))
    signal, own = x - math.sqrt(1 - share) * noise, math.sqrt(level / (1 - share)) * noise
    draw.require(abs(signal) > abs(x) / 2)  # or the two terms cancel, and their rounding shows

    def undone(step_noise: float) -> float:
        return (x - math.sqrt(level) * step_noise) / math.sqrt(1 - level)

    start, previous = signal / math.sqrt(share), undone(own)
    start_slips = [
        Mistake("omits-rescaling", signal, r"That is the shrunken signal. Divide it by $\sqrt{\bar\alpha}$."),
        Mistake("drops-the-root", (x - (1 - share) * noise) / share, "Both factors in the formula are square roots."),
    ]
    previous_slips = [
        Mistake(
            "total-noise-for-step",
            undone(float(noise)),
            r"That takes $\varepsilon$ as the noise of step $t$ alone, but it stands for all $t$ steps together.",
        ),
        Mistake(
            "omits-rescaling",
            previous * math.sqrt(1 - level),
            r"The step also shrank the value. Divide by $\sqrt{1 - \beta_t}$.",
        ),
        Mistake("flips-sign", undone(-own), "Going backward, subtract the noise."),
    ]
    return Item(
        prompt=rf"""
            {process(draw)} The first $t$ steps together amount to one jump, with one standard normal noise
            $\varepsilon$:

            $$x_t = \sqrt{{\bar\alpha}}\, x_0 + \sqrt{{1 - \bar\alpha}}\, \varepsilon$$

            Here $\bar\alpha = {num(share)}$ and $\beta_t = {num(level)}$. A trained network sees $x_t = {num(x)}$, and
            estimates that $\varepsilon = {num(noise)}$.
        """,
        parts=[
            Part(
                "start",
                "What estimate of the clean value $x_0$ does that give?",
                Number(start, rtol=0.02, mistakes=start_slips),
            ),
            Part(
                "previous",
                r"Given $\varepsilon$, the last step's own noise $\varepsilon_t$ has mean "
                r"$\varepsilon \sqrt{\beta_t / (1 - \bar\alpha)}$. "
                "Use that to undo step $t$. What is the mean of $x_{t-1}$?",
                Number(previous, rtol=0.015, mistakes=previous_slips),
            ),
        ],
        hints=[
            "Solve the jump's equation for $x_0$: subtract the noise term, and then divide.",
            r"Work out the mean of $\varepsilon_t$. Then solve the equation of step $t$ for $x_{t-1}$ in the same way.",
        ],
        solution=rf"""
            Solve the jump for $x_0$:

            $$\frac{{{num(x)} - \sqrt{{{num(1 - share)}}} \times {bracket(noise)}}}{{\sqrt{{{num(share)}}}}}
            {equals(start)}$$

            The last step's noise has mean ${num(noise)} \times \sqrt{{{num(level)} / {num(1 - share)}}} {equals(own)}$.
            Solve step $t$ for $x_{{t-1}}$:

            $$\frac{{{num(x)} - \sqrt{{{num(level)}}} \times {bracket(own)}}}{{\sqrt{{{num(1 - level)}}}}}
            {equals(previous)}$$

            The estimate of $x_0$ is only an average over many possible clean values. So a sampler takes just this one
            step back, adds a little fresh noise, and asks the network again.
        """,
    )
