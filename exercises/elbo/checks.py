"""Compute a KL divergence, and put the ELBO together from its terms."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Part, bracket, equals, num, template
from quizkit.numerics import normal

INPUTS = ["an image", "a sentence", "an audio clip"]


@template("elbo-kl-to-prior", topic="elbo")
def kl_to_prior(draw: Draw) -> Item:
    """The KL term of a variational autoencoder."""
    mean = draw.decimal("mean", -2, 2, 0.5)
    sd = Fraction(draw.choice("sd", ["0.2", "0.25", "0.4", "0.5", "0.6", "0.8", "1.5", "2", "2.5", "3"]))
    key = normal.kl(mean, sd**2)
    return Item(
        prompt=rf"""
            A variational autoencoder has one latent value, whose prior is normal with mean 0 and variance 1. Given
            {draw.story(INPUTS)}, its encoder returns a normal $q$ with mean ${num(mean)}$ and standard deviation
            ${num(sd)}$.

            What is $\mathrm{{KL}}(q \,\|\, \text{{prior}})$, the average over $q$ of $\log q - \log \text{{prior}}$?
            Use natural logs.
        """,
        answer=Number(
            key,
            mistakes=[
                Mistake(
                    "reverses-kl",
                    normal.kl(0, 1, to_mean=mean, to_variance=sd**2),
                    "That averages over the prior. KL is not symmetric: here the average is over $q$.",
                ),
                Mistake(
                    "sd-for-variance",
                    normal.kl(mean, sd),
                    "You were given a standard deviation. Square it for the variance.",
                ),
                Mistake("drops-half", 2 * key, "A normal's log density has a factor of one half, and so has the KL."),
            ],
        ),
        hints=[
            r"For $q$ with mean $m$ and standard deviation $s$, the average of $z^2$ is $s^2 + m^2$.",
            r"The KL to a standard normal is $\frac12 (s^2 + m^2 - 1) - \log s$.",
        ],
        solution=rf"""
            With mean $m$ and standard deviation $s$, the log of $q$ over the prior at $z$ is

            $$\frac{{z^2}}{{2}} - \frac{{(z - m)^2}}{{2s^2}} - \log s$$

            Under $q$, $z^2$ averages $s^2 + m^2$ and $(z - m)^2$ averages $s^2$. So the KL is

            $$\frac{{{num(sd)}^2 + {bracket(mean)}^2 - 1}}{{2}} - \log {num(sd)}$$

            This comes to ${num(key)}$ nats.
        """,
    )


@template("elbo-from-terms", topic="elbo", difficulty=1)
def from_terms(draw: Draw) -> Item:
    """The ELBO and the log evidence from their terms."""
    fit = -draw.integer("loss", 2, 12)
    to_prior, gap = draw.decimal("to_prior", 0.5, 4, 0.5), draw.decimal("gap", 0.2, 2, 0.2)
    draw.require(to_prior != gap and fit + to_prior != 0)
    bound = fit - to_prior
    bound_slips = [
        Mistake("adds-prior-kl", fit + to_prior, "Straying from the prior is a cost, so that KL is subtracted."),
        Mistake(
            "posterior-for-prior", fit - gap, "The ELBO uses the KL to the prior. It has no need of the posterior."
        ),
    ]
    evidence_slips = [
        Mistake("bound-above-evidence", bound - gap, "The ELBO is a lower bound, so the log evidence lies above it."),
        Mistake("elbo-for-evidence", bound, "The two are equal only when $q$ is the true posterior."),
    ]
    return Item(
        prompt=rf"""
            You test a small variational autoencoder on {draw.story(INPUTS)}, $x$. Its encoder gives a distribution $q$
            over the latent value $z$. In nats:

            - the average of $\log p(x \mid z)$ over $q$ is ${fit}$;
            - $\mathrm{{KL}}(q \,\|\, \text{{prior}}) = {num(to_prior)}$;
            - $\mathrm{{KL}}(q \,\|\, \text{{true posterior}}) = {num(gap)}$.
        """,
        parts=[
            Part("bound", "What is the evidence lower bound (ELBO)?", Number(bound, atol=0.01, mistakes=bound_slips)),
            Part(
                "evidence",
                r"What is the log evidence, $\log p(x)$?",
                Number(bound + gap, atol=0.01, mistakes=evidence_slips),
                carried=f"bound + {num(gap)}",
            ),
        ],
        hints=[
            "The ELBO has two terms: how well $q$ explains $x$, minus how far $q$ is from the prior.",
            "The ELBO falls short of the log evidence by the KL from $q$ to the true posterior.",
        ],
        solution=rf"""
            The ELBO is the expected log likelihood minus the KL to the prior:

            $$\text{{ELBO}} = {fit} - {num(to_prior)} {equals(bound)}$$

            It falls short of the log evidence by the KL to the posterior, so add that back:

            $$\log p(x) = {num(bound)} + {num(gap)} {equals(bound + gap)}$$
        """,
    )
