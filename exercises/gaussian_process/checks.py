"""Compute a Gaussian process's mean and standard deviation, near one observation and far from all."""

import math

from quizkit import Draw, Item, Mistake, Number, Part, bracket, equals, num, table, template
from quizkit.numerics import gaussian_process
from quizkit.numerics.exact import exact

from ._shared import CURVES, changed_fit, model

VARIANCE_FOR_SD = "That is the variance. Take its square root."


@template("gp-one-point-mean", topic="gaussian-process")
def one_point_mean(draw: Draw) -> Item:
    """The posterior mean near one observation."""
    x, distance = draw.decimal("x", 0.1, 0.5, 0.1), draw.decimal("distance", 0.1, 0.4, 0.1)
    length = exact(draw.choice("length_scale", [0.2, 0.3, 0.5]))
    noise, y = exact(draw.choice("noise_variance", [0.1, 0.25, 0.5])), draw.choice("y", [-2, -1, 1, 2, 3])
    k = float(gaussian_process.rbf(float(distance), length_scale=float(length)))
    (mean,), _ = changed_fit([x], [y], x + distance, length, noise)
    return Item(
        prompt=f"""
            {model(draw, length, noise)} Your only observation is the response ${y}$ at $x = {num(x)}$.

            What is the posterior mean of the curve at $x = {num(x + distance)}$?
        """,
        answer=Number(
            mean,
            mistakes=[
                Mistake("drops-half", mean * k, r"The kernel divides the squared distance by $2\ell^2$, not $\ell^2$."),
                Mistake("ignores-noise", y * k, "That trusts the observation fully. Its variance includes the noise."),
            ],
        ),
        hints=[
            "Start with the kernel value between the observed input and the new one.",
            "The response gets a weight: that kernel value, divided by the observation's variance, 1 plus the noise.",
        ],
        solution=rf"""
            The two inputs are ${num(distance)}$ apart, so the curve's values there have covariance

            $$k = \exp\left(-\frac{{{num(distance)}^2}}{{2 \times {num(length)}^2}}\right) {equals(k)}$$

            The observation's variance is the prior's $1$ plus the noise. The response is weighted by covariance over
            variance:

            $$\frac{{{num(k)}}}{{1 + {num(noise)}}} \times {bracket(y)} \approx {num(mean)}$$

            Both the distance and the noise pull the estimate from ${y}$ towards the prior mean, $0$.
        """,
    )


@template("gp-one-point-sd", topic="gaussian-process")
def one_point_sd(draw: Draw) -> Item:
    """The uncertainty near one observation."""
    k = draw.decimal("kernel", 0.5, 0.95, 0.05)
    noise = exact(draw.choice("noise_variance", [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5]))
    sd = gaussian_process.one_point_sd(k, noise_variance=noise)
    return Item(
        prompt=f"""
            You model {draw.story(CURVES)} with a Gaussian process whose prior variance is $1$ at every input. You have
            one observation, with normal noise of variance ${num(noise)}$. The kernel value (the prior covariance)
            between its input and a new input is ${num(k)}$.

            What is the posterior standard deviation of the curve itself at the new input?
        """,
        answer=Number(
            sd,
            mistakes=[
                Mistake("variance-for-sd", sd**2, VARIANCE_FOR_SD),
                Mistake(
                    "adds-observation-noise",
                    math.sqrt(sd**2 + noise),
                    "That is the spread of a new noisy observation. The curve itself has no noise.",
                ),
                Mistake(
                    "forgets-to-square",
                    math.sqrt(1 - k / (1 + noise)),
                    "Square the kernel value before you divide it by the observation's variance.",
                ),
            ],
        ),
        hints=[
            "Start from the prior variance, and subtract what the observation explains.",
            "It explains the squared kernel value divided by its own variance, which is 1 plus the noise variance.",
        ],
        solution=rf"""
            The observation's variance is $1 + {num(noise)} = {num(1 + noise)}$. Seeing it removes the squared
            covariance, divided by that variance, from the prior variance:

            $$s^2 = 1 - \frac{{{num(k)}^2}}{{{num(1 + noise)}}} {equals(sd**2)}$$

            The standard deviation is the root, $s {equals(sd)}$. The observed response was never needed.
        """,
    )


@template("gp-far-from-data", topic="gaussian-process", difficulty=2)
def far_from_data(draw: Draw) -> Item:
    """The posterior far from every observation."""
    # The prompt has to state the prior, so it gives it in a form that takes a step to read.
    low, amplitude = draw.integer("low", 30, 60), draw.integer("amplitude", 3, 9)
    centre, high = low + 2 * amplitude, low + 4 * amplitude
    x = [1, 2, 3]
    y = [centre + offset for offset in draw.sample("offsets", [-6, -5, -4, -3, 3, 4, 5, 6], len(x))]
    length, at = draw.decimal("length_scale", 0.5, 1.5, 0.5), draw.integer("at", 15, 24)
    fit = gaussian_process.posterior(x, y, at, length_scale=float(length), amplitude=amplitude, prior_mean=centre)
    mean, sd = (round(float(each[0]), 9) for each in fit)
    counted = draw.story(["retrieved passages", "examples in the prompt"])
    lengths = (at - x[-1]) / length
    mean_slips = [
        Mistake("keeps-nearest-response", y[-1], "An observation's pull fades with distance. What is left then?"),
        Mistake(
            "averages-the-data", sum(y) / len(y), "That is the data's average. Do the data say anything so far away?"
        ),
    ]
    return Item(
        prompt=rf"""
            You model a benchmark score against the number $x$ of {counted}
            with a Gaussian process. Before any data, a band of two standard deviations either side of the mean runs
            from ${low}$ to ${high}$ at every $x$. Two values of the curve a distance $d$ apart have prior correlation
            $\exp(-d^2 / (2\ell^2))$, with length-scale $\ell = {num(length)}$. You then observe, without noise:

            {table(["$x$", "Score"], zip(x, y, strict=True))}

            Describe the posterior of the curve at $x = {at}$.
        """,
        parts=[
            Part("mean", "What is its mean?", Number(mean, atol=0.1, mistakes=mean_slips)),
            Part(
                "sd",
                "What is its standard deviation?",
                Number(
                    sd,
                    mistakes=[
                        Mistake("variance-for-sd", amplitude**2, VARIANCE_FOR_SD),
                        Mistake("certain-far-from-data", 0, "Noise-free data pin the curve down only where they are."),
                        Mistake(
                            "half-width-for-sd", 2 * amplitude, "The band reaches two standard deviations each way."
                        ),
                    ],
                ),
            ),
        ],
        hints=[
            "How many length-scales is it to the nearest observation, and what is the correlation at that distance?",
            "Data that are uncorrelated with a value say nothing about it. Read the prior off its band.",
        ],
        solution=rf"""
            The nearest observation is at a distance of ${at - x[-1]}$, which is ${num(lengths, 3)}$ length-scales. Its
            correlation with the curve at $x = {at}$ is about $e^{{-{num(lengths**2 / 2, 3)}}}$, and the others'
            are smaller still. So the data change nothing there, and the posterior is the prior.

            The prior's mean is the middle of its band, and the band is four standard deviations wide:

            $$\text{{mean}} = \frac{{{low} + {high}}}{{2}} = {num(mean)}$$

            $$\text{{sd}} = \frac{{{high} - {low}}}{{4}} = {num(sd)}$$
        """,
    )
