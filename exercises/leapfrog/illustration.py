"""Leapfrog and Euler steps in a quadratic well, and the step size at which leapfrog fails too."""

import math

import numpy as np
from numpy.typing import NDArray

from quizkit import Figure, Line, Readout, Scene, Slider, equals, illustration, num
from quizkit.numerics import leapfrog

from ._figures import phase_space, steps_taken

START = r"It starts at $\theta = 0$ with momentum $1$. The energy readouts are ratios to the starting energy."
STEPS = Slider("steps", "Number of steps", 1, 40, default=20)
WIDEST_VIEW = 7  # in radii of the exact orbit


def _orbit(states: NDArray[np.float64], ratios: NDArray[np.float64], curvature: float) -> Figure:
    radius = 1 / math.sqrt(curvature)
    # A diverging path would shrink the orbit to a dot, so it is drawn only until it has clearly left.
    outside = np.flatnonzero(ratios > WIDEST_VIEW**2)
    last = int(outside[0]) if len(outside) else len(states) - 1
    theta, momentum = states[: last + 1].T
    across, up = 1.15 * max(radius, np.abs(theta).max()), 1.15 * max(1, np.abs(momentum).max())
    return phase_space(
        "The path in phase space" + (f", to step {last}" if last < len(states) - 1 else ""),
        steps_taken(states[: last + 1]),
        curvature,
        (1.5 * across, up),
        f"By step {last} the position has reached {np.abs(theta).max():.3g} from the centre. "
        f"The exact orbit never goes beyond {radius:.3g}.",
    )


def _first_step(step: float, curvature: float) -> str:
    theta, momentum = leapfrog.advance(0, 1, step=step, curvature=curvature)
    return rf"""
At $\theta = 0$ the slope is $0$, so the first half-step leaves $r = 1$. The position moves to
$\theta_1 = {num(theta)}$, where the slope is ${num(curvature * theta)}$:

$$r_1 = 1 - \frac{{{num(step)}}}{{2}} \times {num(curvature * theta)} {equals(momentum)}$$"""


@illustration(
    "leapfrog",
    setup=rf"A unit mass moves in the potential $U = \theta^2/2$. {START}",
    controls=[Slider("step", "Step size", 0.1, 2.1, default=1, step=0.05), STEPS],
)
@illustration(
    "leapfrog-curvature",
    setup=rf"A unit mass moves in the potential $U = c\,\theta^2/2$. {START}",
    controls=[
        Slider("step", "Step size", 0.1, 4.5, default=0.8, step=0.1),
        STEPS,
        Slider("curvature", "Curvature c", 0.25, 9, default=4, step=0.25),
    ],
)
def trajectory(step: float, steps: int, curvature: float = 1, with_euler: bool = True) -> Scene:
    states = leapfrog.path(step, steps, curvature=curvature)
    energies = leapfrog.energy(states, curvature=curvature)
    ratios, counts = energies / energies[0], range(steps + 1)
    euler = [float(leapfrog.euler_energy_ratio(step, count, curvature=curvature)) for count in counts]
    ceiling, limit = leapfrog.energy_ceiling(step, curvature=curvature), leapfrog.step_limit(curvature)
    acceptance = leapfrog.acceptance(energies[0], energies[-1])
    lines = {"Leapfrog": ratios.tolist(), "Plain Euler": euler} if with_euler else {"Leapfrog": ratios.tolist()}
    growth = Figure(
        "Energy, step by step",
        [Line(counts, values, label=name) for name, values in lines.items()],
        x_label="Step",
        y_label="Energy ÷ starting energy",
        y_range=(0.5, 2 * max(map(max, lines.values()))),
        log_y=True,
        description=" ".join(
            f"{name} reaches {max(values):.4g} times the starting energy." for name, values in lines.items()
        ),
    )
    if math.isinf(ceiling):
        verdict = f"is not below the limit of ${num(limit)}$, so leapfrog's energy grows without bound"
    else:
        verdict = f"is below the limit of ${num(limit)}$, so leapfrog's energy ratio never passes ${num(ceiling)}$"
    return Scene(
        readouts=[
            Readout("peak_energy", "Leapfrog's peak energy", ratios.max()),
            Readout("acceptance", "Acceptance probability", acceptance),
            Readout("euler_energy", "Euler's final energy", euler[-1]),
            Readout("step_limit", "Step limit", limit),
        ],
        figures=[_orbit(states, ratios, curvature), growth],
        summary=f"A step of ${num(step)}$ {verdict}. Plain Euler steps gain energy at any step size.",
        calculation=rf"""
            {_first_step(step, curvature)}

            The energy $H$ starts at $0.5$, is ${num(energies[1])}$ after that step, and ends the run at
            ${num(energies[-1])}$. The change is $\Delta H {equals(energies[-1] - energies[0])}$, so the end point is
            accepted with probability

            $$\min\left(1, e^{{-\Delta H}}\right) \approx {num(acceptance)}$$

            A plain Euler step multiplies the energy by the same factor every time:

            $$(1 + {num(curvature * step**2)})^{{{steps}}} {equals(euler[-1])}$$
        """,
    )
