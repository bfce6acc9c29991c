"""The first steps of a sequential score, and what it is compared with: leave-one-out, and another prior's score."""

import math
from collections.abc import Sequence
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Part, equals, frac, num, template
from quizkit.numerics import conjugate

from ._shared import STORIES, probability, product_working, situation, spelled


def _run(draw: Draw, length: int) -> list[int]:
    return [draw.integer(f"y{step}", 0, 1) for step in range(1, length + 1)]


def _from_prior_alone(a: int, b: int, run: Sequence[int]) -> Fraction:
    return math.prod((Fraction(a if y else b, a + b) for y in run), start=Fraction(1))


@template("sequential-first-steps", topic="sequential-validation", difficulty=1)
def first_steps(draw: Draw) -> Item:
    """Predict, look, and predict again."""
    a, b, (y,) = draw.integer("a", 1, 8), draw.integer("b", 1, 8), _run(draw, 1)
    before, after = conjugate.beta_mean(a, b), conjugate.beta_mean(a + y, b + 1 - y)
    swapped = Mistake("swaps-counts", 1 - before, "That is the chance of a fail. The first count is for passes.")
    after_slips = [
        Mistake("never-updates", before, "That was the first prediction. Add the result that you saw to its count."),
        Mistake("ignores-prior", y, "One result does not settle the rate. The prior's counts still matter."),
        Mistake(
            "updates-wrong-count",
            conjugate.beta_mean(a + 1 - y, b + y),
            "A pass adds to the first count, and a fail to the second.",
        ),
    ]
    return Item(
        prompt=situation(draw, a, b),
        parts=[
            Part(
                "first", "What probability do you give to a pass on the first one?", Number(before, mistakes=[swapped])
            ),
            Part(
                "second",
                f"The first result is a {spelled([y])}. What probability do you now give to a pass on the second?",
                Number(after, mistakes=after_slips),
            ),
        ],
        hints=[
            r"Under $\mathrm{Beta}(p, q)$, the next result is a pass with probability $p / (p + q)$.",
            "A pass adds 1 to the first count. A fail adds 1 to the second.",
        ],
        solution=rf"""
            The first prediction uses the prior alone:

            $$\frac{{{a}}}{{{a} + {b}}} {equals(before)}$$

            The {spelled([y])} turns the prior into $\mathrm{{Beta}}({a + y}, {b + 1 - y})$, which makes the second
            prediction:

            $$\frac{{{a + y}}}{{{a + y} + {b + 1 - y}}} {equals(after)}$$

            Each result is predicted before the model learns from it. So each is a fair test, and no data need be set
            aside.
        """,
    )


@template("sequential-against-loo", topic="sequential-validation", difficulty=4)
def against_loo(draw: Draw) -> Item:
    """The sequential score against leave-one-out."""
    a, b, run = draw.integer("a", 1, 4), draw.integer("b", 1, 4), _run(draw, 3)
    counts, total = {1: a + sum(run), 0: b + len(run) - sum(run)}, a + b + len(run)
    sequential = math.log(probability(a, b, run))
    held_out = sum(math.log((counts[y] - 1) / (total - 1)) for y in run)
    seen = sum(math.log(counts[y] / total) for y in run)
    sequential_slips = [
        Mistake("conditions-on-all-others", held_out, "That is the leave-one-out score. Use only the earlier results."),
        Mistake(
            "never-updates", math.log(_from_prior_alone(a, b, run)), "Only the first prediction uses the prior alone."
        ),
    ]
    held_out_slips = [
        Mistake(
            "sequential-for-loo", sequential, "That is the sequential score. Leave-one-out uses later results too."
        ),
        Mistake("training-error-for-held-out", seen, "Those counts include the result being predicted. Leave it out."),
    ]
    claim, _ = draw.story(STORIES)
    logs = " + ".join(rf"\ln \frac{{{counts[y] - 1}}}{{{total - 1}}}" for y in run)
    return Item(
        prompt=rf"""
            {claim} independently, at one unknown rate. Your prior for that pass rate is $\mathrm{{Beta}}({a}, {b})$.
            The results are: {spelled(run)}.

            A score adds up the natural logs of the probabilities that the model gives to these three results.
        """,
        parts=[
            Part(
                "sequential",
                "What is the sequential score, where each result is predicted from the **earlier** ones?",
                Number(sequential, mistakes=sequential_slips),
            ),
            Part(
                "held_out",
                "What is the leave-one-out score, where each result is predicted from **both of the others**?",
                Number(held_out, mistakes=held_out_slips),
            ),
        ],
        hints=[
            "Add the results that you may use to the prior's counts. Then divide the count for the actual result by "
            "both counts' total.",
            "The sequential predictions use 0, 1 and 2 results. Every leave-one-out prediction uses 2.",
        ],
        solution=rf"""
            In sequence, the three probabilities multiply to

            $${product_working(a, b, run)}$$

            The log of that is ${num(sequential)}$. For leave-one-out, each prediction adds the other two results to the
            prior:

            $${logs} {equals(held_out)}$$

            Only the sequential score is the log evidence (the log marginal likelihood). It tests the model from the
            prior onward. Leave-one-out tests the model after it has seen nearly all the data.
        """,
    )


