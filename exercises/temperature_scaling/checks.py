"""Compute a scaled probability and a best temperature."""

import math
from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Number, Part, equals, num, template
from quizkit.numerics import temperature
from quizkit.numerics.exact import exact

from ._shared import SCALING, TWO_CLASSES, one_case, percent, softmax_working

MATCH = "When every case gets the same confidence, log loss is least where that confidence equals the accuracy."


@template("temperature-top-probability", topic="temperature-scaling", difficulty=2)
def top_probability(draw: Draw) -> Item:
    """The top class's probability after scaling."""
    logits = [draw.integer("top", 2, 5), draw.integer("second", -1, 1), 0]
    t = exact(draw.choice("temperature", [0.5, 1.5, 2, 2.5, 3, 4, 5]))
    top, weights = temperature.confidence(logits, t), [math.exp(z / t) for z in logits]
    draw.require(top < 0.95)  # or a guess of 1 would be near enough
    return Item(
        prompt=f"""
            {one_case(draw, logits)}

            At $T = {num(t)}$, what probability does the most likely class get?
        """,
        answer=Number(
            top,
            mistakes=[
                Mistake(
                    "inverts-temperature",
                    temperature.confidence(logits, 1 / t),
                    "That multiplies the logits by $T$. Divide them by it.",
                ),
                Mistake(
                    "ignores-temperature",
                    temperature.confidence(logits),
                    "That is the probability at $T = 1$. Divide the logits by $T$ before you apply the softmax.",
                ),
            ],
        ),
        hints=[
            "Divide all three logits by $T$ first.",
            "The softmax turns each value $v$ into $e^v$ and divides by the total. Remember that $e^0 = 1$.",
        ],
        solution=rf"""
            Divide each logit by ${num(t)}$ and exponentiate:

            {softmax_working(logits, t)}

            The top class's probability is its share of the total:

            $$\frac{{{num(weights[0])}}}{{{num(sum(weights))}}} {equals(top)}$$
        """,
    )


@template("temperature-best", topic="temperature-scaling", difficulty=4)
def best(draw: Draw) -> Item:
    """The temperature with the least log loss."""
    margin, p = draw.decimal("margin", 1, 5, 0.5), draw.decimal("accuracy", 0.6, 0.95, 0.05)
    t, stated = temperature.matching_temperature(margin, p), temperature.confidence([float(margin), 0])
    return Item(
        prompt=f"""
            {draw.story(TWO_CLASSES)}. On every validation case, the logit of the class that it picks is
            ${num(margin)}$ above the other logit, and its pick is right in {percent(p)} of the cases. {SCALING}

            Which $T$ minimizes the log loss, the mean negative log probability of the true class?
        """,
        answer=Number(
            t,
            mistakes=[
                Mistake(
                    "inverts-temperature", 1 / t, "That is the factor that multiplies the logits. $T$ divides them."
                ),
                Mistake(
                    "scales-probabilities",
                    stated / p,
                    "That is confidence divided by accuracy. A temperature divides logits, not probabilities.",
                ),
            ],
        ),
        hints=[MATCH, r"With two classes, a confidence of $p$ needs a gap of $\ln\frac{p}{1 - p}$ between the logits."],
        solution=rf"""
            {MATCH} After scaling, the gap between the logits is ${num(margin)} / T$, so we need

            $$\frac{{1}}{{1 + e^{{-{num(margin)} / T}}}} = {num(p)}$$

            The gap must therefore equal the log odds of being right:

            $$T = \frac{{{num(margin)}}}{{\ln({num(p)} / {num(1 - p)})}} {equals(t)}$$
        """,
    )


@template("temperature-direction", topic="temperature-scaling")
def direction(draw: Draw) -> Item:
    """Which way to scale, and what it does to accuracy."""
    above, below = options = ["Above 1", "Below 1"]
    outcome = draw.outcome(options)
    low, high = sorted(draw.sample("percentages", range(55, 100, 5), 2))
    stated, p = (Fraction(each, 100) for each in ((high, low) if outcome == above else (low, high)))
    cases = draw.choice("cases", [200, 400, 500, 800])
    margin = math.log(stated / (1 - stated))
    t = temperature.matching_temperature(margin, p)
    key, other, fault = (above, below, "overconfident") if t > 1 else (below, above, "underconfident")
    inverted = "A temperature above 1 lowers the confidence, and one below 1 raises it. Which does this model need?"
    unmoved = "Scaling moves the confidence to meet the accuracy. It changes none of the model's picks."
    return Item(
        prompt=f"""
            {draw.story(TWO_CLASSES)}. It gives its pick a probability of {percent(stated)} on every one of {cases}
            validation cases, and is right on {p * cases} of them. {SCALING} You fit $T$ to minimize the log loss on
            these cases.
        """,
        parts=[
            Part(
                "side",
                "Is the fitted $T$ above or below 1?",
                Choice(key, options, mistakes=[Mistake("inverts-temperature", other, inverted)]),
            ),
            Part(
                "accuracy",
                "After scaling, what is the model's accuracy on these cases, as a number from 0 to 1?",
                Number(p, mistakes=[Mistake("temperature-changes-accuracy", stated, unmoved)]),
            ),
        ],
        hints=[MATCH, "Can dividing both logits by a positive number change which of them is larger?"],
        solution=rf"""
            The model claims {percent(stated)} and is right {percent(p)} of the time, so it is {fault}. {MATCH} The
            temperature must turn the stated log odds into the true ones:

            $$T = \frac{{\ln({num(stated)} / {num(1 - stated)})}}{{\ln({num(p)} / {num(1 - p)})}} {equals(t, 3)}$$

            That is {key.lower()}. The larger logit stays the larger, so the accuracy is still
            ${p * cases} / {cases} = {num(p)}$.
        """,
    )
