"""A two-humped distribution that forward noising turns into a standard normal."""

import math

import numpy as np

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Slider, equals, illustration, num
from quizkit.numerics import diffusion, normal
from quizkit.numerics.exact import exact

from ._figures import DATA_VARIANCE, HUMP, HUMP_VARIANCE, densities, noised

LEVEL = Slider("level", "Noise level β", 0.01, 0.5, default=0.05, step=0.01)
MOST_STEPS, FEW_STEPS = 100, 20


def _densities(variance: float, level: float, steps: int) -> Figure:
    after = noised(variance, level, steps, f"After step {steps}")
    x, heights = np.array(after.x), np.array(after.y)
    shape = "still has two humps" if heights[len(x) // 2] < 0.99 * heights.max() else "has merged into one hump"
    return densities(
        "The data under noising",
        [noised(variance, level, 0, "Data"), after, Line(x, normal.density(x), label="Pure noise, N(0, 1)")],
        f"The data have two humps. After step {steps} the distribution {shape}.",
    )


@illustration(
    "diffusion",
    setup=rf"""
        The data are an equal mixture of two normals, with means $\pm {HUMP}$ and variance ${HUMP_VARIANCE}$ each.
        Every step has the same noise level.
    """,
    controls=[Slider("steps", "Steps", 0, MOST_STEPS, default=10), LEVEL],
)
def two_humps(steps: int, level: float) -> Scene:
    counts = range(MOST_STEPS + 1)
    signals, noises = zip(*(diffusion.forward(1, 0, [level] * t) for t in counts), strict=True)
    signal, noise = signals[steps], noises[steps]
    share, (_, variance) = 1 - noise, diffusion.forward(0, DATA_VARIANCE, [level] * steps)
    by_step = Figure(
        "Signal and noise by step",
        [
            Line(counts, signals, label="Signal factor"),
            Line(counts, [math.sqrt(each) for each in noises], label="Noise sd"),
            Rule(x=steps),
        ],
        x_label="Step",
        y_label="Scale",
        y_range=(0, 1.05),
        description=f"At step {steps} the signal factor is {signal:.3f} and the noise sd is {math.sqrt(noise):.3f}.",
    )
    return Scene(
        readouts=[
            Readout("signal", "Signal factor", signal),
            Readout("noise_sd", "Noise sd", math.sqrt(noise)),
            Readout("noise_variance", "Noise variance", float(noise)),
            Readout("variance", "Variance across the data", float(variance)),
        ],
        figures=[_densities(DATA_VARIANCE, level, steps), by_step],
        summary=f"""
            After step {steps}, a value is ${num(signal, 3)}$ times its original, plus noise with standard deviation
            ${num(math.sqrt(noise), 3)}$. The squares of those two numbers always add up to $1$.
        """,
        calculation=rf"""
            Each step keeps the same share of the variance that it is given:

            $$\bar\alpha = (1 - {num(level)})^{{{steps}}} {equals(share)}$$

            The signal's factor is $\sqrt{{\bar\alpha}} {equals(signal)}$, and the noise variance is
            $1 - \bar\alpha {equals(noise)}$. The data start with variance
            ${HUMP}^2 + {HUMP_VARIANCE} = {DATA_VARIANCE}$, which becomes

            $${DATA_VARIANCE}\,\bar\alpha + (1 - \bar\alpha) {equals(variance)}$$
        """,
    )


@illustration(
    "diffusion-variance",
    setup="Two-humped data with a chosen variance. Every step has the same noise level.",
    controls=[
        Slider("variance", "Variance of the data", 0.25, 4, default=4, step=0.05),
        LEVEL,
        Slider("steps", "Steps", 1, FEW_STEPS, default=1),
    ],
)
def drifting_variance(variance: float, level: float, steps: int) -> Scene:
    counts = range(FEW_STEPS + 1)
    variances = [diffusion.forward(0, variance, [level] * t)[1] for t in counts]
    after, share = variances[steps], diffusion.signal_share([level] * steps)
    drift = Figure(
        "The variance by step",
        [
            Line(counts, variances, label="Variance"),
            Rule(y=1, label="Pure noise"),
            Points([0], [variance], label="Before", highlight=True),
            Points([steps], [after], label=f"After step {steps}", highlight=True),
        ],
        x_label="Step",
        y_label="Variance across the data",
        y_range=(0, 1.1 * max(variance, 1)),
        description=f"The variance starts at {num(variance)} and is {num(after)} after step {steps}.",
    )
    motion = "stays at" if after == exact(variance) else "rises towards" if after > variance else "falls towards"
    return Scene(
        readouts=[Readout("before", "Variance before", variance), Readout("after", "Variance after", after)],
        figures=[drift, _densities(variance, level, steps)],
        summary=f"The variance {motion} $1$, the variance of pure noise.",
        calculation=rf"""
            The share $(1 - {num(level)})^{{{steps}}} {equals(share)}$ of the data's variance survives, and noise of
            variance $1$ supplies the remaining share:

            $${num(share)} \times {num(variance)} + {num(1 - share)} {equals(after)}$$
        """,
    )
