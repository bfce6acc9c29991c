"""Compute the scores that choose a search's next trial."""

from fractions import Fraction
from functools import cache

from quizkit import Choice, Draw, Item, Mistake, Number, Part, bracket, equals, frac, num, table, template
from quizkit.numerics import normal, optimization
from quizkit.numerics.exact import exact

from ._shared import TUNING, UCB

ROOT = r"The bonus is $\sqrt{\beta}$ standard deviations, not $\beta$ of them."


@template("ucb-score", topic="bayesian-optimization", difficulty=1)
def ucb_score(draw: Draw) -> Item:
    """A candidate's upper confidence bound."""
    mean, sd = draw.decimal("mean", 0.5, 3, 0.5), exact(draw.choice("sd", [0.3, 0.5, 0.8, 1.2, 1.5]))
    beta = exact(draw.choice("beta", [2.25, 4, 9, 16]))
    score, bonus = optimization.ucb(mean, sd, beta=beta), optimization.bonus_in_sds(beta)
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} At one candidate setting, a Gaussian process has posterior mean ${num(mean)}$ and
            standard deviation ${num(sd)}$.

            {UCB} What is this candidate's score with $\beta = {num(beta)}$?
        """,
        answer=Number(
            score,
            mistakes=[
                Mistake("drops-the-root", mean + beta * sd, ROOT),
                Mistake(
                    "variance-for-sd", mean + bonus * sd**2, "The bonus counts standard deviations, not variances."
                ),
            ],
        ),
        hints=["First find how many standard deviations the bonus is.", "Add that many of them to the mean."],
        solution=rf"""
            The bonus is $\sqrt{{{num(beta)}}} = {num(bonus)}$ standard deviations, so the score is

            $${num(mean)} + {num(bonus)} \times {num(sd)} {equals(score)}$$

            This is a hopeful estimate: a candidate can score well by being promising or by being unknown.
        """,
    )


@cache
def _normal_table() -> dict[Fraction, tuple[float, float]]:
    """The distribution function and the density, to four places."""
    return {
        exact(z): (round(float(normal.cumulative(z)), 4), round(float(normal.density(z)), 4))
        for z in (-1, -0.5, 0, 0.5, 1)
    }


@template("expected-improvement", topic="bayesian-optimization", difficulty=4)
def expected_improvement(draw: Draw) -> Item:
    """A candidate's expected improvement."""
    z, sd = draw.decimal("z", -1, 1, 0.5), exact(draw.choice("sd", [0.4, 0.5, 0.6, 0.8, 1.2, 1.5, 2]))
    best = draw.decimal("best", 3, 6, 0.5)
    mean = best + z * sd
    gain = float(optimization.expected_improvement(float(mean), float(sd), best=float(best)))
    chance, density = _normal_table()[z]
    rows = [(each, f"${below:.4f}$", f"${height:.4f}$") for each, (below, height) in _normal_table().items()]
    header = ["$z$", r"$\Phi(z)$", r"$\varphi(z)$"]
    mistakes = [
        Mistake("ignores-uncertainty", max(z * sd, 0), "That treats the mean as certain. The result may well beat it."),
        Mistake("chance-for-gain", chance, "That is the chance of improving. The size of the gain counts too."),
    ]
    if z:
        mistakes.append(
            Mistake("drops-density-term", z * sd * chance, r"A second term, with $\varphi(z)$, is missing.")
        )
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} The best result so far is ${num(best)}$. At a new setting, the posterior for the result
            is normal, with mean ${num(mean)}$ and standard deviation ${num(sd)}$. The improvement is the amount by
            which the result beats the best so far, or $0$ if it does not.

            What is the expected improvement? The table gives the standard normal distribution function $\Phi$ and
            density $\varphi$.

            {table(header, rows)}
        """,
        answer=Number(gain, rtol=0.02, mistakes=mistakes),
        hints=[
            "Find $z$: subtract the best result so far from the mean, and divide by the standard deviation.",
            r"With standard deviation $s$, the expected improvement is $s\,[z\,\Phi(z) + \varphi(z)]$.",
        ],
        solution=rf"""
            Measure the mean's lead over the best so far in standard deviations:

            $$z = \frac{{{num(mean)} - {num(best)}}}{{{num(sd)}}} = {num(z)}$$

            With standard deviation $s$, the expected improvement is $s\,[z\,\Phi(z) + \varphi(z)]$:

            $${num(sd)} \times [{bracket(z)} \times {chance:.4f} + {density:.4f}]$$

            That comes to about ${num(gain, 3)}$. It is above $0$ whatever the mean, because a lucky result is kept and
            an unlucky one takes nothing from the best so far.
        """,
    )


@template("ucb-tying-beta", topic="bayesian-optimization")
def tying_beta(draw: Draw) -> Item:
    """The weight at which two candidates tie."""
    mean, sd = draw.decimal("mean", 2, 4, 0.5), draw.decimal("sd", 0.1, 0.3, 0.1)
    lag, extra = draw.decimal("lag", 0.3, 1.5, 0.3), exact(draw.choice("extra", [0.2, 0.4, 0.5, 0.8]))
    beta = optimization.tying_beta(lag, extra)
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} A Gaussian process gives these posteriors for two untried settings.

            {table(["Candidate", "Mean", "Standard deviation"], [["A", mean, sd], ["B", mean - lag, sd + extra]])}

            {UCB} At what value of $\beta$ do the two scores tie?
        """,
        answer=Number(
            beta, rtol=0.02, mistakes=[Mistake("forgets-to-square", lag / extra, r"That is $\sqrt{\beta}$. Square it.")]
        ),
        hints=[
            "B's larger bonus has to make up for its lower mean.",
            r"Set the two scores equal, and solve for $\sqrt{\beta}$ first.",
        ],
        solution=rf"""
            B's mean is ${num(lag)}$ below A's, and its standard deviation is ${num(extra)}$ above. The scores tie when
            the extra bonus makes up the difference, ${num(extra)} \sqrt{{\beta}} = {num(lag)}$:

            $$\beta = \left(\frac{{{num(lag)}}}{{{num(extra)}}}\right)^2 = {frac(beta)}$$

            A smaller $\beta$ picks A, and a larger one explores B.
        """,
    )


