"""What the whole posterior says beyond its peak, and what a prior does when the data are too few."""

from fractions import Fraction

import numpy as np

from quizkit import (
    Choice,
    Draw,
    Figure,
    Item,
    Line,
    Mistake,
    Number,
    Part,
    Points,
    Vector,
    equals,
    num,
    table,
    template,
)
from quizkit.numerics import ridge
from quizkit.numerics.exact import exact

PLACES = {at: f"At $x = {at}$" for at in (-2, 0, 2)}
NOISE, PRIOR, LINES = 0.25, 1, 5


def _simulated(seed: int, centre: int) -> tuple[Points, list[tuple[Fraction, Fraction]]]:
    """Four points around `centre`, and the intercepts and slopes of lines drawn from their posterior."""
    random, x = np.random.default_rng(seed), centre + np.array([-0.45, -0.15, 0.15, 0.45])
    features = np.vander(x, 2, increasing=True)
    y = (features @ random.normal(0, 0.7, 2) + random.normal(0, NOISE**0.5, len(x))).round(1)
    root = np.linalg.cholesky(ridge.covariance(features, noise_variance=NOISE, prior_variance=PRIOR))
    drawn = ridge.coefficients(features, y, penalty=NOISE / PRIOR) + random.standard_normal((LINES, 2)) @ root.T
    return Points(x, y, label="Data", highlight=True), [(exact(a), exact(b)) for a, b in drawn.round(1).tolist()]


@template("ridge-posterior-curves", topic="ridge-map", difficulty=3)
def posterior_curves(draw: Draw) -> Item:
    """Lines drawn from a posterior."""
    centre = draw.outcome(list(PLACES))
    data, lines = _simulated(draw.integer("simulation", 0, 10**6), centre)
    at = draw.choice("at", [x for x in (-3, 3) if abs(x - centre) > 1])
    heights = [a + b * at for a, b in lines]
    spreads = {x: max(a + b * x for a, b in lines) - min(a + b * x for a, b in lines) for x in PLACES}
    levels = [level for level in range(-6, 7) if min(heights) < level < max(heights) and level not in heights]
    draw.require(levels and all(spreads[x] > 2 * spreads[centre] for x in PLACES if x != centre))
    level = draw.choice("level", levels)
    above = sum(height > level for height in heights)
    chance = Fraction(above, LINES)
    draw.require(chance not in {abs(value) for line in lines for value in line})  # or it could be copied
    chance_slips = [
        Mistake(
            "plugs-in-estimate",
            int(sum(heights) > LINES * level),
            "One best line gives a yes or a no. The drawn lines disagree, so count them.",
        ),
        Mistake("counts-other-side", 1 - chance, f"That is the share of the lines below ${level}$."),
    ]
    fanned = "The lines are far apart there, which means that the posterior allows many values."
    return Item(
        prompt=f"""
            You fit a line $f(x) = a + bx$ to four simulated points, with normal noise and a normal prior on $a$ and
            $b$. Instead of keeping only the most probable line, you draw five lines at random from the posterior.
            {table(["Line", "$a$", "$b$"], [(number, *line) for number, line in enumerate(lines, 1)])}
        """,
        figure=Figure(
            "Five lines from the posterior",
            [*(Line([-3, 3], [a - 3 * b, a + 3 * b], label="Drawn lines") for a, b in lines), data],
            x_label="x",
            y_label="f(x)",
            description="From the lowest line to the highest is "
            + ", ".join(f"{num(spread)} at x = {x}" for x, spread in spreads.items())
            + ".",
        ),
        parts=[
            Part(
                "surest",
                "Where is the posterior most certain about $f(x)$?",
                Choice(
                    PLACES[centre],
                    PLACES.values(),
                    shuffle=False,
                    mistakes=[Mistake("certain-far-from-data", place, fanned) for place in PLACES.values()],
                ),
            ),
            Part(
                "chance",
                f"From these five lines, estimate the posterior probability that $f({at}) > {level}$.",
                Number(chance, mistakes=chance_slips),
            ),
        ],
        hints=[
            "Each line is one function that the data leave plausible. Where do they agree?",
            f"Work out $a + bx$ at $x = {at}$ for each line. What share of them are above ${level}$?",
        ],
        solution=f"""
            The lines bunch together near the data, at $x = {centre}$, and fan out away from them. Their spread at an
            input shows how uncertain the posterior is there.

            At $x = {at}$ their heights are {", ".join(f"${num(height)}$" for height in heights)}. That is
            {above} of the {LINES} above ${level}$, so the estimate is ${above}/{LINES} = {num(chance)}$. More draws
            would make it more precise. The most probable line (the MAP) alone could not give this probability.
        """,
    )


