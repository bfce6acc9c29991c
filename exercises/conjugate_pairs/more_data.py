"""What more data buy, once there is a prior."""

import math
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, equals, frac, num, template

_QUANTITIES = ["a lake's mean depth", "a machine's mean fill", "a route's mean delay"]


@template("normal-sd-falls", topic="conjugate-pairs", difficulty=4)
def sd_falls(draw: Draw) -> Item:
    """How much narrower more data make the posterior."""
    prior_sd, noise_sd = draw.integer("prior_sd", 1, 4), draw.integer("noise_sd", 3, 10)
    n, more = draw.integer("n", 2, 8), draw.integer("more", 4, 30)
    draw.require(noise_sd > prior_sd)
    before, after = (Fraction(1, prior_sd**2) + Fraction(count, noise_sd**2) for count in (n, n + more))
    kept = math.sqrt(before / after)
    fall = 100 * (1 - kept)
    draw.require(fall >= 10)
    slips = [
        Mistake(
            "ignores-prior",
            100 * (1 - math.sqrt(n / (n + more))),
            "That is the fall with no prior. The prior already supplies some precision, so new data add less in "
            "proportion.",
        ),
        Mistake("variance-for-sd", 100 * (1 - before / after), "That is the fall in the variance."),
        Mistake("gives-what-remains", 100 * kept, "That is the percentage that remains."),
    ]
    return Item(
        prompt=f"""
            Your prior for {draw.story(_QUANTITIES)} is normal with standard deviation {prior_sd}. Each measurement has
            normal noise with standard deviation {noise_sd}. You have taken {n} measurements, and can afford {more}
            more.

            By what percentage would they reduce your posterior standard deviation?
        """,
        answer=Number(fall, unit="%", rtol=0.02, mistakes=slips),
        hints=[
            "Precisions add: the prior's, and one for each measurement. A precision is 1 over a variance.",
            "The standard deviation is 1 over the square root of the precision. Compare it before and after.",
        ],
        solution=rf"""
            The posterior precision is $1/{prior_sd}^2 + n/{noise_sd}^2$. That is ${frac(before)}$ now, and
            ${frac(after)}$ with {n + more} measurements. The standard deviation is multiplied by

            $$\sqrt{{{frac(before)} \div {frac(after)}}} {equals(kept)}$$

            so it falls by about {num(fall, 3)}%. The prior is worth
            ${noise_sd}^2/{prior_sd}^2 {equals(Fraction(noise_sd, prior_sd) ** 2)}$ measurements, and the new ones are
            added to those too.
        """,
    )
