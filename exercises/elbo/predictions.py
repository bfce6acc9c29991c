"""Predict what moving q does to the ELBO."""

from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Reveal, num, table, template
from quizkit.numerics import conjugate, normal

from ._model import Model, bell

RISES, FALLS, SAME = OPTIONS = ["It rises", "It falls", "It stays the same"]
INPUTS = ["one image", "one sentence", "one audio clip"]
MEANS = range(-3, 4)


def _change(target: Fraction, before: int, after: int) -> str:
    """What happens to a score that is higher the nearer q's mean is to `target`."""
    gain = abs(before - target) - abs(after - target)
    return RISES if gain > 0 else FALLS if gain < 0 else SAME


@template("elbo-move-q", topic="elbo", kind="predict")
def move_q(draw: Draw) -> Item:
    """Moving q, with the model fixed."""
    outcome = draw.outcome(OPTIONS)
    x, before = draw.integer("x", -4, 4), draw.choice("before", MEANS)
    centre, spread = conjugate.normal_posterior(0, 1, average=x, noise_variance=1)
    pool = [mean for mean in MEANS if mean != before and _change(centre, before, mean) == outcome]
    draw.require(pool)
    after, variance = draw.choice("after", pool), draw.choice("variance", [Fraction(1, 4), Fraction(1, 2), Fraction(1)])
    key = _change(centre, before, after)
    where = {RISES: "nearer to", FALLS: "further from", SAME: "just as far from"}[key]
    verdict = f"The mean of $q$ ends up {where} the posterior's mean, and the log evidence does not depend on $q$."
    rows = [
        (when, abs(mean - centre), normal.kl(mean, variance, to_mean=centre, to_variance=spread))
        for when, mean in (("Before", before), ("After", after))
    ]
    mistakes = [Mistake("elbo-for-evidence", SAME, "It is the log evidence that stays fixed. The ELBO depends on $q$.")]
    if (by_prior := _change(Fraction(0), before, after)) != SAME:
        feedback = (
            "Staying near the prior is only one part of the ELBO. It also rewards fitting the data. Both terms "
            "together "
            "are largest when $q$ is the posterior."
        )
        mistakes.append(Mistake("prior-for-posterior", by_prior, feedback))
    feedback = (
        "The ELBO is higher the nearer $q$ is to the posterior. Compare the two distances from the posterior's mean."
    )
    mistakes += [Mistake("reverses-elbo", option, feedback) for option in (RISES, FALLS) if option != by_prior]
    return Item(
        prompt=f"""
            A variational autoencoder has one latent value $z$, with a standard normal prior. For {draw.story(INPUTS)},
            the true posterior of $z$ is normal with mean ${num(centre)}$ and variance {num(spread)}. The encoder stands
            in for it with a normal $q$ of variance {num(variance)}.

            You change only the encoder: the mean of $q$ moves from ${before}$ to ${after}$, and its variance stays.
            What happens to the evidence lower bound (ELBO) for this input?
        """,
        figure=Model(x, 1, float(variance)).densities({"q before": before}),
        answer=Choice(key, OPTIONS, mistakes=mistakes),
        hints=[
            "The ELBO falls short of the log evidence by a KL divergence. Between which two distributions?",
            "With both variances fixed, the KL between two normals grows with the distance between their means.",
        ],
        solution=rf"""
            For every $q$,

            $$\text{{ELBO}} = \log p(x) - \mathrm{{KL}}(q \,\|\, \text{{posterior}})$$

            where $p(x)$ is the evidence for the input. {verdict}
            {table(["When", "Distance between means", "KL"], rows)}
            So the ELBO {key.removeprefix("It ")}.
        """,
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="elbo-moved",
            settings={"after": after, "q_variance": variance, "before": before, "x": x},
            marks=[bell("q after", after, float(variance))],
        ),
    )
