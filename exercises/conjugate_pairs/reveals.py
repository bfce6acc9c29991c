"""The illustrations that show how this topic's predictions turn out."""

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Slider, illustration, num
from quizkit.numerics import conjugate
from quizkit.numerics.exact import exact

from ._figures import bell, densities, gamma, gamma_updated
from ._shared import gamma_working, normal_working

MOST_EVENTS = 40
MOST_VALUES = 16


@illustration(
    "conjugate-pairs-gamma",
    setup="A Gamma prior on the mean of a Poisson count, before and after some periods of counting.",
    controls=[
        Slider("events", "Events counted", 0, MOST_EVENTS, default=8),
        Slider("periods", "Periods", 1, 8, default=4),
        Slider("shape", "Prior shape", 1, 12, default=6),
        Slider("rate", "Prior rate", 1, 4, default=2),
    ],
)
def gamma_update(events: int, periods: int, shape: int, rate: int) -> Scene:
    means = [conjugate.gamma_mean(shape, rate, events=each, periods=periods) for each in range(MOST_EVENTS + 1)]
    before, after, seen = conjugate.gamma_mean(shape, rate), means[events], exact(events) / periods
    curves = densities(
        "Prior and posterior, with a line at each mean",
        [*gamma("Prior", shape, rate), *gamma_updated(shape, rate, events, periods)],
        "Events per period",
        f"The prior's mean is {num(before, 3)} and the posterior's is {num(after, 3)}.",
    )
    sweep = Figure(
        "The posterior mean for every count",
        [
            Rule(y=before, label="Prior"),
            Line(range(MOST_EVENTS + 1), means, label="Posterior"),
            Points([events], [after], label="This count", highlight=True),
        ],
        x_label="Events counted",
        y_label="Mean events per period",
        description=f"The posterior mean rises with the count, and meets the prior's at {num(before * periods, 3)}.",
    )
    return Scene(
        readouts=[
            Readout("prior_mean", "Prior mean", before),
            Readout("average", "Observed average", seen),
            Readout("posterior_mean", "Posterior mean", after),
        ],
        figures=[curves, sweep],
        summary=f"The prior expected a count of {num(before * periods, 3)}. More raises the mean, and fewer lowers it.",
        calculation=gamma_working(shape, rate, events, periods),
    )


@illustration(
    "conjugate-pairs-normal",
    setup="A normal prior on an effect, before and after averaging noisy evaluations of it.",
    controls=[
        Slider("count", "Evaluations", 1, MOST_VALUES, default=4),
        Slider("prior_variance", "Prior variance", 0.25, 4, default=2, step=0.25),
        Slider("noise_variance", "Noise variance", 1, 16, default=4),
    ],
)
def normal_update(
    count: int, prior_variance: float, noise_variance: int, prior_mean: int = 1, average: int = 5
) -> Scene:
    posteriors = [
        conjugate.normal_posterior(prior_mean, prior_variance, average=average, count=n, noise_variance=noise_variance)
        for n in range(MOST_VALUES + 1)
    ]
    mean, variance = posteriors[count]
    weight = variance * count / noise_variance
    curves = densities(
        "The narrower curve pulls harder",
        [
            bell("Prior", *posteriors[0]),
            bell("Data", average, exact(noise_variance) / count),
            bell("Posterior", mean, variance),
        ],
        "True effect",
        f"The posterior peaks at {num(mean, 3)}, between the prior at {prior_mean} and data at {average}.",
    )
    path = Figure(
        "The posterior mean as evaluations add up",
        [
            Rule(y=prior_mean, label="Prior"),
            Rule(y=average, label="Data"),
            Line(range(MOST_VALUES + 1), [centre for centre, _ in posteriors], label="Posterior"),
            Rule(y=(prior_mean + average) / 2, label="Midway"),
            Points([count], [mean], label="Posterior", highlight=True),
        ],
        x_label="Evaluations with this average",
        y_label="Mean",
        description=f"The posterior mean starts at {prior_mean}, and moves toward {average} with every evaluation.",
    )
    return Scene(
        readouts=[
            Readout("posterior_mean", "Posterior mean", mean),
            Readout("posterior_variance", "Posterior variance", variance),
            Readout("data_weight", "Weight on the data", weight),
        ],
        figures=[curves, path],
        summary=f"The posterior mean lies {float(weight):.1%} of the way from the prior mean to the data.",
        calculation=normal_working(prior_mean, prior_variance, average, count, noise_variance),
    )
