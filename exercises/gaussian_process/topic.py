"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Band, Figure, Line, Points, topic
from quizkit.numerics import gaussian_process

from ._shared import KERNEL

X, Y, AT = [1, 2, 4.5, 6, 8.5], [-0.6, 0.7, 1.1, -0.8, 0.3], np.linspace(0, 10, 61)
MEAN, SD = gaussian_process.posterior(X, Y, AT, length_scale=1.2, noise_variance=0.01)
PICTURE = Figure(
    "A best guess and a band, from five points",
    [
        Band(AT, MEAN - 2 * SD, MEAN + 2 * SD, label="Mean ± 2 sd"),
        Line(AT, MEAN, label="Mean ± 2 sd"),
        Points(X, Y, label="Observations"),
    ],
    x_label="Input",
    y_label="Output",
    description="A smooth curve passes through five points, inside a band that swells between them.",
)

topic(
    "gaussian-process",
    title="Gaussian processes",
    order=4,
    unit="From prior to posterior",
    question="How sure can you be of a curve between a few observations, and far from them?",
    primer="""
        A **Gaussian process (GP)** is a prior over whole curves. It says that nearby inputs have similar outputs. The
        **kernel** (or **covariance function**) says how similar, and its **length-scale** is roughly how far you must
        move before the curve can change much.

        Once you have seen some points, the GP gives two things at every input: a **posterior mean**, which is its best
        guess, and a **standard deviation (sd)**, which is how unsure it is. Pictures show these as a line with a band
        around it.
    """,
    picture=PICTURE,
    summary="""
        - Near the data the band is narrow. Far away, the mean and the band both return to the prior's.
        - With a fixed kernel, the band's width depends on *where* you measured, and not on the values that you got.
        - A longer length-scale lets each point speak for a wider stretch. More noise makes each point count for less.
    """,
    equations=[
        KERNEL.strip("$"),
        r"\mu(x) = \mathbf{k}^\top (K + \sigma^2 I)^{-1} \mathbf{y}",
        r"s(x)^2 = 1 - \mathbf{k}^\top (K + \sigma^2 I)^{-1} \mathbf{k}",
    ],
    symbols={
        "k(x, x')": "the kernel: the prior covariance of the curve's values at two inputs",
        r"\ell": "the length-scale, the distance over which the curve's values stay alike",
        r"\sigma^2": "the variance of the noise in an observation",
        r"\mathbf{y}": "the observed responses",
        "K, I": "the kernel values among the observed inputs, and the identity matrix",
        r"\mathbf{k}": "the kernel values between $x$ and each observed input",
        r"\mu(x), s(x)": "the posterior mean and standard deviation of the curve at $x$",
    },
    holds=r"""
        The formulas are exact for normal noise, a prior of mean 0 and variance 1, and a kernel fixed in advance. The
        band is for the curve itself: for a new observation, add $\sigma^2$ to $s(x)^2$. Its width depends on where you
        looked and never on the responses, so a badly chosen length-scale can give a narrow band round a wrong curve.
        With noisy observations the band need not be narrowest at them.
    """,
    matters="""
        A language model can sound as sure on an unfamiliar input as on a familiar one. A Gaussian process shows the
        behaviour to aim for: far from its data it returns to the prior, and says how little it knows.
    """,
)
