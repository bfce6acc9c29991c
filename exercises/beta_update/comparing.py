"""Compare two success rates that were measured on samples of different sizes."""

import math
from fractions import Fraction

from quizkit import Draw, Integer, Item, Mistake, Number, Part, equals, num, table, template
from quizkit.numerics import conjugate

from ._shared import mean_working


def _estimate(a: int, b: int, s: int, n: int) -> Number:
    mistakes = [
        Mistake("ignores-prior", Fraction(s, n), "That is the data alone. Add the prior's counts."),
        Mistake("ignores-data", Fraction(a, a + b), "That is the prior's mean. Add the results to its counts."),
    ]
    return Number(conjugate.beta_mean(a, b, successes=s, failures=n - s), mistakes=mistakes)


@template("beta-two-rates", topic="beta-update", difficulty=5)
def two_rates(draw: Draw) -> Item:
    """A perfect short record against a good long one."""
    a, b, few = draw.integer("a", 1, 3), draw.integer("b", 2, 4), draw.integer("few", 2, 5)
    many = draw.integer("many", 20, 45)
    passes = many - draw.integer("fails", 2, 7)
    new, old = conjugate.beta_mean(a, b, successes=few), conjugate.beta_mean(a + passes, b + many - passes)
    level = (old * (a + b + few) - a - few) / (1 - old)
    needed = math.floor(level) + 1
    draw.require(1 < level < 12 and 0.2 < level % 1 < 0.8 and needed not in (a, b, few))
    run_slips = [
        Mistake("ignores-prior", 0, "Its raw fraction is already higher, but its posterior mean is not."),
        Mistake("rounds-down", needed - 1, "After that many, the new model's posterior mean is still just below."),
    ]
    return Item(
        prompt=rf"""
            Two {draw.story(["code models", "chatbots", "translation models"])} are given test prompts. Each model
            passes tests independently, at an unknown rate of its own. Your prior for each rate is
            $\mathrm{{Beta}}({a}, {b})$.
            {table(["Model", "Tests", "Passes"], [("New", few, few), ("Old", many, passes)])}
        """,
        parts=[
            Part("new", "What is the posterior mean of the new model's rate?", _estimate(a, b, few, few)),
            Part("old", "What is the posterior mean of the old model's rate?", _estimate(a, b, passes, many)),
            Part(
                "run",
                "You go on testing only the new model, and it keeps passing. After how many more tests is its "
                "posterior mean first above the old model's?",
                Integer(needed, mistakes=run_slips),
            ),
        ],
        hints=[
            "Update each model on its own. The prior's counts matter far more beside a small sample.",
            "After $m$ more passes, the top and the bottom of the new model's fraction have both grown by $m$.",
        ],
        solution=rf"""
            Add each model's results to the prior's counts:

            $$\text{{new}} = {mean_working(a, b, few, few)}$$

            $$\text{{old}} = {mean_working(a, b, passes, many)}$$

            The new model has never failed, but {few} tests are too few to move it far from the prior: ${num(new, 3)}$
            is below ${num(old, 3)}$. After $m$ more passes, it is ahead if

            $$\frac{{{a + few} + m}}{{{a + b + few} + m}} > {num(old)}$$

            The two sides are equal at $m {equals(level, 3)}$, so it takes {needed} more passes.
        """,
    )
