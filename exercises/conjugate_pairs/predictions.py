"""Predict where a conjugate update moves the mean."""

from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Reveal, Rule, equals, frac, template
from quizkit.numerics import conjugate
from quizkit.numerics.exact import Real

from ._figures import bell, densities, gamma, gamma_updated
from ._shared import counted, gamma_working, measured, normal_working

RISES, FALLS, SAME = MOVES = ["It rises", "It falls", "It stays the same"]
MIDWAY = "Exactly midway"
PLACES = ["Nearer to the data", "Nearer to the prior mean", MIDWAY]


def _by_sign(gap: Real, options: list[str]) -> str:
    """The first option above 0, the second below it, and the third at 0."""
    return options[0 if gap > 0 else 1 if gap < 0 else 2]


@template("conjugate-rate-direction", topic="conjugate-pairs", kind="predict", difficulty=2)
def rate_direction(draw: Draw) -> Item:
    """Which way a count moves a Gamma prior."""
    outcome = draw.outcome(MOVES)
    shape, rate = draw.choice("shape", [2, 3, 4, 6, 8, 12]), draw.integer("rate", 1, 4)
    periods = draw.integer("periods", 2, 6)
    # The expected count is always a whole number, or its being one would hint at a tie.
    expected, remainder = divmod(shape * periods, rate)
    draw.require(not remainder and 2 <= expected <= 24)
    events = draw.choice("events", [s for s in range(1, 31) if _by_sign(s - expected, MOVES) == outcome])
    before = conjugate.gamma_mean(shape, rate)
    key = _by_sign(conjugate.gamma_mean(shape, rate, events=events, periods=periods) - before, MOVES)
    draw.require(key == SAME or abs(events - expected) / (rate + periods) > before / 6)  # far enough to see
    verdict = f"The prior expected a count of {expected} in that time, and you counted {events}."
    compared = _by_sign(events - expected, ["more events than", "fewer events than", "exactly as many events as"])
    fact = f"You counted {compared} the prior expected."
    return Item(
        prompt=rf"""
            {counted(draw, shape, rate, events, periods)}

            What happens to the mean of your distribution for $\theta$ when you update on this count?
        """,
        figure=densities(
            "Your distribution, with a line at its mean",
            gamma("Prior", shape, rate),
            "Events per period",
            f"The prior is a Gamma curve with shape {shape} and rate {rate}.",
        ),
        answer=Choice(
            key,
            MOVES,
            mistakes=[
                Mistake(
                    "events-always-raise", RISES, f"The mean rises only if events come faster than expected. {fact}"
                ),
                Mistake(
                    "time-always-lowers", FALLS, f"The mean falls only if events come more slowly than expected. {fact}"
                ),
                Mistake("ignores-data", SAME, f"The mean stays only if the count is just what was expected. {fact}"),
            ],
        ),
        hints=[
            "A Gamma's mean is its shape over its rate.",
            "How many events would the prior's mean predict over this many periods? Compare that with your count.",
        ],
        solution=rf"""
            {gamma_working(shape, rate, events, periods)}

            The prior mean was ${shape} / {rate} {equals(before)}$. {key}. {verdict}
        """,
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="conjugate-pairs-gamma",
            settings={"events": events, "periods": periods, "shape": shape, "rate": rate},
            marks=gamma_updated(shape, rate, events, periods),
        ),
    )


@template("conjugate-nearer-mean", topic="conjugate-pairs", kind="predict")
def nearer_mean(draw: Draw) -> Item:
    """Prior or data: which pulls harder?"""
    outcome = draw.outcome(PLACES)
    variance = draw.choice("variance", [Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(2), Fraction(3)])
    count = draw.choice("count", [1, 2, 4, 6, 8])
    noises = [v for v in (1, 2, 3, 4, 6, 8, 12, 16) if _by_sign(count * variance - v, PLACES) == outcome]
    draw.require(noises)
    noise, mean = draw.choice("noise", noises), draw.integer("mean", -2, 2)
    average = mean + draw.choice("gap", [-4, -3, -2, 2, 3, 4, 6])
    centre, spread = conjugate.normal_posterior(mean, variance, average=average, count=count, noise_variance=noise)
    key = _by_sign(abs(centre - mean) - abs(centre - average), PLACES)
    draw.require(key == MIDWAY or abs(centre - Fraction(mean + average, 2)) > abs(average - mean) / 8)  # enough to see
    verdict = (
        f"The data's average has variance ${frac(Fraction(noise, count))}$ and the prior has ${frac(variance)}$; "
        + ("being equal, they pull equally." if key == MIDWAY else "the smaller variance pulls harder.")
    )
    averaged = f"Use the variance of the average, ${noise}/{count}$, not that of one evaluation."
    weighed = (
        "Compare the prior's variance with the variance of the data's average. The smaller pulls harder, and equal "
        "ones pull equally."
    )
    mistakes = [
        Mistake("ignores-sample-size", place, averaged)
        if place == _by_sign(variance - noise, PLACES)
        else Mistake("always-midway" if place == MIDWAY else "swaps-weights", place, weighed)
        for place in PLACES
    ]
    return Item(
        prompt=f"""
            {measured(draw, mean, variance, average, count, noise)}

            The posterior mean lies between the prior mean, ${mean}$, and the data, ${average}$. Where?
        """,
        figure=densities(
            "Between the prior and the data",
            [
                bell("Prior", mean, variance),
                Rule(x=average, label="Data"),
                Rule(x=(mean + average) / 2, label="Midway"),
            ],
            "True effect",
            f"The prior is a bell round {mean}, and the data are at {average}.",
        ),
        answer=Choice(key, PLACES, mistakes=mistakes),
        hints=[
            "What is the variance of an average of $n$ independent values?",
            "The posterior mean weights the prior mean and the data, each by 1 over its variance.",
        ],
        solution=f"{key}. {verdict}\n\n{normal_working(mean, variance, average, count, noise)}",
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="conjugate-pairs-normal",
            settings={
                "count": count,
                "prior_variance": variance,
                "noise_variance": noise,
                "prior_mean": mean,
                "average": average,
            },
            marks=[bell("Posterior", centre, spread), bell("Data", average, Fraction(noise, count))],
        ),
    )
