"""Check questions on the MAP as a ridge fit."""

from fractions import Fraction

from quizkit import Draw, Expression, Item, Mistake, Number, equals, frac, num, template
from quizkit.numerics import ridge

from ._shared import situation


@template("ridge-map-slope", topic="ridge-map", difficulty=2)
def map_slope(draw: Draw) -> Item:
    """The MAP estimate of a slope."""
    sum_xx, sum_xy = draw.integer("sum_xx", 2, 14), draw.integer("sum_xy", 3, 20)
    noise = draw.choice("noise", [Fraction(1, 2), Fraction(2), Fraction(3), Fraction(4)])
    prior = draw.choice("prior", [Fraction(1, 4), Fraction(1, 2), Fraction(2), Fraction(4)])
    penalty = ridge.map_penalty(noise_variance=noise, prior_variance=prior)

    def slope(at: Fraction) -> Fraction:
        return ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy, penalty=at)

    return Item(
        prompt=rf"""
            {situation(draw)} The noise has variance {num(noise)}, and your prior on $b$ is normal with mean 0 and
            variance {num(prior)}. The data give $\sum x^2 = {sum_xx}$ and $\sum xy = {sum_xy}$.

            What is the maximum a posteriori (MAP) estimate of $b$?
        """,
        answer=Number(
            slope(penalty),
            mistakes=[
                Mistake("ignores-prior", slope(Fraction(0)), "That is the MLE. The prior pulls the slope toward 0."),
                Mistake(
                    "prior-variance-for-penalty",
                    slope(prior),
                    "The penalty is not the prior variance: a wider prior penalizes less.",
                ),
                Mistake(
                    "ignores-noise",
                    slope(1 / prior),
                    "The penalty also grows with the noise variance, which is not 1 here.",
                ),
            ],
        ),
        hints=[
            r"The MAP minimizes $\sum (y - bx)^2 + \lambda b^2$. First find $\lambda$.",
            r"The penalty $\lambda$ is the noise variance over the prior variance. It is added to $\sum x^2$.",
        ],
        solution=rf"""
            Maximizing likelihood times prior is the same as minimizing $\sum (y - bx)^2 + \lambda b^2$, where
            $\lambda$ is the noise variance over the prior variance:

            $$\lambda = \frac{{{num(noise)}}}{{{num(prior)}}} {equals(penalty)}$$

            The derivative is 0 at $b = \sum xy / (\sum x^2 + \lambda)$, so

            $$\hat b = \frac{{{sum_xy}}}{{{sum_xx} + {num(penalty)}}} {equals(slope(penalty))}$$
        """,
    )


@template("ridge-penalty-from-prior", topic="ridge-map")
def penalty_from_prior(draw: Draw) -> Item:
    """The penalty that matches a prior."""
    noise_sd = Fraction(draw.choice("noise_sd", ["0.2", "0.3", "0.5", "0.6", "1.5", "2", "3", "4", "6"]))
    prior_sd = Fraction(draw.choice("prior_sd", ["0.1", "0.2", "0.25", "0.5", "1.5", "2", "2.5", "4", "5"]))
    penalty = ridge.map_penalty(noise_variance=noise_sd**2, prior_variance=prior_sd**2)
    draw.require(len({penalty, 1 / penalty, noise_sd / prior_sd, 1 / prior_sd**2}) == 4)
    model = draw.story(
        ["a linear probe on a model's activations", "a linear reward head", "a linear model of run time"]
    )
    return Item(
        prompt=rf"""
            You fit {model} with a library that minimizes

            $$\|y - Xb\|^2 + \lambda \|b\|^2$$

            over the coefficients $b$, where $X$ holds the features and $y$ the responses. The noise is independent and
            normal, with standard deviation {num(noise_sd)}. Your prior makes the coefficients independent and normal,
            each with mean 0 and standard deviation {num(prior_sd)}.

            Which $\lambda$ makes the fit equal to the maximum a posteriori (MAP) estimate?
        """,
        answer=Number(
            penalty,
            mistakes=[
                Mistake("inverts-ratio", 1 / penalty, "Check the direction: a tighter prior should penalize more."),
                Mistake(
                    "sd-for-variance", noise_sd / prior_sd, "A normal log density divides by the variance, not the sd."
                ),
                Mistake(
                    "ignores-noise",
                    1 / prior_sd**2,
                    "The squared error here is not divided by the noise variance, so that must go into the penalty.",
                ),
            ],
        ),
        hints=[
            "Write down the negative log likelihood plus the negative log prior.",
            "Multiply that sum by whatever leaves the squared error with a factor of 1.",
        ],
        solution=rf"""
            Up to a constant, the negative log posterior is

            $$\frac{{\|y - Xb\|^2}}{{2 \times {num(noise_sd)}^2}} + \frac{{\|b\|^2}}{{2 \times {num(prior_sd)}^2}}$$

            Multiplying by $2 \times {num(noise_sd)}^2$ moves no minimum and gives the library's objective, with

            $$\lambda = \frac{{{num(noise_sd)}^2}}{{{num(prior_sd)}^2}} {equals(penalty)}$$
        """,
    )


@template("ridge-slope-formula", topic="ridge-map")
def slope_formula(draw: Draw) -> Item:
    """The ridge slope as a formula."""
    sum_xx, sum_xy = draw.integer("sum_xx", 2, 14), draw.integer("sum_xy", 3, 20)
    return Item(
        prompt=rf"""
            {situation(draw)} The data give $\sum x^2 = {sum_xx}$ and $\sum xy = {sum_xy}$. For a penalty $L > 0$,
            ridge regression chooses the $b$ that minimizes

            $$\sum (y - bx)^2 + L b^2$$

            Write that $b$ in terms of $L$.
        """,
        answer=Expression(
            f"{sum_xy}/({sum_xx} + L)",
            variables={"L": (0, 20)},
            mistakes=[
                Mistake(
                    "flips-sign",
                    f"{sum_xy}/({sum_xx} - L)",
                    "The penalty is added to the loss, so it should move the slope toward 0.",
                ),
                Mistake(
                    "doubles-penalty",
                    f"{sum_xy}/({sum_xx} + 2*L)",
                    "Differentiating brings down a 2 from both terms, not from the penalty alone.",
                ),
            ],
        ),
        hints=["Expand the square: the objective is a parabola in $b$.", "Set its derivative to 0 and solve for $b$."],
        solution=rf"""
            Expanding the square gives

            $$\sum y^2 - {2 * sum_xy} b + ({sum_xx} + L) b^2$$

            Its derivative, $-{2 * sum_xy} + 2({sum_xx} + L) b$, is 0 at

            $$b = \frac{{{sum_xy}}}{{{sum_xx} + L}}$$

            This is the MLE, ${frac(ridge.slope(sum_xx=sum_xx, sum_xy=sum_xy))}$, at $L = 0$, and nears 0 as $L$ grows.
        """,
    )
