"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Band, Figure, Line, topic
from quizkit.numerics import normal

Z = np.linspace(-3, 5, 61)
POSTERIOR = 0.65 * normal.density(Z, mean=0.2, variance=0.5) + 0.35 * normal.density(Z, mean=2, variance=0.6)
PICTURE = Figure(
    "A simple q stands in for an awkward posterior",
    [
        Band(Z, 0 * Z, POSTERIOR, label="Posterior"),
        Line(Z, POSTERIOR, label="Posterior"),
        Line(Z, normal.density(Z, mean=0.8, variance=1.2), label="q"),
    ],
    x_label="Latent value z",
    y_label="Density",
    description="A bell curve roughly covers a lopsided posterior.",
)

topic(
    "elbo",
    title="ELBO and KL",
    order=15,
    unit="The ideas behind deep learning",
    question="How can you move toward a posterior that you cannot compute?",
    primer="""
        A posterior is often too hard to compute. **Variational inference** takes a simple distribution $q$, such as a
        normal, and adjusts it to resemble the posterior of a hidden (**latent**) value $z$. The mismatch is measured by
        the **Kullback–Leibler (KL) divergence**, which is 0 for a perfect match and positive otherwise.

        You cannot compute that mismatch without the posterior. But you can compute the **evidence lower bound (ELBO)**.
        It is the average log likelihood under $q$, minus the KL divergence from $q$ to the *prior*. Variational
        autoencoders are trained on it.
    """,
    picture=PICTURE,
    summary="""
        - The log evidence equals the ELBO plus the KL from $q$ to the posterior. So the ELBO is never above the log
          evidence.
        - For a fixed model, raising the ELBO lowers that KL by the same amount. The gap closes when $q$ is the
          posterior.
        - Across models the gaps differ, so the best ELBO need not mean the best evidence.
    """,
    equations=[
        r"\text{ELBO} = \mathbb{E}_q[\log p(x \mid z)] - \mathrm{KL}(q \,\|\, p(z))",
        r"\log p(x) = \text{ELBO} + \mathrm{KL}(q \,\|\, p(z \mid x))",
        r"\mathrm{KL}(q \,\|\, p) = \mathbb{E}_q[\log q(z) - \log p(z)]",
    ],
    symbols={
        "x, z": "the observation, and the latent value behind it",
        r"p(z),\ p(z \mid x)": "the prior and the true posterior",
        "p(x)": "the evidence, or marginal likelihood",
        "q": r"the distribution that stands in for the posterior; $\mathbb{E}_q$ averages over it",
        r"\text{ELBO}": "the evidence lower bound",
        r"\mathrm{KL}": "the Kullback-Leibler divergence, in nats; it is 0 for equal distributions, and else positive",
    },
    holds="""
        The identity holds for every $q$. For a *fixed* model the log evidence is a constant, so raising the ELBO is the
        same as lowering the KL to the posterior. Comparing models by their ELBO is less safe, because each falls short
        of its log evidence by a different amount. With $x = 2$ and $q$ held at the prior, the ELBO is highest at a
        noise variance of 5, and the evidence at 3.
    """,
    matters="""
        Variational autoencoders and diffusion models are trained on this bound, because their evidence is out of reach.
        A language model is often tuned to maximize a reward minus its KL from the model that it started as. That has
        the same form, with the reward in place of the log likelihood and the starting model in place of the prior.
    """,
)
