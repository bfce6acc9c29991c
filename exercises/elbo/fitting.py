"""Estimate the ELBO from samples, and find the q that makes it largest."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Part, bracket, equals, num, table, template
from quizkit.numerics import conjugate, normal
from quizkit.numerics.exact import exact

SCORES = [Fraction(fifths, 5) for fifths in range(-7, 8)]  # of a sample, in standard deviations from q's mean


@template("elbo-monte-carlo", topic="elbo", difficulty=2)
def monte_carlo(draw: Draw) -> Item:
    """Estimating the ELBO from samples."""
    x, mean, sd = (
        draw.integer("x", 2, 4),
        draw.decimal("mean", 0.5, 2, 0.5),
        draw.choice("sd", [Fraction(1, 2), Fraction(1)]),
    )
    samples = [mean + sd * score for score in draw.sample("scores", SCORES, 3)]
    logs = [
        (normal.log_density(x, mean=z), normal.log_density(z), normal.log_density(z, mean=mean, variance=sd**2))
        for z in samples
    ]
    rows = [[exact(round(each, 1)) for each in row] for row in logs]
    fit, prior, q = (sum(column, Fraction(0)) / 3 for column in zip(*rows, strict=True))
    terms, key = [row[0] + row[1] - row[2] for row in rows], fit + prior - q
    header = ["$z$", r"$\log p(x \mid z)$", r"$\log p(z)$", r"$\log q(z)$"]
    return Item(
        prompt=f"""
            A variational autoencoder's encoder gives a distribution $q$ over the latent value $z$ of
            {draw.story(["an image", "a sentence", "an audio clip"])}, $x$. The evidence lower bound (ELBO) is an
            average over $q$, so you can estimate it from samples. Here are three simulated samples from $q$, each with
            its log likelihood, its log prior density and its log density under $q$.
            {table(header, [(z, *row) for z, row in zip(samples, rows, strict=True)])}
            What is the Monte Carlo estimate of the ELBO from these samples?
        """,
        answer=Number(
            key,
            mistakes=[
                Mistake(
                    "drops-kl",
                    fit,
                    r"That is the fit alone. The ELBO also subtracts the average of $\log q(z) - \log p(z)$.",
                ),
                Mistake(
                    "drops-entropy", fit + prior, r"Subtract $\log q(z)$ too. It stops $q$ from shrinking to one point."
                ),
                Mistake("flips-sign", fit + prior + q, r"Subtract $\log q(z)$, rather than adding it."),
                Mistake(
                    "adds-prior-kl",
                    fit - prior + q,
                    r"The KL, the average of $\log q(z) - \log p(z)$, is a cost. Subtract it.",
                ),
                Mistake("sum-for-mean", 3 * key, "That is the total over the samples. Take their average."),
            ],
        ),
        hints=[
            r"The ELBO is the average over $q$ of $\log p(x \mid z) + \log p(z) - \log q(z)$.",
            "Work that out for each row, and take the plain average. The samples already come from $q$, so they need "
            "no weights.",
        ],
        solution=rf"""
            Each sample gives one value of $\log p(x \mid z) + \log p(z) - \log q(z)$. For the first, that is
            ${num(rows[0][0])} + {bracket(rows[0][1])} - {bracket(rows[0][2])} = {num(terms[0])}$. Average the three:

            $$\frac{{{" + ".join(map(bracket, terms))}}}{{3}} {equals(key)}$$

            Other samples would give another estimate, but it is right on average. It needs neither the true posterior
            nor the evidence, which is why it can be used for training.
        """,
    )


@template("elbo-best-q", topic="elbo", difficulty=5)
def best_q(draw: Draw) -> Item:
    """The best q that a family allows."""
    x, noise = draw.integer("size", 2, 5) * draw.choice("sign", [1, -1]), exact(draw.choice("noise", [0.25, 1.5, 3, 4]))
    width = exact(draw.choice("q_variance", [0.05, 0.1, 0.2, 0.3, 0.6, 1.2, 1.6, 2, 2.4]))
    mean, variance = conjugate.normal_posterior(0, 1, average=x, noise_variance=noise)
    ratio, gap = width / variance, normal.kl(0, width, to_variance=variance)
    draw.require(gap > 0.15)
    mean_slips = [
        Mistake("ignores-prior", x, "That maximizes the fit alone. The ELBO also keeps $q$ near the prior."),
        Mistake(
            "prior-for-posterior", 0, "That only minimizes the KL to the prior. The ELBO also rewards fitting $x$."
        ),
        Mistake("swaps-weights", x - mean, "The larger the noise variance, the less the observation should count."),
    ]
    gap_slips = [
        Mistake(
            "elbo-for-evidence", 0, "The gap closes only when $q$ is the posterior, and this $q$ has another variance."
        ),
        Mistake(
            "reverses-kl",
            normal.kl(0, variance, to_variance=width),
            "That KL runs the other way. Put the variance of $q$ on top.",
        ),
        Mistake(
            "prior-for-posterior",
            normal.kl(mean, width),
            "That is the KL to the prior. The gap is the KL to the posterior.",
        ),
    ]
    return Item(
        prompt=rf"""
            A latent value $z$ has a normal prior with mean 0 and variance 1. You observe $x = {x}$, which is $z$ plus
            normal noise of variance ${num(noise)}$.

            You approximate the posterior by a normal $q$. Its variance is fixed at ${num(width)}$, and you choose its
            mean to maximize the evidence lower bound (ELBO).

            For two normals $q$ and $p$ with the same mean, $\mathrm{{KL}}(q \,\|\, p) = \frac12 (r - 1 - \ln r)$, where
            $r$ is the variance of $q$ divided by that of $p$.
        """,
        parts=[
            Part("mean", "Which mean do you choose?", Number(mean, mistakes=mean_slips)),
            Part(
                "gap",
                "With that mean, how far is the ELBO below the log evidence?",
                Number(gap, rtol=0.02, mistakes=gap_slips),
            ),
        ],
        hints=[
            "The ELBO is the log evidence minus the KL from $q$ to the posterior. So find the posterior first.",
            "The posterior's precision (1 / variance) is the prior's plus the noise's. Its mean is $x$ times the "
            "noise's share of that precision.",
        ],
        solution=rf"""
            The ELBO is the log evidence minus the KL from $q$ to the posterior, so the best $q$ is the one nearest to
            the posterior. The posterior is normal, with

            $$\text{{mean}} = \frac{{{x}}}{{1 + {num(noise)}}} {equals(mean)}$$

            $$\text{{variance}} = \frac{{{num(noise)}}}{{1 + {num(noise)}}} {equals(variance)}$$

            The best $q$ has that mean. Its variance cannot match, so
            $r = {num(width)} / {num(variance)} {equals(ratio)}$ and the gap is

            $$\frac12 ({num(ratio)} - 1 - \ln {num(ratio)}) {equals(gap)}$$

            No amount of training closes this gap. Only a more flexible family for $q$ can.
        """,
    )
