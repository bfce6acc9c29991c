"""The evidence where it can be read from a table, or added up by hand."""

from fractions import Fraction

from quizkit import Bars, Choice, Draw, Figure, Item, Mistake, Number, Part, equals, num, table, template

NARROW, BROAD = MODELS = ["The narrow model", "The broad model"]
COUNTS = range(5)
EVEN = Fraction(1, len(COUNTS))


@template("evidence-two-models", topic="evidence", difficulty=1)
def two_models(draw: Draw) -> Item:
    """Which model expected the data?"""
    outcome = draw.outcome(MODELS)
    side, tail = draw.decimal("side", 0.1, 0.26, 0.02), draw.decimal("tail", 0.01, 0.07, 0.01)
    narrow = [tail, side, 1 - 2 * (side + tail), side, tail]
    seen = draw.choice("seen", COUNTS)
    factor = narrow[seen] / EVEN
    key, other = (NARROW, BROAD) if factor > 1 else (BROAD, NARROW)
    draw.require(key == outcome and factor != 1)
    moral = "It loses when the narrow model's bet comes off, as it did here."
    if key == BROAD:
        moral = "It wins only when a result surprises the narrow model, as this one did."
    slip = Mistake(
        "tighter-always-wins" if other == NARROW else "flexible-always-wins",
        other,
        f"Look only at the count that happened, {seen}. That model gave it the lower probability.",
    )
    return Item(
        prompt=f"""
            Before seeing any data, two models predict how many of 4
            {draw.story(["test prompts", "unit tests", "fact checks"])} a system will pass. A model's **evidence** is
            the probability that it gave to what then happens.
            {table(["Passes", "Narrow model", "Broad model"], [(count, narrow[count], EVEN) for count in COUNTS])}
            The system passes {seen} of the 4.
        """,
        figure=Figure(
            "What each model predicts",
            [
                Bars([count - 0.18 for count in COUNTS], narrow, width=0.34, label="Narrow model"),
                Bars([count + 0.18 for count in COUNTS], [EVEN] * len(COUNTS), width=0.34, label="Broad model"),
            ],
            x_label="Passes",
            y_label="Probability",
            description="The narrow model peaks at 2 passes. The broad model gives every count the same probability.",
        ),
        parts=[
            Part("model", "Which model has the higher evidence?", Choice(key, MODELS, shuffle=False, mistakes=[slip])),
            Part(
                "factor",
                "What is the narrow model's evidence divided by the broad model's?",
                Number(
                    factor,
                    mistakes=[
                        Mistake("inverts-ratio", 1 / factor, "That is the broad model's divided by the narrow model's.")
                    ],
                ),
            ),
        ],
        hints=[
            "Only one row of the table matters: the one that happened.",
            "Divide the two probabilities in that row.",
        ],
        solution=rf"""
            The narrow model gave this count a probability of ${num(narrow[seen])}$, and the broad model gave it
            ${num(EVEN)}$. {key} has the higher evidence, which is also called the marginal likelihood. The ratio is the
            **Bayes factor**:

            $$\frac{{{num(narrow[seen])}}}{{{num(EVEN)}}} {equals(factor)}$$

            Each model's probabilities add up to 1. So a model that allows for everything cannot give much to any one
            result. {moral}
        """,
    )


@template("evidence-discrete-prior", topic="evidence", difficulty=2)
def discrete_prior(draw: Draw) -> Item:
    """The evidence as an average."""
    rates = [
        draw.decimal("low", 0.1, 0.3, 0.1),
        draw.decimal("middle", 0.4, 0.6, 0.1),
        draw.decimal("high", 0.7, 0.9, 0.1),
    ]
    tenths = draw.sample("order", draw.choice("tenths", [(2, 3, 5), (1, 3, 6), (1, 2, 7), (1, 4, 5)]), 3)
    priors, passes = [Fraction(each, 10) for each in tenths], draw.integer("passes", 0, 2)

    def likelihood(rate: Fraction) -> Fraction:
        return rate**passes * (1 - rate) ** (2 - passes)

    def averaged(values: list[Fraction]) -> Fraction:
        return sum((prior * value for prior, value in zip(priors, values, strict=True)), Fraction(0))

    fits = [likelihood(rate) for rate in rates]
    results = ["both fail", "the first passes and the second fails", "both pass"][passes]
    rows = [(rate, prior, fit, prior * fit) for rate, prior, fit in zip(rates, priors, fits, strict=True)]
    return Item(
        prompt=f"""
            {draw.story(["A code model's solutions", "A chatbot's replies"])} pass a check independently, at one unknown
            rate. Your prior allows only three rates.
            {table(["Pass rate", "Prior probability"], [row[:2] for row in rows])}
            You check two of them: {results}. What is the evidence, the probability of these results averaged over your
            prior?
        """,
        answer=Number(
            averaged(fits),
            mistakes=[
                Mistake(
                    "best-training-fit",
                    max(fits),
                    "That is the likelihood of the best rate alone. The evidence averages over all three.",
                ),
                Mistake(
                    "ignores-prior",
                    sum(fits) / Fraction(3),
                    "That gives the three rates equal weight. Weight each by its prior probability.",
                ),
                Mistake(
                    "plugs-in-estimate",
                    likelihood(averaged(rates)),
                    "That averages the rates first. Find each rate's likelihood, and average those.",
                ),
            ],
        ),
        hints=[
            "For each rate, find the probability of these two results. That is its likelihood.",
            "Multiply each likelihood by its prior probability, and add.",
        ],
        solution=rf"""
            A pass has the probability in the first column, and a fail has 1 minus that. Multiply for the two results to
            get each rate's likelihood, and then weight it by the prior.
            {table(["Rate", "Prior", "Likelihood", "Product"], rows)}
            The evidence, or marginal likelihood, is the total:

            $${" + ".join(num(row[3]) for row in rows)} {equals(averaged(fits))}$$

            That is below the best likelihood, ${num(max(fits))}$, because the prior also gave weight to rates that fit
            worse.
        """,
    )