@template("ridge-what-map-omits", topic="ridge-map", difficulty=2)
def what_map_omits(draw: Draw) -> Item:
    """The part of Bayes' rule that the MAP skips."""
    priors = [Fraction(tenths, 10) for tenths in draw.choice("tenths", [(6, 3, 1), (5, 3, 2), (5, 4, 1), (7, 2, 1)])]
    likelihoods = [
        draw.decimal("low", 0.05, 0.2, 0.05),
        draw.decimal("middle", 0.4, 0.6, 0.1),
        draw.decimal("high", 0.7, 0.9, 0.1),
    ]
    products = [prior * likelihood for prior, likelihood in zip(priors, likelihoods, strict=True)]
    best, total = products[1], sum(products, Fraction(0))
    draw.require(best > max(products[0], products[2]))
    slopes = draw.sample("slopes", [1, 2, 3], 3)
    favourite, key, mle = names = [f"$b = {slope}$" for slope in slopes]
    rows = sorted(zip(slopes, priors, likelihoods, products, strict=True))
    map_slips = [
        Mistake(
            "ignores-prior",
            mle,
            "That has the highest likelihood, so it is the maximum likelihood estimate. Multiply by the prior.",
        ),
        Mistake("ignores-data", favourite, "That has the highest prior probability. Multiply by the likelihood."),
    ]
    chance_slips = [
        Mistake(
            "drops-evidence",
            best,
            "That is prior times likelihood. Divide by the total of that product over all three slopes.",
        ),
        Mistake("map-is-certain", 1, "The MAP is the most probable value, but the others are still possible."),
        Mistake(
            "ignores-prior",
            likelihoods[1] / sum(likelihoods),
            "That treats the three slopes as equally likely beforehand.",
        ),
    ]
    return Item(
        prompt=f"""
            A model's slope $b$ is one of three values. The table gives each one's prior probability, and its
            likelihood: the probability of your data if that slope is the true one.
            {table(["$b$", "Prior", "Likelihood"], [row[:3] for row in rows])}
        """,
        parts=[
            Part(
                "map",
                "Which is the maximum a posteriori (MAP) estimate, the most probable slope given the data?",
                Choice(key, sorted(names), shuffle=False, mistakes=map_slips),
            ),
            Part(
                "chance",
                "What is the posterior probability of that slope?",
                Number(best / total, mistakes=chance_slips),
            ),
        ],
        hints=[
            "Multiply prior by likelihood in each row. The largest product wins.",
            "The three posterior probabilities must add up to 1.",
        ],
        solution=rf"""
            By Bayes' rule, the posterior is prior times likelihood, divided by the total of those products.
            {table(["$b$", "Prior × likelihood"], [(row[0], row[3]) for row in rows])}
            The largest product is at {key}, so that is the MAP. Finding it did not need the total, ${num(total)}$,
            which is called the evidence or marginal likelihood. A probability does need it:

            $$\frac{{{num(best)}}}{{{num(total)}}} {equals(best / total)}$$

            Skipping that total is what makes the MAP cheap. It is also why the MAP cannot say how sure you should be.
        """,
    )


@template("ridge-more-parameters", topic="ridge-map", difficulty=5)
def more_parameters(draw: Draw) -> Item:
    """More parameters than data."""
    u, v = draw.sample("features", range(1, 6), 2)
    y, penalty, tried = (
        draw.integer("y", 7, 25),
        draw.integer("penalty", 2, 8),
        draw.choice("tried", [-9, -7, -6, 10, 12]),
    )
    squares, partner = u**2 + v**2, Fraction(y - u * tried, v)
    scale = ridge.slope(sum_xx=squares, sum_xy=y, penalty=penalty)
    fit_slips = [
        Mistake(
            "fits-separately",
            [Fraction(x * y, x**2 + penalty) for x in (u, v)],
            "That lets each coefficient explain all of $y$ by itself. The two share the work.",
        ),
        Mistake(
            "ignores-prior",
            [Fraction(x * y, squares) for x in (u, v)],
            r"That is the smallest exact fit, which is the limit as $\lambda$ goes to 0. The penalty shrinks it "
            r"further.",
        ),
    ]
    times_u, times_v = ("" if x == 1 else x for x in (u, v))
    alone = Mistake(
        "fits-separately", Fraction(y, v), "That would fit if $b_1$ were 0. First subtract what $b_1$ contributes."
    )
    return Item(
        prompt=f"""
            A linear model of {draw.story(["a reply's rating", "a run's final score", "a job's running time"])} has two
            coefficients, $y = b_1 x_1 + b_2 x_2$. You have only one data point: $x_1 = {u}$, $x_2 = {v}$ and $y = {y}$.
        """,
        parts=[
            Part(
                "exact", f"If $b_1 = {tried}$, which $b_2$ fits the point exactly?", Number(partner, mistakes=[alone])
            ),
            Part(
                "fit",
                r"Ridge regression minimizes $(y - b_1 x_1 - b_2 x_2)^2 + \lambda (b_1^2 + b_2^2)$. With "
                rf"$\lambda = {penalty}$, "
                "give its $b_1$ and $b_2$, in that order.",
                Vector([scale * u, scale * v], mistakes=fit_slips),
                weight=2,
            ),
        ],
        hints=[
            "Set the derivatives for $b_1$ and $b_2$ to 0. They show that each coefficient is proportional to its "
            "feature.",
            "So write $b_1 = c x_1$ and $b_2 = c x_2$, and solve for the one number $c$.",
        ],
        solution=rf"""
            An exact fit needs ${times_u}b_1 + {times_v}b_2 = {y}$, so
            $b_1 = {tried}$ gives $b_2 {equals(partner)}$. Any other
            $b_1$ has such a partner too. The data cannot choose among these fits, so there is no single maximum
            likelihood estimate.

            The penalty, which is a normal prior, does choose. Write $r$ for the residual. The derivatives are 0 when
            $\lambda b_1 = x_1 r$ and $\lambda b_2 = x_2 r$. So $b_1 = {times_u}c$ and $b_2 = {times_v}c$,
            where $c = r / \lambda$.
            The residual is then $r = {y} - {squares}c$, and it is also $\lambda c = {penalty}c$. So

            $$c = \frac{{{y}}}{{{squares} + {penalty}}} {equals(scale)}$$

            So $b_1 {equals(scale * u)}$ and $b_2 {equals(scale * v)}$.
        """,
    )
