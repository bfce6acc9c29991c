"""Compute with each conjugate pair, and tell such pairs from others."""

import math
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, SelectAll, Vector, equals, frac, template
from quizkit.numerics import conjugate

from ._shared import counted, gamma_working, measured, normal_working

TRIALS = [
    ("A code model's solutions pass their unit tests", "solutions"),
    ("A chatbot's replies pass a fact check", "replies"),
    ("A model's proofs pass a proof checker", "proofs"),
]

# Each pair, under a short name for the stored draws, with the reason.
CLOSED = {
    "binomial": ("A Beta prior on a pass rate, with a binomial count of passes", "The posterior is a Beta."),
    "geometric": (
        "A Beta prior on a pass rate, with the number of tries until the first pass",
        "The posterior is a Beta.",
    ),
    "poisson": ("A Gamma prior on a Poisson mean, with counts of failures", "The posterior is a Gamma."),
    "waits": ("A Gamma prior on a failure rate, with exponential waiting times", "The posterior is a Gamma."),
    "mean": ("A normal prior on a mean, with normal values", "The posterior is normal."),
    "cubic": (
        "A normal prior on a cubic's coefficients, with normal noise",
        "The curve is linear in its coefficients, so the posterior is normal.",
    ),
    "head": (
        "A normal prior on a linear head over a frozen network, with normal noise",
        "The frozen network only supplies features, so the posterior is normal.",
    ),
}
OPEN = {
    "logistic": (
        "A normal prior on logistic regression's weights, with 0/1 labels",
        "A product of sigmoids is not normal in the weights.",
    ),
    "softmax": (
        "A normal prior on a softmax classifier's weights, with class labels",
        "A product of softmax terms is not normal in the weights.",
    ),
    "network": (
        "A normal prior on all the weights of a deep tanh network, with normal noise",
        "The output is not linear in the weights.",
    ),
    "log-mean": (
        "A normal prior on the log of a Poisson mean, with counts of failures",
        "The likelihood has the shape of a Gamma in the mean, not of a normal in its log.",
    ),
    "log-odds": (
        "A normal prior on the log odds of a pass, with a binomial count of passes",
        "The likelihood has the shape of a Beta in the rate, not of a normal in the log odds.",
    ),
    "decoder": (
        "A normal prior on a deep tanh decoder's input, with normal noise on its output",
        "The output is not linear in the unknown input.",
    ),
}


@template("conjugate-count-evidence", topic="conjugate-pairs", difficulty=4)
def count_evidence(draw: Draw) -> Item:
    """The probability of a count of passes."""
    a, b, n = draw.integer("a", 1, 4), draw.integer("b", 1, 4), draw.integer("n", 2, 5)
    s = draw.integer("s", 1, n - 1)
    claim, cases = draw.story(TRIALS)
    key = conjugate.beta_evidence(a, b, successes=s, failures=n - s)
    one_order = conjugate.beta_evidence(a, b, successes=s, failures=n - s, ordered=True)
    orders, rate = math.comb(n, s), conjugate.beta_mean(a, b)
    steps = enumerate(conjugate.beta_predictions(a, b, [1] * s + [0] * (n - s)), start=a + b)
    factors = r" \cdot ".join(rf"\frac{{{chance * total}}}{{{total}}}" for total, chance in steps)
    return Item(
        prompt=rf"""
            {claim} independently, at one unknown rate. Your prior for that pass rate is $\mathrm{{Beta}}({a}, {b})$.

            Averaging over that prior, what is the probability that exactly {s} of the next {n} {cases} will pass,
            in any order?
        """,
        answer=Number(
            key,
            rtol=0.015,  # up to five rounded factors
            mistakes=[
                Mistake(
                    "plugs-in-estimate",
                    orders * rate**s * (1 - rate) ** (n - s),
                    "That treats the rate as known to equal the prior mean. Average over it instead.",
                ),
                Mistake(
                    "counts-one-order",
                    one_order,
                    "That is the probability of one order. How many orders have this count?",
                ),
            ],
        ),
        hints=[
            "Fix one order. Predict each result in turn, adding it to the Beta's counts before you predict the next.",
            "Every order with the same number of passes is equally likely. Count the orders.",
        ],
        solution=rf"""
            Take one order, with any passes first. Start with counts of {a} for a pass and {b} for a fail. Each factor
            is the count for that result over the total of both; that count then grows by 1.

            $${factors} = {frac(one_order)}$$

            Every order has that same probability, and there are $\binom{{{n}}}{{{s}}} = {orders}$ of them:

            $${orders} \times {frac(one_order)} {equals(key)}$$

            A probability of data that is averaged over the prior is called the evidence, or marginal likelihood.
        """,
    )


