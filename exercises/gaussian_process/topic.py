"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Figure, Line, topic

from ._shared import KERNEL

AT = np.linspace(0, 10, 101)


def _prior_curve(length_scale: float, seed: int) -> np.ndarray:
    """A sum of bumps with random heights, which is a curve from the prior with the RBF kernel."""
    bumps = np.exp(-(((AT[:, None] - np.linspace(-5, 15, 101)) / length_scale) ** 2))
    heights = np.random.RandomState(seed).standard_normal(101)  # the one generator that NumPy keeps the same
    return np.asarray(bumps @ heights / np.linalg.norm(bumps, axis=1))


# It shows no data, since what data do to the band is the topic's first prediction.
PICTURE = Figure(
    "Two curves from the prior, before any data",
    [
        Line(AT, _prior_curve(2.5, seed=3), label="Long length-scale"),
        Line(AT, _prior_curve(0.5, seed=1), label="Short length-scale"),
    ],
    x_label="Input",
    y_label="Output",
    description="Two smooth curves wander around 0. The one with the long length-scale turns slowly, and the one with "
    "the short length-scale turns often.",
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
        guess, and a **standard deviation (sd)**, which is how unsure it is. The exercises show these as a line with a
        band around it.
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
