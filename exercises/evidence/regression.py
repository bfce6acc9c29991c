"""The evidence of a regression as fit less complexity, and the degree that it chooses."""

import math
from fractions import Fraction

import numpy as np

from quizkit import Choice, Draw, Figure, Item, Mistake, Number, Part, Points, bracket, equals, num, table, template
from quizkit.numerics import evidence, ridge
from quizkit.numerics.exact import exact

DEGREES = {degree: f"Degree {degree}" for degree in range(1, 5)}
X, NOISE = np.linspace(-1.5, 1.5, 13), 0.25


def _simulated(seed: int, degree: int) -> tuple[list[float], dict[int, tuple[Fraction, Fraction]]]:
    """Responses from a polynomial of this degree, and every degree's fit and complexity as they are printed."""
    random = np.random.default_rng(seed)
    curve = np.polyval([random.choice([-1, 1]), *random.normal(0, 0.7, degree)], X)
    y = (curve + random.normal(0, NOISE**0.5, len(X))).round(1)
    splits = {
        each: evidence.split(np.vander(X, each + 1), y, noise_variance=NOISE, prior_variance=1) for each in DEGREES
    }
    return y.tolist(), {each: (exact(round(fit, 1)), exact(round(cost, 1))) for each, (fit, cost) in splits.items()}


@template("evidence-choose-degree", topic="evidence", difficulty=3)
def choose_degree(draw: Draw) -> Item:
    """Choosing a degree by its evidence."""
    best, highest = draw.outcome([1, 2, 3]), max(DEGREES)
    y, splits = _simulated(draw.integer("simulation", 0, 10**6), best)
    scores = {degree: fit - cost for degree, (fit, cost) in splits.items()}
    draw.require(all(score < scores[best] - 0.25 for degree, score in scores.items() if degree != best))
    draw.require(all((splits[degree][0] > splits[best][0]) == (degree > best) for degree in DEGREES))
    lead = scores[best] - scores[highest]
    degree_slips = [
        Mistake(
            "best-training-fit",
            option,
            "That fits a little better than the best degree, but not by enough to pay for its complexity.",
        )
        if degree > best
        else Mistake(
            "simplest-always-wins",
            option,
            "That is simpler than the best degree, but it loses more in fit than it saves.",
        )
        for degree, option in DEGREES.items()
    ]
    factor_slips = [
        Mistake("log-for-ratio", lead, "That is the difference of the logs. Raise $e$ to that power."),
        Mistake(
            "ratio-of-logs",
            scores[highest] / scores[best],
            "Do not divide the logs. Subtract them, and raise $e$ to the result.",
        ),
    ]
    return Item(
        prompt=f"""
            You fit polynomials of four degrees to the simulated points in the figure, with a normal prior on each
            coefficient. Each model's log evidence is its **fit** minus its **complexity**. The fit is the log
            likelihood of its most probable curve. The complexity is the cost of also allowing curves that the data rule
            out. Logs are natural.
            {table(["Degree", "Fit", "Complexity"], [(degree, *split) for degree, split in splits.items()])}
        """,
        figure=Figure(
            "The data",
            [Points(X, y, label="Data")],
            x_label="x",
            y_label="y",
            description=f"From left to right, y is {', '.join(map(num, y))}.",
        ),
        parts=[
            Part(
                "degree",
                "Which degree has the highest evidence?",
                Choice(DEGREES[best], DEGREES.values(), shuffle=False, mistakes=degree_slips),
            ),
            Part(
                "factor",
                f"What is that model's evidence divided by the evidence for degree {highest}?",
                Number(math.exp(lead), mistakes=factor_slips),
            ),
        ],
        hints=[
            "Subtract the complexity from the fit in each row. Among negative numbers, the highest is the nearest "
            "to 0.",
            "A difference of $d$ between two natural logs is a ratio of $e^d$.",
        ],
        solution=rf"""
            Subtract each complexity from its fit:
            {table(["Degree", "Log evidence"], scores.items())}
            Degree {best} has the highest. The ratio to degree {highest}, which is called the Bayes factor, is

            $$e^{{{num(scores[best])} - {bracket(scores[highest])}}} = e^{{{num(lead)}}} {equals(math.exp(lead))}$$

            Degree {highest} fits these points better, yet the evidence prefers degree {best}, with no held-out data.
            This built-in preference for the simplest model that fits is called the Bayesian Occam's razor.
        """,
    )


