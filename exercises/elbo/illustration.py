"""A movable q over the true posterior: the ELBO and the KL add up to the log evidence."""

from collections.abc import Mapping

import numpy as np

from quizkit import Band, Figure, Line, Points, Readout, Rule, Scene, Slider, Spans, illustration, num
from quizkit.numerics import conjugate, normal, variational

MEANS = np.linspace(-3, 3, 49)
STEPS = np.linspace(-3.5, 3.5, 57)
Q_VARIANCE = Slider("q_variance", "Variance of q", 0.05, 2, default=0.25, step=0.05)


class Model:
    """A standard normal latent value, seen once through normal noise, and a q whose variance is settled."""

    def __init__(self, x: float, noise_variance: float, q_variance: float) -> None:
        self.x, self.noise_variance, self.q_variance = x, noise_variance, q_variance
        self.mean, self.variance = conjugate.normal_posterior(0, 1, average=x, noise_variance=noise_variance)
        self.log_evidence = normal.log_density(x, variance=1 + noise_variance)

    def elbo(self, q_mean: float) -> float:
        return variational.elbo(self.x, q_mean=q_mean, q_variance=self.q_variance, noise_variance=self.noise_variance)

    def gap(self, q_mean: float) -> float:
        return normal.kl(q_mean, self.q_variance, to_mean=self.mean, to_variance=self.variance)

    def figures(self, q_means: Mapping[str, float]) -> list[Figure]:
        """Each named q over the posterior, and its place on the ELBO's curve."""
        bounds = [self.elbo(mean) for mean in MEANS.tolist()]
        densities = Figure(
            "q and the true posterior",
            [
                _bell("Posterior", float(self.mean), float(self.variance)),
                *(_bell(name, mean, self.q_variance) for name, mean in q_means.items()),
                _bell("Prior", 0, 1),
            ],
            x_label="Latent value z",
            y_label="Density",
            description=f"The posterior peaks at {float(self.mean):.3g}, and "
            + " and ".join(f"{name} at {mean:g}" for name, mean in q_means.items())
            + ".",
        )
        # Far from the posterior the ELBO plunges, and would flatten the part that matters.
        depth = 1.5 * max(2.0, *map(self.gap, q_means.values()))
        stack = Figure(
            "ELBO plus KL is the log evidence",
            [
                Line(MEANS, bounds, label="ELBO"),
                *(Points([mean], [self.elbo(mean)], label=name, highlight=True) for name, mean in q_means.items()),
                *(Spans([mean], [self.elbo(mean)], [self.log_evidence], label=name) for name, mean in q_means.items()),
                Band(MEANS, bounds, [self.log_evidence] * len(MEANS), label="KL to the posterior"),
                Rule(y=self.log_evidence, label="Log evidence"),
            ],
            x_label="Mean of q",
            y_label="Nats",
            y_range=(self.log_evidence - depth, self.log_evidence + depth / 10),
            description=f"The log evidence is level at {self.log_evidence:.3g}. The ELBO lies below it by "
            + " and ".join(f"{self.gap(mean):.3g} for {name}" for name, mean in q_means.items())
            + ".",
        )
        return [densities, stack]

    def stacked(self, q_mean: float) -> str:
        return rf"$${num(self.elbo(q_mean))} + {num(self.gap(q_mean))} \approx {num(self.log_evidence)}$$"


def _bell(label: str, mean: float, variance: float) -> Line:
    values = mean + variance**0.5 * STEPS
    return Line(values, normal.density(values, mean=mean, variance=variance), label=label)


@illustration(
    "elbo",
    setup="A latent value $z$ has a standard normal prior, and you observe $x = z$ plus normal noise. A normal $q$ "
    "stands in for the posterior.",
    controls=[
        Slider("q_mean", "Mean of q", -3, 3, default=0.5, step=0.1),
        Q_VARIANCE,
        Slider("x", "Observation x", -3, 3, default=2, step=0.5),
        Slider("noise_variance", "Noise variance", 0.25, 6, default=1, step=0.25),
    ],
)
def movable_q(q_mean: float, q_variance: float, x: float, noise_variance: float) -> Scene:
    model = Model(x, noise_variance, q_variance)
    fit = variational.expected_log_likelihood(x, q_mean=q_mean, q_variance=q_variance, noise_variance=noise_variance)
    to_prior, bound, gap = normal.kl(q_mean, q_variance), model.elbo(q_mean), model.gap(q_mean)
    if gap < 1e-12:
        summary = "Now $q$ is the posterior: the KL between them is 0, and the ELBO equals the log evidence."
    else:
        summary = (
            f"The ELBO is ${num(gap, 3)}$ nats below the log evidence. The gap closes when $q$ has the posterior's "
            f"mean, ${num(model.mean, 3)}$, and its variance, ${num(model.variance, 3)}$."
        )
    return Scene(
        readouts=[
            Readout("elbo", "ELBO", bound),
            Readout("kl_to_posterior", "KL to the posterior", gap),
            Readout("log_evidence", "Log evidence", model.log_evidence),
            Readout("kl_to_prior", "KL to the prior", to_prior),
        ],
        figures=model.figures({"q": q_mean}),
        summary=summary,
        calculation=rf"""
            The ELBO needs no posterior. It is the log likelihood averaged over $q$, minus the KL from $q$ to the prior:

            $${num(fit)} - {num(to_prior)} \approx {num(bound)}$$

            In this small model the posterior is known, so the gap can be checked. The ELBO plus the KL from $q$ to the
            posterior is the log evidence:

            {model.stacked(q_mean)}
        """,
    )


@illustration(
    "elbo-moved",
    setup="The observation $x$ is $z$ plus noise of variance 1. The model stays fixed, and only $q$ moves.",
    controls=[Slider("after", "Mean of q, after", -3, 3, default=1, step=0.25), Q_VARIANCE],
)
def moved_q(after: float, q_variance: float, before: float = 0, x: float = 4) -> Scene:
    model = Model(x, 1, q_variance)
    return Scene(
        readouts=[
            Readout("before", "ELBO before", model.elbo(before)),
            Readout("after", "ELBO after", model.elbo(after)),
            Readout("log_evidence", "Log evidence", model.log_evidence),
        ],
        figures=model.figures({"q before": before, "q after": after}),
        summary=f"""
            The KL to the posterior is ${num(model.gap(before), 3)}$ before and ${num(model.gap(after), 3)}$ after.
            When that KL rises, the ELBO falls by the same amount.
        """,
        calculation=f"""
            The ELBO plus the KL to the posterior is the log evidence, before:

            {model.stacked(before)}

            And after:

            {model.stacked(after)}
        """,
    )
