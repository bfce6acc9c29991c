"""Predict whether a leapfrog run is stable."""

import math
from fractions import Fraction
from functools import cache
from itertools import product

from quizkit import Choice, Draw, Item, Mistake, Reveal, equals, num, template
from quizkit.numerics import leapfrog
from quizkit.numerics.exact import exact

from ._figures import phase_space, steps_taken
from ._shared import SCHEME, sampler

BOUNDED, GROWS = "It stays bounded", "It grows without bound"
REACH = 4  # of the figure, in radii of the exact orbit


def _fate(curvature: Fraction, step: Fraction) -> str:
    return GROWS if math.isinf(leapfrog.energy_ceiling(step, curvature=curvature)) else BOUNDED


@cache
def _runs(fate: str) -> list[tuple[Fraction, Fraction]]:
    """Curvatures and steps that are clearly on one side of the limit, and that a usual wrong rule misjudges."""
    pairs = product(
        map(exact, [0.25, 2.25, 4, 6.25, 9]), map(exact, [0.3, 0.5, 0.6, 0.8, 0.9, 1.2, 1.5, 1.8, 2.5, 3, 3.5, 4.5])
    )
    clear = [(c, step) for c, step in pairs if abs(c * step**2 - 4) > 0.5 and _fate(c, step) == fate]
    return [(c, step) for c, step in clear if {step < 2, c * step < 2} != {fate == BOUNDED}]


@template("leapfrog-stability", topic="leapfrog", kind="predict")
def stability(draw: Draw) -> Item:
    """Whether a long run stays stable."""
    curvature, step = draw.choice("curvature_and_step", _runs(draw.outcome([BOUNDED, GROWS])))
    key, limit = _fate(curvature, step), leapfrog.step_limit(curvature)
    reason = (
        f"The step ${num(step)}$ is {'below' if key == BOUNDED else 'above'} this potential's limit of "
        f"${num(limit, 3)}$."
    )
    consequence = {
        BOUNDED: "That is positive, so the path stays on an ellipse. The energy wobbles, but cannot run away.",
        GROWS: "That is negative, so the path follows a hyperbola outwards, overshooting further at every step.",
    }[key]
    path = leapfrog.path(step, 20, curvature=curvature)
    return Item(
        prompt=rf"""
            {sampler(draw, curvature)} {SCHEME}

            With $U = \theta^2/2$, steps below $2$ keep the energy bounded, and larger ones let it grow without bound.
            Multiplying $U$ by a number $c$ makes the particle swing back and forth $\sqrt{{c}}$ times as fast.

            Here, a run starts at $\theta = 0$ with $r = 1$, and takes leapfrog steps of size ${num(step)}$. What does
            the total energy do as the run goes on and on?
        """,
        figure=phase_space(
            "The exact path keeps its energy",
            [],
            float(curvature),
            (REACH / math.sqrt(curvature), REACH),
            "The exact path is a closed loop round the centre. Further out, the energy is higher.",
        ),
        answer=Choice(
            key,
            [BOUNDED, GROWS],
            mistakes=[
                Mistake(
                    "limit-ignores-curvature",
                    BOUNDED if step < 2 else GROWS,
                    "The limit of 2 holds only at $c = 1$. Faster swings need shorter steps, and slower ones allow "
                    "longer.",
                ),
                Mistake(
                    "gradient-descent-limit",
                    BOUNDED if step * curvature < 2 else GROWS,
                    r"The swings speed up by $\sqrt{c}$, so divide the limit by $\sqrt{c}$, not by $c$.",
                ),
            ],
        ),
        hints=[
            "If the particle swings twice as fast, a step must be half as long to follow it equally well.",
            r"With $U = c\,\theta^2/2$, leapfrog is stable for steps below $2/\sqrt{c}$.",
        ],
        solution=rf"""
            With $U = c\,\theta^2/2$, leapfrog steps of size $\varepsilon$ leave this quantity unchanged:

            $$r^2 + c \left(1 - \frac{{c\,\varepsilon^2}}{{4}}\right) \theta^2$$

            Here $c = {num(curvature)}$, and the bracket is

            $$1 - \frac{{{num(curvature)} \times {num(step)}^2}}{{4}} {equals(1 - curvature * step**2 / 4)}$$

            {consequence} The bracket changes sign at $\varepsilon = 2/\sqrt{{c}}$. {reason}
        """,
        reveal=Reveal(
            f"{key}: the steps {'keep to a loop' if key == BOUNDED else 'shoot off the figure'}. {reason}",
            illustration="leapfrog-curvature",
            # Euler's line always climbs, and would flatten the one that was asked about.
            settings={"step": step, "steps": 20, "curvature": curvature, "with_euler": False},
            marks=steps_taken(path[: 1 + (abs(path) < 100 * REACH).all(axis=1).sum()]),
        ),
    )
