"""The topic's place in the course, and what students read about it."""

from collections.abc import Iterator

import numpy as np

from quizkit import Figure, Line, topic

from ._shared import STEP

STEPS, LEVEL = 30, 0.06


def _paths() -> Iterator[Line]:
    chance = np.random.default_rng(3)
    for start in (3.0, -3.0) * 3:
        values = [start]
        for noise in chance.normal(0, LEVEL**0.5, STEPS):
            values.append((1 - LEVEL) ** 0.5 * values[-1] + noise)
        yield Line(range(STEPS + 1), values, label=f"Starts at {start:g}".replace("-", "−"))


PICTURE = Figure(
    "Six simulated values, noised step by step",
    list(_paths()),
    x_label="Step",
    y_label="Value",
    description="Three paths start at 3 and three at minus 3. They wander, and drift toward each other.",
)

topic(
    "diffusion",
    title="The diffusion forward process",
    order=16,
    unit="The ideas behind deep learning",
    question="How much of the data is left after many small doses of noise?",
    primer=r"""
        A **diffusion model** learns to make data by undoing noise. First, the **forward process** spoils real data in
        small steps. Step $t$ multiplies the value by $\sqrt{1 - \beta_t}$, and adds normal noise of variance $\beta_t$.
        The list of levels $\beta_t$ is the **noise schedule**.

        Multiply the terms $1 - \beta_t$ of all the steps so far, and you get $\bar\alpha_t$ ("alpha bar"), which tracks
        how much of the data is left. A network is then trained for the **reverse process**, which removes the noise one
        step at a time.
    """,
    picture=PICTURE,
    summary=r"""
        - After $t$ steps, the starting value has been multiplied by $\sqrt{\bar\alpha_t}$, and the noise has variance
          $1 - \bar\alpha_t$.
        - So you can jump straight to any step, without simulating those before it.
        - Any data drift toward a standard normal. They get there only when $\bar\alpha_t$ is near 0.
    """,
    equations=[
        STEP,
        r"\bar\alpha_t = (1 - \beta_1) \cdots (1 - \beta_t)",
        r"x_t \mid x_0 \sim N\left(\sqrt{\bar\alpha_t}\, x_0,\ 1 - \bar\alpha_t\right)",
    ],
    symbols={
        "x_0, x_t": "a data value, and what it has become after $t$ steps",
        r"\beta_t": "the noise level of step $t$, between 0 and 1",
        r"\varepsilon_t": "fresh standard normal noise",
        r"\bar\alpha_t": "the share of the data's variance that survives $t$ steps",
        "N(m, v)": "the normal distribution with mean $m$ and variance $v$",
    },
    holds=r"""
        The jump from $x_0$ to $x_t$ is exact when each step's noise is normal and independent. The process ends in pure
        noise only if $\bar\alpha_t$ comes near 0: ten steps at level 0.01 still multiply the signal by 0.951. The
        model's evidence is still too hard to compute. Training uses a lower bound on it, which has one simple term for
        each step.
    """,
    matters="""
        Diffusion models of images, sound and text learn to undo this process. Since any step can be reached in one
        jump, training can pick a step at random, add that much noise to an example, and ask the network for the total
        noise added since $x_0$.
    """,
)
