"""Compute a posterior mean, and the weight of the prior in it."""

from fractions import Fraction

from quizkit import Draw, Expression, Item, Mistake, Number, equals, template
from quizkit.numerics import conjugate

from ._shared import mean_working, observed, situation


@template("beta-next-success", topic="beta-update", difficulty=1)
def next_success(draw: Draw) -> Item:
    """Chance that the next trial succeeds."""
    a, b = draw.integer("a", 1, 10), draw.integer("b", 1, 10)
    n = draw.integer("n", 5, 20)
    s = draw.integer("s", 0, n)
    mean = conjugate.beta_mean(a, b, successes=s, failures=n - s)
    opening, trial = situation(draw, a, b)
    return Item(
        prompt=f"""
            {opening} {observed(s, n, trial)}

            What is the probability that the next {trial} succeeds?
        """,
        answer=Number(
            mean,
            mistakes=[
                Mistake("ignores-prior", Fraction(s, n), "That is the data alone. The prior's counts belong in it."),
                Mistake("ignores-data", Fraction(a, a + b), "That is the prior's mean. Add the results to its counts."),
                Mistake(
                    "mode-for-mean",
                    Fraction(a + s - 1, a + b + n - 2),
                    "That is the posterior's peak. A prediction averages over every rate, so it uses the mean.",
                ),
                Mistake(
                    "trials-for-failures",
                    Fraction(a + s, a + b + n + s),
                    "The second count grows by the failures only, not by all the trials.",
                ),
            ],
        ),
        hints=[
            "Treat the prior's counts as earlier successes and failures.",
            r"The chance of a success is the posterior mean, and $\mathrm{Beta}(p, q)$ has mean $p / (p + q)$.",
        ],
        solution=rf"""
            Add the successes, {s}, to the first count and the failures, {n - s}, to the second: the posterior is
            $\mathrm{{Beta}}({a + s}, {b + n - s})$. The chance of a success is its mean:

            $${mean_working(a, b, s, n)}$$
        """,
    )


@template("beta-prior-weight", topic="beta-update", difficulty=2)
def prior_weight(draw: Draw) -> Item:
    """How much the prior still counts."""
    a, b, n = draw.integer("a", 1, 10), draw.integer("b", 1, 10), draw.integer("n", 5, 40)
    share = conjugate.beta_prior_share(a, b, trials=n)
    opening, trial = situation(draw, a, b)
    return Item(
        prompt=rf"""
            {opening} After {n} {trial}s, the posterior mean is

            $$w \cdot \text{{prior mean}} + (1 - w) \cdot \text{{observed fraction}}$$

            What is the weight $w$?
        """,
        answer=Number(
            share,
            mistakes=[
                Mistake("one-prior-count", Fraction(a, a + n), "The prior's strength is both of its counts together."),
                Mistake(
                    "ratio-for-share",
                    Fraction(a + b, n),
                    "That divides the prior's counts by the data's. Divide by all the counts together.",
                ),
                Mistake("swaps-weights", 1 - share, "That is the weight of the data, $1 - w$."),
            ],
        ),
        hints=["How many trials is the prior worth?", "The weight is the prior's share of all the counts."],
        solution=rf"""
            The prior is worth ${a} + {b} = {a + b}$ trials, and the data add {n}. Each is weighted by its share:

            $$w = \frac{{{a + b}}}{{{a + b} + {n}}} {equals(share)}$$
        """,
    )


@template("beta-mean-formula", topic="beta-update")
def mean_formula(draw: Draw) -> Item:
    """The posterior mean as a formula."""
    a, b, n = draw.integer("a", 1, 6), draw.integer("b", 1, 6), draw.integer("n", 5, 20)
    opening, trial = situation(draw, a, b)
    return Item(
        prompt=f"""
            {opening} You will observe {n} {trial}s.

            Write the posterior mean of the rate in terms of $S$, the number of them that will succeed.
        """,
        answer=Expression(
            f"({a} + S)/{a + b + n}",
            variables={"S": (0, n)},
            mistakes=[
                Mistake("ignores-prior", f"S/{n}", "That is the data alone. The prior's counts belong in it."),
                Mistake(
                    "mode-for-mean",
                    f"({a - 1} + S)/{a + b + n - 2}",
                    "That is where the posterior peaks. Its mean does not subtract 1 from each count.",
                ),
            ],
        ),
        hints=[f"With $S$ successes there are ${n} - S$ failures.", "Add each to its prior count, then take the mean."],
        solution=rf"""
            The posterior is $\mathrm{{Beta}}({a} + S,\; {b + n} - S)$. Its counts always add up to {a + b + n}, so

            $$\text{{mean}} = \frac{{{a} + S}}{{{a + b + n}}}$$
        """,
    )
