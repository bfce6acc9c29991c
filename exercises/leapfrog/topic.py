"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Figure, Line, Points, topic
from quizkit.numerics import leapfrog

TURN = np.linspace(0, 2 * np.pi, 41)
POSITION, MOMENTUM = leapfrog.path(0.7, 8).T
PICTURE = Figure(
    "A ball in a bowl: the exact motion, and eight steps",
    [
        Line(POSITION, MOMENTUM, label="Leapfrog"),
        Points(POSITION, MOMENTUM, label="Leapfrog"),
        Line(np.sin(TURN), np.cos(TURN), label="Exact motion"),
    ],
    x_label="Position",
    y_label="Momentum",
    x_range=(-2, 2),
    y_range=(-1.1, 1.1),
    description="The exact motion is a closed loop. Eight leapfrog steps go round it, staying close.",
)

topic(
    "leapfrog",
    title="Leapfrog steps",
    order=14,
    unit="When you cannot try everything",
    question="How large a step can a sampler take before its energy runs away?",
    primer=r"""
        When a posterior has no formula, you can draw samples from it. **Hamiltonian Monte Carlo (HMC)** does so by
        rolling an imaginary ball over a landscape whose valleys are the likely values. The ball has a **position**
        $\theta$ and a **momentum** $r$. Its **energy** is its height $U(\theta)$ plus $r^2 / 2$, and exact motion keeps
        that constant.

        A computer must move in steps, of size $\varepsilon$. **Euler's method** updates both numbers at once. The
        **leapfrog** method takes half a step of momentum, a whole step of position, and another half of momentum. The
        more energy a run gains, the less likely its end is to be **accepted** as a sample.
    """,
    picture=PICTURE,
    summary=r"""
        - In a bowl of curvature $c$, leapfrog's energy stays bounded for any step below $2 / \sqrt{c}$. From that size
          on, it runs away.
        - Euler's energy grows at every step, however small the step is.
        - A run that gains energy $\Delta H$ is accepted with probability $e^{-\Delta H}$. One that loses energy is
          always accepted.
    """,
    equations=[
        r"r_{1/2} = r - \tfrac{\varepsilon}{2}\, U'(\theta)",
        r"\theta_1 = \theta + \varepsilon\, r_{1/2}",
        r"r_1 = r_{1/2} - \tfrac{\varepsilon}{2}\, U'(\theta_1)",
        r"H = U(\theta) + r^2/2",
        r"P(\text{accept}) = \min\left(1, e^{-\Delta H}\right)",
    ],
    symbols={
        r"\theta, r": "the position, which is the parameter being sampled, and its momentum; the mass is 1",
        r"\theta_1, r_1": "the same after one step; $r_{1/2}$ is the momentum halfway",
        r"\varepsilon": "the step size",
        "U, U'": "the potential energy, which is the negative log posterior, and its slope",
        r"H, \Delta H": "the total energy, and how much it changes from the start of a run to the end",
    },
    holds=r"""
        In a bowl-shaped potential $U = c\,\theta^2/2$, whose curvature is $c$, the energy stays bounded for every step
        below $2/\sqrt{c}$. A step of exactly that size is already unstable. From $\theta = 0$, the energy never exceeds
        $1/(1 - c\,\varepsilon^2/4)$ times its starting value. That ceiling rises with the step size. One run need not
        reach it, so a larger step can happen to give a lower peak or a higher chance of acceptance. In a landscape of
        another shape, the most sharply curved place on the path is a guide to the limit.
    """,
    matters="""
        A network's learning rate has the same kind of limit. If the loss is a bowl of curvature $c$, gradient descent
        settles only at rates below $2/c$. A training run that reaches a sharper region can blow up at a rate that was
        safe.
    """,
)
