"""Updating a Beta prior with counts of successes and failures."""

from fractions import Fraction

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Slider, equals, frac, illustration, num
from quizkit.numerics import conjugate

from ._figures import curve, densities, with_mean
from ._shared import mean_working

TRIALS = 10


@illustration(
    "beta-update",
    setup="""
        You watch ten trials. Your Beta prior acts as if you had already seen some successes, and just as many failures.
        Raise that count, and see how much less the ten trials move you.
    """,
    controls=[
        Slider("prior", "Each prior count", 1, 10, default=1),
        Slider("successes", "Successes in 10 trials", 0, TRIALS, default=8),
    ],
)
def ten_trials(prior: int, successes: int) -> Scene:
    def mean_after(count: int, s: int) -> Fraction:
        return conjugate.beta_mean(count, count, successes=s, failures=TRIALS - s)

    a, b = prior + successes, prior + TRIALS - successes
    mean, share = mean_after(prior, successes), conjugate.beta_prior_share(prior, prior, trials=TRIALS)
    fraction, counts = Fraction(successes, TRIALS), range(TRIALS + 1)
    curves = densities(
        "Prior and posterior",
        [curve(a, b, "Posterior"), curve(prior, prior, "Prior"), Rule(x=mean, label="Posterior mean")],
        f"The prior is centred on 0.5; the posterior, Beta({a}, {b}), has its mean at {num(mean, 3)}.",
    )
    means = Figure(
        "A stronger prior flattens the response",
        [
            *(Line(counts, [mean_after(c, s) for s in counts], label=f"Beta({c}, {c})") for c in (1, 4, 10)),
            Points([successes], [mean], label="This setting", highlight=True),
        ],
        x_label="Successes in 10 trials",
        y_label="Posterior mean",
        y_range=(0, 1),
        description="Three lines cross at 5 successes and a mean of 0.5. The stronger the prior, the flatter the line.",
    )
    pull = "already agrees with the prior" if mean == fraction else f"is pulled to {num(mean, 3)} by the prior"
    return Scene(
        readouts=[
            Readout("posterior_a", "Posterior a", a),
            Readout("posterior_b", "Posterior b", b),
            Readout("mean", "Posterior mean", mean),
            Readout("prior_share", "Prior's share", share),
        ],
        figures=[curves, means],
        summary=f"The data's success fraction, {num(fraction)}, {pull}, which holds {float(share):.0%} of the weight.",
        calculation=rf"""
            Add the successes to one count and the failures to the other: the posterior is $\mathrm{{Beta}}({a}, {b})$.

            $$\text{{mean}} = {mean_working(prior, prior, successes, TRIALS)}$$

            You get the same by giving the prior mean and the data's fraction each its share of the counts:

            $${frac(share)} \times 0.5 + {frac(1 - share)} \times {num(fraction)} {equals(mean)}$$
        """,
    )


@illustration(
    "beta-update-stronger",
    setup="The same data under your prior, and under one whose counts are both multiplied.",
    controls=[Slider("factor", "Multiply both counts by", 1, 10, default=5)],
)
def stronger_prior(factor: int, a: int = 1, b: int = 1, n: int = 10, s: int = 8) -> Scene:
    def mean_at(c: float) -> Fraction:
        return conjugate.beta_mean(c * a, c * b, successes=s, failures=n - s)

    before, after, centre = mean_at(1), mean_at(factor), conjugate.beta_mean(a, b)
    factors = [quarter / 4 for quarter in range(4, 41)]
    low, high = sorted([float(centre), s / n])
    posteriors = densities(
        "The two posteriors, with a line at each mean",
        [
            *with_mean(a + s, b + n - s, "Your posterior"),
            *with_mean(factor * a + s, factor * b + n - s, "Their posterior"),
        ],
        f"The posterior mean is {num(before, 3)} at first and {num(after, 3)} under the stronger prior.",
    )
    path = Figure(
        "The estimate as the prior grows",
        [
            Line(factors, [mean_at(c) for c in factors], label="Posterior mean"),
            Points([factor], [after], label="This setting", highlight=True),
            Rule(y=centre, label="Prior mean"),
            Rule(y=Fraction(s, n), label="Data's fraction"),
        ],
        x_label="Factor on both counts",
        y_label="Chance of success",
        y_range=(low - 0.03, high + 0.03),
        description=f"The estimate lies between the data's {num(s / n, 3)} and the prior's {num(centre, 3)}.",
    )
    return Scene(
        readouts=[
            Readout("before", "Original estimate", before),
            Readout("after", "With the stronger prior", after),
            Readout("prior_mean", "Prior mean", centre),
            Readout("fraction", "Data's fraction", Fraction(s, n)),
        ],
        figures=[posteriors, path],
        summary=f"Multiplying both counts keeps the prior mean at {num(centre, 3)} and only adds to its weight.",
        calculation=rf"""
            $$\text{{original}} = {mean_working(a, b, s, n)}$$

            $$\text{{stronger}} = {mean_working(factor * a, factor * b, s, n)}$$
        """,
    )