@template("ucb-change-of-beta", topic="bayesian-optimization", difficulty=2)
def change_of_beta(draw: Draw) -> Item:
    """What a new weight does to the search."""
    old, new = map(exact, draw.sample("betas", [0.25, 0.5, 1, 2, 2.25, 4, 8, 9, 16, 25], 2))
    factor = optimization.bonus_in_sds(new / old)
    more, less = options = ["It explores more", "It explores less"]
    key, other = (more, less) if factor > 1 else (less, more)
    inverted = Mistake("inverts-ratio", 1 / factor, "Divide the new bonus by the old one.")
    backwards = Mistake("reverses-exploration", other, "The bonus is what draws the search to uncertain settings.")
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} {UCB} The highest score is tried next.

            You change $\beta$ from ${num(old)}$ to ${num(new)}$, and leave the posterior as it is.
        """,
        parts=[
            Part(
                "factor",
                "By what factor is each candidate's bonus multiplied?",
                Number(factor, mistakes=[Mistake("drops-the-root", new / old, ROOT), inverted]),
            ),
            Part("effect", "How does the search tend to change?", Choice(key, options, mistakes=[backwards])),
        ],
        hints=[
            "Write the new bonus over the old. The standard deviation cancels.",
            "To explore is to try uncertain settings. Do they gain or lose by the change?",
        ],
        solution=rf"""
            The standard deviation is the same before and after, so the bonus is multiplied by

            $$\sqrt{{\frac{{{num(new)}}}{{{num(old)}}}}} {equals(factor)}$$

            Uncertainty now counts for {"more" if factor > 1 else "less"} beside the mean. {key}.
        """,
    )
