"""Sketch how leapfrog's error in the energy goes on, from its first few steps."""

import math

import numpy as np

from quizkit import Curve, Draw, Feature, Figure, Item, Line, Mistake, Reveal, Rule, num, template
from quizkit.numerics import leapfrog

LAST = 30
STEPS = np.arange(LAST + 1)


@template("leapfrog-sketch-energy", topic="leapfrog", kind="predict")
def sketch_energy(draw: Draw) -> Item:
    """Sketch leapfrog's energy."""
    step, speed = draw.choice("step", [0.16, 0.18, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5]), draw.integer("speed", 3, 14)
    energy = speed**2 / 2
    gained = leapfrog.energy(leapfrog.path(step, LAST, start=(0, speed))) - energy
    euler = [energy * float(leapfrog.euler_energy_ratio(step, count) - 1) for count in range(3)]
    swing = math.pi / math.acos(1 - step**2 / 2)  # steps from one pass through the bottom to the next
    passes = np.arange(swing, LAST, swing)
    known, peak = round(swing / 3), gained.max()
    shown = gained[np.minimum(STEPS, known)]
    return Item(
        prompt=f"""
            A ball rolls to and fro in a bowl, with no friction, so its true energy never changes. You simulate it in
            time steps of {num(step)}, starting at the bottom with speed {speed}. Samplers such as Hamiltonian Monte
            Carlo do just this.

            The simplest method, **Euler's**, gains energy at every step. A **leapfrog** step is symmetric: run it
            backwards, and it undoes itself exactly. Its first {known} steps gain a little energy too, as the ball
            climbs. Sketch how leapfrog's line goes on.
        """,
        figure=Figure(
            "The error in the energy",
            [
                Line(STEPS[: known + 1], gained[: known + 1], label="Leapfrog"),
                Line(STEPS[:3], euler, label="Euler"),
                *(Rule(x=at, label="Ball at the bottom") for at in passes),
            ],
            x_label="Step",
            y_label="Energy gained",
            x_range=(0, LAST),
            y_range=(-gained[known], 4 * gained[known]),
            description=f"Euler's line leaves the figure at once. Leapfrog's climbs from 0 to {gained[known]:.2g} by "
            f"step {known}. The ball passes the bottom near steps {', '.join(f'{at:.0f}' for at in passes)}.",
        ),
        answer=Curve(
            STEPS,
            gained,
            given=known + 1,
            features=[
                Feature("highest", below=1.5 * peak, weight=2),
                Feature("height", at=round(swing), within=0.3 * peak),
                Feature("height", at=round(1.5 * swing), within=0.5 * peak),
            ],
            mistakes=[
                Mistake(
                    "leapfrog-drifts",
                    shown + pace * gained[known] * np.maximum(STEPS - known, 0) / known,
                    "Leapfrog's errors do not pile up. It gives back on the way down what it gained on the way up.",
                )
                for pace in (1, 0.6, 0.4, 0.25, 0.15)
                if gained[known] * (1 + pace * (LAST - known) / known) > 1.5 * peak
            ]
            + [Mistake("error-never-returns", shown, "The error comes back to 0 whenever the ball passes the bottom.")],
        ),
        hints=[
            "The way down the bowl is the way up, run backwards. What does that do to the energy gained on the way up?",
            "The error depends only on how far the ball is from the bottom.",
        ],
        solution=rf"""
            The way down mirrors the way up, so leapfrog undoes its own error on every swing. With steps of size
            $\varepsilon$, the energy gained at a distance $\theta$ from the bottom is exactly
            $\varepsilon^2 \theta^2 / 8$. Here that is at most ${num(peak, 2)}$, out of an energy of ${num(energy)}$.

            This holds for every step size below 2 in this bowl. With larger steps, leapfrog's energy runs away too.
        """,
        reveal=Reveal(
            "Leapfrog's error rises and falls, but never builds up. It is back near 0 each time the ball passes the "
            "bottom.",
            marks=[Line(STEPS, gained, label="Leapfrog")],
            settings={"step": step, "steps": LAST},
            before=["Exact orbit", "Start", "Plain Euler"],
        ),
    )