@template("sequential-two-priors", topic="sequential-validation", difficulty=5)
def two_priors(draw: Draw) -> Item:
    """Two priors, scored on one run."""
    a, b, run = draw.integer("a", 4, 9), draw.integer("b", 1, 3), _run(draw, 3)
    belief = Fraction(draw.choice("belief", [2, 3, 4, 6, 7, 8]), 10)
    hopeful, flat = probability(a, b, run), probability(1, 1, run)
    factor = hopeful / flat
    posterior = belief * factor / (belief * factor + 1 - belief)
    factor_slips = [
        Mistake("inverts-ratio", 1 / factor, "That is B's probability divided by A's."),
        Mistake(
            "never-updates",
            _from_prior_alone(a, b, run) / _from_prior_alone(1, 1, run),
            "Each model updates its own counts after every result.",
        ),
    ]
    posterior_slips = [
        Mistake("ignores-prior", factor / (1 + factor), "That treats the two models as equally likely beforehand."),
        Mistake("ignores-data", belief, "That was your belief before the results. Weight each model by its evidence."),
    ]
    claim, _ = draw.story(STORIES)
    return Item(
        prompt=rf"""
            {claim} independently, at one unknown rate. Two models of that rate differ only in their priors.

            - Model A expects mostly passes: its prior is $\mathrm{{Beta}}({a}, {b})$.
            - Model B finds every rate equally likely: its prior is $\mathrm{{Beta}}(1, 1)$.

            Each model predicts each result and then updates on it. The results are: {spelled(run)}.
        """,
        parts=[
            Part(
                "factor",
                "What is the Bayes factor: the probability of this sequence under A, divided by its probability "
                "under B?",
                Number(factor, rtol=0.02, mistakes=factor_slips),
            ),
            Part(
                "posterior",
                f"Before the results, you gave A a probability of ${num(belief)}$ and B the rest. What probability do "
                "you give A now?",
                Number(posterior, rtol=0.02, mistakes=posterior_slips),
                carried=f"{num(belief)}*factor / ({num(belief)}*factor + {num(1 - belief)})",
            ),
        ],
        hints=[
            "For each model, multiply its three predictions, adding each result to its counts as you go.",
            "Bayes' rule works for models too. Multiply each model's probability by its evidence, and divide by the "
            "total.",
        ],
        solution=rf"""
            A model's evidence is the product of its predictions:

            $$\text{{A}}: {product_working(a, b, run)}$$

            $$\text{{B}}: {product_working(1, 1, run)}$$

            The Bayes factor is ${frac(hopeful)} \div {frac(flat)} {equals(factor)}$, so these results favour
            {"A" if factor > 1 else "B"}. By Bayes' rule, the probability of A is now

            $$\frac{{{num(belief)} \times {num(factor)}}}{{{num(belief)} \times {num(factor)} + {num(1 - belief)}}}
            {equals(posterior)}$$
        """,
    )
