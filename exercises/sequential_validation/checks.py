"""Check questions on one-step predictions."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Vector, bracket, equals, frac, num, template
from quizkit.numerics import conjugate

from ._shared import probability, product_working, situation, spelled


@template("sequential-run-probability", topic="sequential-validation", difficulty=2)
def run_probability(draw: Draw) -> Item:
    """The probability of a whole run."""
    a, b = draw.integer("a", 1, 4), draw.integer("b", 1, 4)
    run = [draw.integer(f"y{step}", 0, 1) for step in range(1, 5)]
    passes, fails = sum(run), len(run) - sum(run)
    key = probability(a, b, run)
    unlearned = Fraction(a**passes * b**fails, (a + b) ** 4)
    held_out = Fraction((a + passes - 1) ** passes * (b + fails - 1) ** fails, (a + b + 3) ** 4)
    draw.require(unlearned != held_out)
    return Item(
        prompt=f"""
            {situation(draw, a, b)} The results are: {spelled(run)}.

            Multiply the probabilities that you gave to these four results. What is the probability of this exact
            sequence?
        """,
        answer=Number(
            key,
            rtol=0.015,  # four rounded factors
            mistakes=[
                Mistake(
                    "never-updates",
                    unlearned,
                    "Only the first prediction uses the prior alone. Each result changes the next one.",
                ),
                Mistake(
                    "conditions-on-all-others",
                    held_out,
                    "That is leave-one-out. Each step may use only the results that came before it.",
                ),
                Mistake(
                    "counts-every-order",
                    conjugate.beta_evidence(a, b, successes=passes, failures=fails),
                    "That is the probability of this many passes in any order. Here the order is given.",
                ),
            ],
        ),
        hints=[
            r"Under $\mathrm{Beta}(p, q)$, the next result is a pass with probability $p / (p + q)$.",
            "After each result, add 1 to the first count for a pass or to the second for a fail, then predict again.",
        ],
        solution=rf"""
            Start with counts of {a} for a pass and {b} for a fail. Each factor is the count for the result that came,
            over the total of both counts; that count then grows by 1.

            $${product_working(a, b, run)}$$

            This is the evidence, or marginal likelihood, of the sequence: $p(y) {equals(key)}$. Another order of the
            same results would only reorder the numerators.
        """,
    )


@template("sequential-next-normal", topic="sequential-validation")
def next_normal(draw: Draw) -> Item:
    """Predicting a second measurement."""
    prior, noise = draw.integer("prior", 1, 6), draw.integer("noise", 1, 5)
    y = draw.choice("y", [-6, -4, -3, -2, 1, 2, 3, 4, 5, 6])
    mean, variance = conjugate.normal_posterior(0, prior, average=y, noise_variance=noise)
    change = draw.story(["a new prompt", "a new tokenizer", "a change of data mix", "quantization"])
    return Item(
        prompt=f"""
            The true effect of {change} on a model's score has a normal prior with mean 0 and variance {prior}. Each
            evaluation measures that effect with independent normal noise of variance {noise}. The first gives ${y}$.

            Give the mean and the variance, in that order, of your prediction for the second evaluation.
        """,
        answer=Vector(
            [mean, noise + variance],
            mistakes=[
                Mistake(
                    "never-updates",
                    [0, noise + prior],
                    "That is the prediction for the first evaluation. The second averages over the posterior.",
                ),
                Mistake(
                    "plugs-in-estimate",
                    [mean, noise],
                    "That treats the effect as known. Its remaining uncertainty adds to the variance.",
                ),
                Mistake(
                    "ignores-noise",
                    [mean, variance],
                    "That describes the true effect. A new evaluation adds noise of its own.",
                ),
            ],
        ),
        hints=[
            "First find the true effect's posterior. Its precision (1 / variance) is the prior's plus the noise's.",
            "The next evaluation is the effect plus fresh noise: the same mean, and the two variances added.",
        ],
        solution=rf"""
            Precisions add, so the effect's posterior variance is

            $$\left(\frac{{1}}{{{prior}}} + \frac{{1}}{{{noise}}}\right)^{{-1}} = {frac(variance)}$$

            The prediction has the posterior's mean, which moves part of the way from 0 to the measurement:

            $$\text{{mean}} = \frac{{{prior}}}{{{prior} + {noise}}} \times {bracket(y)} {equals(mean)}$$

            The second evaluation adds its own noise to what is still unknown about the effect:

            $$\text{{variance}} = {frac(variance)} + {num(noise)} {equals(noise + variance)}$$
        """,
    )