@template("evidence-several-points", topic="evidence", difficulty=4)
def several_points(draw: Draw) -> Item:
    """The log evidence of a ridge fit."""
    x, y = [1, 2, 3], [draw.integer("y1", 0, 3), draw.integer("y2", 1, 5), draw.integer("y3", 2, 7)]
    noise, penalty = draw.choice("noise", [2, 3, 4]), draw.choice("penalty", [2, 6, 11])
    sum_xx, sum_xy = sum(u * u for u in x), sum(u * v for u, v in zip(x, y, strict=True))
    slope = ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy, penalty=penalty)
    squares = sum(((v - slope * u) ** 2 for u, v in zip(x, y, strict=True)), Fraction(0))
    fit, cost = evidence.split(x, y, noise_variance=noise, prior_variance=Fraction(noise, penalty))
    expanded = f"{sum(v * v for v in y)} - {2 * sum_xy}*b + {sum_xx}*b^2"  # the squared residuals at any slope
    moved = penalty * slope**2 / (2 * noise)
    slope_slips = [
        Mistake(
            "ignores-prior", Fraction(sum_xy, sum_xx), r"That is the fit with no penalty. Add $\lambda$ to $\sum x^2$."
        )
    ]
    fit_slips = [
        Mistake(
            "drops-normalizer",
            -squares / (2 * noise),
            r"Each point's log density also has the term $-\frac12 \ln(2\pi\sigma^2)$.",
        ),
        Mistake(
            "counts-one-observation",
            fit + math.log(math.tau * noise),
            r"All three points have the term $-\frac12 \ln(2\pi\sigma^2)$.",
        ),
    ]
    evidence_slips = [
        Mistake("best-training-fit", fit, "That scores the best slope alone. Subtract the complexity."),
        Mistake("flips-sign", fit + cost, "The complexity is a cost, so subtract it."),
    ]
    return Item(
        prompt=rf"""
            You fit $y = bx$ plus normal noise of variance $\sigma^2 = {noise}$ to three points.
            {table(["$x$", "$y$"], zip(x, y, strict=True))}
            The prior on $b$ is normal, with mean 0 and variance $\sigma^2 / \lambda$, where $\lambda = {penalty}$.
            Write $\hat b$ for the most probable slope. The log evidence is the log likelihood at $\hat b$, minus this
            complexity:

            $$C = \frac{{\lambda \hat b^2}}{{2\sigma^2}} + \frac12 \ln\left(1 + \frac{{\sum x^2}}{{\lambda}}\right)$$
        """,
        parts=[
            Part("b", r"What is $\hat b$?", Number(slope, mistakes=slope_slips)),
            Part(
                "fit",
                r"What is the log likelihood of the three points at $\hat b$? Use natural logs.",
                Number(fit, mistakes=fit_slips),
                carried=(f"-1.5*ln({2 * noise}*pi) - ({expanded})/{2 * noise}"),
            ),
            Part(
                "evidence",
                "What is the log evidence?",
                Number(fit - cost, mistakes=evidence_slips),
                carried=f"fit - {penalty}*b^2/{2 * noise} - ln(1 + {sum_xx}/{penalty})/2",
            ),
        ],
        hints=[
            r"The most probable slope is the ridge fit, $\sum xy / (\sum x^2 + \lambda)$.",
            r"A point with residual $r$ has the log density $-\frac12 \ln(2\pi\sigma^2) - r^2 / (2\sigma^2)$. Add up "
            r"all three.",
        ],
        solution=rf"""
            The most probable slope is the ridge fit:

            $$\hat b = \frac{{\sum xy}}{{\sum x^2 + \lambda}} = \frac{{{sum_xy}}}{{{sum_xx} + {penalty}}}
            {equals(slope)}$$

            Its squared residuals add up to ${num(squares)}$, so the log likelihood is

            $$-\frac32 \ln(2\pi \times {noise}) - \frac{{{num(squares)}}}{{{2 * noise}}} {equals(fit)}$$

            The complexity is $C \approx {num(moved)} + {num(cost - moved)} {equals(cost)}$. Its first term is for how
            far the data moved the slope from 0, and its second for how much they narrowed the prior. The log evidence
            is

            $${num(fit)} - {num(cost)} {equals(fit - cost)}$$
        """,
    )
