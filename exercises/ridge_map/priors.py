"""Check questions on what a prior says, and when it stops mattering."""

from fractions import Fraction

import numpy as np

from quizkit import Choice, Draw, Figure, Item, Line, Mistake, SelectAll, num, template

from ._shared import situation

# Every set of curves uses these standard normal scores for each coefficient, so that luck cannot disguise its spread.
SCORES = (-1.3, -0.5, 0.5, 1.3)
SPREADS, SIZES = ("narrowest", "middle", "widest"), ("smallest", "middle", "largest")
GRID = np.append(np.linspace(-1, 1, 21), np.nan)


def _cases(mle: int, variance: int) -> tuple[dict[str, tuple[str, str]], dict[str, tuple[str, str]]]:
    """The cases in which the MAP meets the MLE and those in which it does not, each with the reason."""
    prior = rf"Prior $\mathcal{{N}}(0, {variance})$"
    centred, ridge_fit = r"Prior $\mathcal{N}(0, \tau^2)$", r"A ridge penalty $\lambda$"
    meets = {
        "flat": ("A flat prior over all values of $b$", "The posterior has the shape of the likelihood."),
        "wide": (rf"{centred}, as $\tau^2 \to \infty$", r"The penalty $\sigma^2 / \tau^2$ goes to 0."),
        "quiet": (rf"{prior}, as $\sigma^2 \to 0$", r"The penalty $\sigma^2 / \tau^2$ goes to 0."),
        "more-data": (f"{prior}, as ever more such data arrive", r"$\sum x^2$ grows, while the penalty stays fixed."),
        "no-penalty": (rf"{ridge_fit}, as $\lambda \to 0$", "Only the squared error is left."),
        "covers": (f"A uniform prior from 0 to {mle + variance}", "The prior is flat over a range that holds the MLE."),
        "agrees": (rf"Prior $\mathcal{{N}}({mle}, {variance})$", "Prior and likelihood peak at the same place."),
    }
    misses = {
        "fixed": (prior, "The prior pulls the estimate part of the way to 0."),
        "tight": (rf"{centred}, as $\tau^2 \to 0$", "The penalty grows without limit, and the MAP goes to 0."),
        "noisy": (rf"{prior}, as $\sigma^2 \to \infty$", "The data lose all their weight, and the MAP goes to 0."),
        "both": (rf"{centred}, as $\tau^2 = \sigma^2 \to \infty$", r"The penalty $\sigma^2 / \tau^2$ stays at 1."),
        "huge-penalty": (rf"{ridge_fit}, as $\lambda \to \infty$", "The MAP goes to 0."),
        "excludes": (
            f"A uniform prior from 0 to {mle - 1}",
            "The MAP stops at the edge of the range, short of the MLE.",
        ),
    }
    return meets, misses


@template("ridge-map-meets-mle", topic="ridge-map", difficulty=4)
def map_meets_mle(draw: Draw) -> Item:
    """When the MAP and the MLE agree."""
    mle, variance = draw.integer("mle", 2, 6), draw.integer("variance", 1, 4)
    meets, misses = _cases(mle, variance)
    count = draw.integer("count", 1, 4)
    right = [meets[name] for name in draw.sample("meets", meets, count)]
    wrong = [misses[name] for name in draw.sample("misses", misses, 5 - count)]
    reasons = [f"- {case}: **yes**. {why}" for case, why in right] + [f"- {case}: **no**. {why}" for case, why in wrong]
    return Item(
        prompt=rf"""
            {situation(draw)} The noise variance is $\sigma^2$, and the maximum likelihood estimate (MLE)
            of $b$ is {mle}. Write
            $\mathcal{{N}}(m, v)$ for a normal distribution with mean $m$ and variance $v$.

            In which of these cases does the maximum a posteriori (MAP) estimate equal the MLE, or approach it in
            the limit?
        """,
        answer=SelectAll(
            [case for case, _ in right],
            [case for case, _ in right + wrong],
            mistakes=[
                *(
                    Mistake("overlooks-prior-pull", case, f"{case}: this does not give the MLE. {why}")
                    for case, why in wrong
                ),
                *(Mistake("prior-always-pulls", case, f"{case}: this gives the MLE too. {why}") for case, why in right),
            ],
        ),
        hints=[
            "The MAP maximizes likelihood times prior. When does the prior fail to move the peak?",
            r"Under $\mathcal{N}(0, \tau^2)$ the MAP is the MLE times $\sum x^2 / (\sum x^2 + \sigma^2 / \tau^2)$.",
        ],
        solution="The two agree when the prior does not move the likelihood's peak, or has no weight left.\n\n"
        + "\n".join(reasons),
    )


@template("ridge-prior-curves", topic="ridge-map", difficulty=1)
def prior_curves(draw: Draw) -> Item:
    """Which prior drew these curves?"""
    names = ["Set A", "Set B", "Set C"]
    key = draw.outcome(names)
    smallest = draw.choice("smallest_sd", [Fraction(1, 10), Fraction(1, 5), Fraction(1, 2), Fraction(1), Fraction(2)])
    degree, rank = draw.integer("degree", 2, 3), draw.integer("rank", 0, 2)
    ranked = list(draw.sample("others", [name for name in names if name != key], 2))
    ranked.insert(rank, key)
    sds = {name: smallest * 3 ** ranked.index(name) for name in names}
    lines, spans = [], []
    for name, sd in sds.items():
        scores = [draw.sample(f"{name}, power {power}", SCORES, len(SCORES)) for power in range(degree + 1)]
        heights = float(sd) * np.vander(GRID, degree + 1, increasing=True) @ np.array(scores)
        lines.append(Line(np.tile(GRID, len(SCORES)), heights.T.ravel(), label=name))
        spans.append(f"{name} runs between {np.nanmin(heights):z.2f} and {np.nanmax(heights):z.2f}.")
    low, middle, high = (num(sds[name] ** 2) for name in ranked)
    polynomial = "b_0 + b_1 x + b_2 x^2" + " + b_3 x^3" * (degree == 3)
    mistakes = [
        Mistake(
            "prior-variance-for-penalty" if place == 2 - rank else "misjudges-spread",
            name,
            f"{name} has the {spread} spread, so it comes from the {size} variance.",
        )
        for place, (name, spread, size) in enumerate(zip(ranked, SPREADS, SIZES, strict=True))
    ]
    return Item(
        prompt=rf"""
            Before fitting $f(x) = {polynomial}$, you look at what your prior expects. It makes the coefficients
            independent and normal, each with mean 0 and variance $\tau^2$.

            The figure shows three sets of simulated curves. In some order, they come from $\tau^2 = {low}$,
            ${middle}$ and ${high}$. Which set comes from $\tau^2 = {num(sds[key] ** 2)}$?
        """,
        figure=Figure("Curves from three priors", lines, x_label="x", y_label="f(x)", description=" ".join(spans)),
        answer=Choice(key, names, shuffle=False, mistakes=mistakes),
        hints=[
            "What does multiplying every coefficient by 3 do to a curve?",
            r"At $x = 0$ a curve's height is $b_0$, whose standard deviation is $\tau$. Compare the sets there.",
        ],
        solution=rf"""
            A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At
            $x = 0$ the height is $b_0$, so for $\tau^2 = {num(sds[key] ** 2)}$ the curves should be spread about 0
            with a standard deviation of $\tau = {num(sds[key])}$. That is {key}.

            From the narrowest to the widest, the sets are {ranked[0]} ($\tau^2 = {low}$), {ranked[1]} (${middle}$) and
            {ranked[2]} (${high}$).
        """,
    )