@template("conjugate-rate-mean", topic="conjugate-pairs", difficulty=2)
def rate_mean(draw: Draw) -> Item:
    """The posterior mean of a Poisson rate."""
    shape, rate = draw.integer("shape", 1, 6), draw.integer("rate", 2, 5)
    periods, events = draw.integer("periods", 2, 8), draw.integer("events", 0, 24)
    key = conjugate.gamma_mean(shape, rate, events=events, periods=periods)
    scaled = conjugate.gamma_mean(shape, Fraction(1, rate), events=events, periods=periods)
    mode = Fraction(shape + events - 1, rate + periods)
    draw.require(len({Fraction(events, periods), scaled, mode}) == 3)
    return Item(
        prompt=rf"""
            {counted(draw, shape, rate, events, periods)}

            What is the posterior mean of $\theta$?
        """,
        answer=Number(
            key,
            mistakes=[
                Mistake("ignores-prior", Fraction(events, periods), "That is the data alone. The prior counts too."),
                Mistake("ignores-data", Fraction(shape, rate), "That is the prior's mean. Update it with the count."),
                Mistake(
                    "scale-for-rate",
                    scaled,
                    "The prior's second number is a rate, not a scale. Add the number of periods to it, without "
                    "inverting it.",
                ),
                Mistake(
                    "mode-for-mean", mode, "That is where the posterior peaks. A Gamma's mean lies above its peak."
                ),
            ],
        ),
        hints=[
            "Treat the prior's shape as earlier events, and its rate as the number of periods that they took.",
            "The posterior is a Gamma too, and a Gamma's mean is its shape over its rate.",
        ],
        solution=rf"""
            The prior is proportional to $\theta^{{{shape} - 1}} e^{{-{rate}\theta}}$ and the likelihood to
            $\theta^{{{events}}} e^{{-{periods}\theta}}$. Their product is a Gamma with shape {shape + events} and rate
            {rate + periods}.

            {gamma_working(shape, rate, events, periods)}
        """,
    )


@template("conjugate-normal-posterior", topic="conjugate-pairs")
def normal_posterior(draw: Draw) -> Item:
    """The posterior of a normal mean."""
    mean, variance = draw.integer("mean", -2, 2), draw.choice("variance", [1, 2, 4])
    noise, count = draw.choice("noise", [1, 2, 4, 9]), draw.integer("count", 2, 8)
    average = draw.integer("average", 3, 8)
    centre, spread = conjugate.normal_posterior(mean, variance, average=average, count=count, noise_variance=noise)
    draw.require(abs(centre) >= 1)  # nearer to 0 the two terms cancel, and their rounding shows
    single = conjugate.normal_posterior(mean, variance, average=average, noise_variance=noise)
    return Item(
        prompt=f"""
            {measured(draw, mean, variance, average, count, noise)}

            Give the mean and the variance, in that order, of your posterior for the true effect.
        """,
        answer=Vector(
            [centre, spread],
            mistakes=[
                Mistake(
                    "ignores-sample-size",
                    single,
                    "That is the update for one evaluation. An average of several is more precise.",
                ),
                Mistake(
                    "ignores-prior",
                    [average, Fraction(noise, count)],
                    "That uses the evaluations alone. The prior adds its own precision, and pulls on the mean.",
                ),
                Mistake(
                    "swaps-weights",
                    [mean + average - centre, spread],
                    "The variance is right. In the mean, the more precise source gets the larger weight.",
                ),
                Mistake(
                    "precision-for-variance",
                    [centre, 1 / spread],
                    "The mean is right. The second number is the precision, 1 over the variance.",
                ),
            ],
        ),
        hints=[
            "Work with precisions, each 1 over a variance. Every evaluation adds its own to the prior's.",
            "The posterior mean weights the prior mean and the average by their shares of the total precision.",
        ],
        solution=normal_working(mean, variance, average, count, noise),
    )


@template("conjugate-closed-form", topic="conjugate-pairs", difficulty=4)
def closed_form(draw: Draw) -> Item:
    """Which models have evidence in closed form?"""
    count = draw.integer("count", 1, 4)
    right = [CLOSED[name] for name in draw.sample("closed", CLOSED, count)]
    wrong = [OPEN[name] for name in draw.sample("open", OPEN, 5 - count)]
    reasons = "\n".join(
        f"- {pair}: **{'yes' if (pair, why) in right else 'no'}**. {why}" for pair, why in right + wrong
    )
    return Item(
        prompt="""
            You want each model's evidence, the likelihood averaged over the prior, with no grid and no sampling. Each
            line gives a prior and how the data arise. Wherever noise is normal, its variance is known.

            Which of these are conjugate pairs, and so have their evidence in closed form for any data?
        """,
        answer=SelectAll(
            [pair for pair, _ in right],
            [pair for pair, _ in right + wrong],
            mistakes=[
                *(Mistake("normal-is-always-conjugate", pair, f"{pair}: not conjugate. {why}") for pair, why in wrong),
                *(Mistake("misses-conjugate-pair", pair, f"{pair}: conjugate too. {why}") for pair, why in right),
            ],
        ),
        hints=[
            "Read the likelihood as a function of the unknown. Does it have the same form as the prior?",
            "A normal prior stays normal when the noise is normal and the prediction is linear in the unknowns.",
        ],
        solution="When prior times likelihood stays in the prior's family, the area under it is known: that area is "
        f"the evidence.\n\n{reasons}",
    )
