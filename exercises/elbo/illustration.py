"""A movable q over the true posterior: the ELBO and the KL add up to the log evidence."""

from quizkit import Readout, Scene, Slider, illustration, num
from quizkit.numerics import normal, variational

from ._model import Model

Q_VARIANCE = Slider("q_variance", "Variance of q", 0.05, 2, default=0.25, step=0.05)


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
        figures=model.figures({"q before": before, "q after": after})[::-1],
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
