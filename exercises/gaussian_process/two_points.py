"""Combine two observations that are correlated with each other."""

from quizkit import Draw, Item, Mistake, Number, Part, equals, num, template

from ._shared import CURVES


@template("gp-two-points", topic="gaussian-process", difficulty=5)
def two_points(draw: Draw) -> Item:
    """Two observations that say much the same."""
    k, between = draw.decimal("kernel", 0.5, 0.8, 0.1), draw.decimal("between", 0.4, 0.9, 0.1)
    noise = draw.decimal("noise_variance", 0.1, 0.5, 0.1)
    first, second = draw.sample("responses", range(1, 7), 2)
    row = 1 + noise + between
    weight, alone = k / row, k / (1 + noise)
    left = 1 - 2 * k * weight
    draw.require(2 * k**2 < 1 + between and left >= 0.3)  # a valid covariance, and little cancelling
    apart = "That treats the observations as independent. They are correlated, so each partly repeats the other."
    weight_slips = [
        Mistake("ignores-correlation", alone, apart),
        Mistake("ignores-noise", k / (1 + between), "Each observation's variance is 1 plus the noise variance."),
    ]
    variance_slips = [
        Mistake("ignores-correlation", 1 - 2 * k * alone, apart),
        Mistake("counts-one-observation", 1 - k * weight, "That counts only one observation. Both remove variance."),
    ]
    averaged = Mistake(
        "averages-the-data", (first + second) / 2, "The weights add up to less than 1: the prior mean, 0, counts too."
    )
    return Item(
        prompt=f"""
            You model {draw.story(CURVES)} with a Gaussian process of prior mean $0$ and prior variance $1$. You observe
            the responses $y_1 = {first}$ and $y_2 = {second}$, each with independent noise of variance ${num(noise)}$.

            The kernel value (the prior covariance) between the two observed inputs is ${num(between)}$. Between either
            of them and a new input, it is ${num(k)}$. By symmetry, the posterior mean at the new input is
            $w y_1 + w y_2$, with one weight $w$ for both.
        """,
        parts=[
            Part("w", "What is $w$?", Number(weight, mistakes=weight_slips)),
            Part(
                "mean",
                "What is the posterior mean at the new input?",
                Number(weight * (first + second), mistakes=[averaged]),
                carried=f"{first + second}*w",
            ),
            Part(
                "left",
                "What is the posterior variance of the curve there?",
                Number(left, rtol=0.02, mistakes=variance_slips),
                carried=f"1 - {num(2 * k)}*w",
            ),
        ],
        hints=[
            r"The weights solve $(K + \sigma^2 I)\,\mathbf{w} = \mathbf{k}$. With equal weights, both rows say the "
            r"same.",
            "Each observation removes its weight times its kernel value from the prior variance.",
        ],
        solution=rf"""
            Each observation has variance $1 + {num(noise)}$, and their covariance is ${num(between)}$. The weights
            solve

            $$\begin{{pmatrix}} {num(1 + noise)} & {num(between)} \\ {num(between)} & {num(1 + noise)} \end{{pmatrix}}
            \begin{{pmatrix}} w \\ w \end{{pmatrix}} = \begin{{pmatrix}} {num(k)} \\ {num(k)} \end{{pmatrix}}$$

            Either row gives $w = {num(k)} / {num(row)} {equals(weight)}$. Then

            $$\text{{mean}} = w \times ({first} + {second}) {equals(weight * (first + second))}$$

            $$\text{{variance}} = 1 - 2 \times {num(k)} \times w {equals(left)}$$

            One observation alone would remove ${num(k * alone, 3)}$ of the variance. The two remove
            ${num(1 - left, 3)}$, which is less than twice that, because the second partly repeats the first.
        """,
    )
