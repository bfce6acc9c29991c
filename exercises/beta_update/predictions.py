"""Predict where a stronger prior moves an estimate."""

from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Points, Reveal, frac, template
from quizkit.numerics import conjugate

from ._figures import densities, with_mean
from ._shared import mean_working, observed, situation


def _shows_clearly(a: int, b: int, n: int, s: int, c: int) -> bool:
    """Whether the mean moves far enough to see, and the curve's peak moves with it."""
    old, new = (conjugate.beta_mean(k * a, k * b, successes=s, failures=n - s) for k in (1, c))
    old_peak, new_peak = (Fraction(k * a + s - 1, k * (a + b) + n - 2) for k in (1, c))
    return old == new or (abs(new - old) >= 0.04 and (new_peak - old_peak) / (new - old) > 0.5)


@template("beta-stronger-prior", topic="beta-update", kind="predict")
def stronger(draw: Draw) -> Item:
    """A stronger prior, the same data."""
    rises, falls, same = options = ["It rises", "It falls", "It stays the same"]
    outcome = draw.outcome(options)
    a, b = draw.integer("a", 1, 4), draw.integer("b", 1, 4)
    n, c = draw.choice("n", [10, 12, 14, 15, 20]), draw.choice("c", [2, 5, 10])
    centre = conjugate.beta_mean(a, b)

    def change(s: int) -> str:
        """More weight moves the estimate from the data's fraction toward the prior mean."""
        fraction = Fraction(s, n)
        return rises if centre > fraction else falls if centre < fraction else same

    pool = [s for s in range(n + 1) if change(s) == outcome]
    draw.require(pool)
    s = draw.choice("s", pool)
    draw.require(_shows_clearly(a, b, n, s, c))
    opening, trial = situation(draw, a, b)
    side = {rises: "above", falls: "below", same: "equal to"}[change(s)]
    verdict = f"The prior mean, ${frac(centre)}$, is {side} the data's fraction, ${frac(Fraction(s, n))}$."
    pull = f"A stronger prior pulls the estimate toward its own mean, which here is {side} the data's fraction."
    if change(s) == same:
        pull = "A stronger prior pulls the estimate toward its own mean, but here the estimate is already there."
    mistakes = [
        Mistake("prior-pulls-down", falls, pull),
        Mistake("pulls-to-one-half" if 2 * s < n else "prior-pulls-up", rises, pull),
        Mistake("ignores-prior-strength", same, "The prior's mean is the same, but it now counts for more trials."),
    ]
    return Item(
        prompt=rf"""
            {opening} {observed(s, n, trial)}

            A colleague has the same data, but both of their prior counts are {c} times yours:
            $\mathrm{{Beta}}({c * a}, {c * b})$. On moving from your prior to theirs, what happens to the probability
            that the next {trial} succeeds?
        """,
        figure=densities(
            "The posterior, with a line at its mean",
            with_mean(a + s, b + n - s, "Your posterior"),
            f"Your posterior is a Beta({a + s}, {b + n - s}) curve.",
        ),
        answer=Choice(change(s), options, mistakes=mistakes),
        hints=["Compare the prior's mean with the fraction of successes in the data."],
        solution=rf"""
            Your estimate always lies somewhere from the data's fraction to the prior mean. Larger prior counts act like
            more earlier trials with the same mean, so they pull the estimate harder toward that mean. {verdict}

            $$\text{{yours}} = {mean_working(a, b, s, n)}$$

            $$\text{{theirs}} = {mean_working(c * a, c * b, s, n)}$$
        """,
        reveal=Reveal(
            f"{change(s)}. {verdict}",
            illustration="beta-update-stronger",
            settings={"factor": c, "a": a, "b": b, "n": n, "s": s},
            before={"factor": 1},
            marks=[
                *with_mean(c * a + s, c * b + n - s, "Their posterior"),
                Points([centre], [0], label="Prior mean", highlight=True),
                Points([Fraction(s, n)], [0], label="Data's fraction"),
            ],
        ),
    )
