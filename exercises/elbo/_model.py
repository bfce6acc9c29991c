"""The small model that this topic's predictions share with its illustrations."""

from collections.abc import Mapping

import numpy as np

from quizkit import Band, Figure, Line, Points, Rule, Spans, num
from quizkit.numerics import conjugate, normal, variational

MEANS = np.linspace(-3, 3, 49)
STEPS = np.linspace(-3.5, 3.5, 57)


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

    def densities(self, q_means: Mapping[str, float]) -> Figure:
        """Each named q over the posterior."""
        return Figure(
            "q and the true posterior",
            [
                bell("Posterior", float(self.mean), float(self.variance)),
                *(bell(name, mean, self.q_variance) for name, mean in q_means.items()),
                bell("Prior", 0, 1),
            ],
            x_label="Latent value z",
            y_label="Density",
            description=f"The posterior peaks at {float(self.mean):.3g}, and "
            + " and ".join(f"{name} at {mean:g}" for name, mean in q_means.items())
            + ".",
        )

    def figures(self, q_means: Mapping[str, float]) -> list[Figure]:
        """Each named q over the posterior, and its place on the ELBO's curve."""
        bounds = [self.elbo(mean) for mean in MEANS.tolist()]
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
        return [self.densities(q_means), stack]

    def stacked(self, q_mean: float) -> str:
        return rf"$${num(self.elbo(q_mean))} + {num(self.gap(q_mean))} \approx {num(self.log_evidence)}$$"


def bell(label: str, mean: float, variance: float) -> Line:
    values = mean + variance**0.5 * STEPS
    return Line(values, normal.density(values, mean=mean, variance=variance), label=label)
