"""Predict whether one scaled pass gives dropout's average."""

from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Reveal, Rule, template

from ._figures import at_average_sum, masks, outputs, unit
from ._shared import NETWORKS, ONE_METHOD, RELU, dropout_working

INPUTS = [-4, -3, -2, -1, 1, 2, 3, 4]
KEEP = Fraction(1, 2)


@template("dropout-scaled-pass", topic="deep-learning-as-bayes", kind="predict")
def scaled_pass(draw: Draw) -> Item:
    """Dropout's average against one scaled pass."""
    higher, lower, equal = options = ["The average is higher", "The average is lower", "They are equal"]
    outcome = draw.outcome(options)
    a, b, w = draw.choice("a", INPUTS), draw.choice("b", INPUTS), draw.choice("w", [-3, -2, -1, 1, 2, 3])
    average, scaled = outputs(a, b, KEEP, w)
    key = higher if average > scaled else lower if average < scaled else equal
    draw.require(key == outcome)
    if key == equal:
        verdict = "The inputs have the same sign, so every mask's sum falls on the same straight piece of the ReLU."
        slip = (
            "The two differ only if some masks give a positive sum and others a negative one. Here the inputs have "
            "the same sign."
        )
        mistakes = [Mistake("scaling-is-never-exact", option, slip) for option in (higher, lower)]
    else:
        turned = ", and the negative weight turns that into a lower output" if w < 0 else ""
        verdict = f"The ReLU raises a negative sum to 0, which lifts its average over the masks{turned}."
        mistakes = [Mistake("scaling-is-exact", equal, "Scaling is exact for a linear unit, but a ReLU bends at 0.")]
        if w < 0:
            mistakes.append(
                Mistake(
                    "ignores-weight-sign",
                    higher,
                    "That holds for the ReLU alone. Now multiply by $w$, which is negative.",
                )
            )
        else:
            mistakes.append(
                Mistake(
                    "dropping-always-lowers",
                    lower,
                    "Dropping the negative input raises the output, and the ReLU stops any mask from going below 0.",
                )
            )
    return Item(
        prompt=rf"""
            A unit in {draw.story(NETWORKS)} outputs $w \times \mathrm{{ReLU}}(a + b)$, where {RELU}. Here $a = {a}$,
            $b = {b}$ and $w = {w}$.

            In training, dropout keeps each of $a$ and $b$ independently with probability $1/2$, and otherwise sets it
            to 0. That makes four equally likely masks. At test time the usual shortcut is one pass with nothing
            dropped and both inputs halved.

            How does the average output over the four masks compare with the output of that one pass?
        """,
        figure=unit(
            [at_average_sum(a, b, scaled, "One scaled pass")],
            min(a, b, a + b, -2) - 1,
            max(a, b, a + b, 2) + 1,
            "A dot on it marks the scaled pass.",
            w,
        ),
        answer=Choice(key, options, mistakes=mistakes),
        hints=[
            "List the sum that reaches the ReLU under each mask: both inputs, either one alone, or neither.",
            "If the sums all lie on one side of 0, the unit is linear there. If not, which does the ReLU raise?",
        ],
        solution=f"""
            {dropout_working(a, b, KEEP, w)}

            {verdict}

            {ONE_METHOD}
        """,
        reveal=Reveal(
            f"{key}. {verdict}",
            illustration="dropout-masks",
            settings={"first": a, "second": b, "keep": KEEP, "weight": w},
            marks=[masks(a, b, w), Rule(y=average, label="Average over masks")],
        ),
    )
