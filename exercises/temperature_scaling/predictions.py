"""Predict what a change of temperature does to a classifier."""

from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Reveal, num, template
from quizkit.numerics import temperature

from ._figures import CLASSES, moved_to, probabilities
from ._shared import one_case, softmax_working

TEMPERATURES = [Fraction(1, 2), Fraction(1), Fraction(2), Fraction(4)]
QUANTITIES = {
    "top": "the probability of this case's most likely class",
    "bottom": "the probability of this case's least likely class",
    "accuracy": "the model's accuracy over the whole test set, if it always predicts its most likely class",
}


@template("temperature-what-moves", topic="temperature-scaling", kind="predict")
def what_moves(draw: Draw) -> Item:
    """What a new temperature changes."""
    rises, falls, same = options = ["It rises", "It falls", "It stays the same"]
    outcome = draw.outcome(options)
    logits = draw.sample("logits", range(-1, 4), 3)
    old, new = draw.sample("temperatures", TEMPERATURES, 2)
    hotter = new > old
    changes = {"top": falls if hotter else rises, "bottom": rises if hotter else falls, "accuracy": same}
    asked = draw.choice("asked", [name for name, change in changes.items() if change == outcome])
    key = changes[asked]
    before, after = (sorted(temperature.softmax(logits, t)) for t in (old, new))
    place = 0 if asked == "bottom" else -1
    draw.require(abs(after[place] - before[place]) > 0.04)  # far enough to see in the reveal
    if asked == "accuracy":
        verdict = "Dividing by a positive number keeps the logits in order, so every prediction stays as it was."
        slip = "The probabilities move, but accuracy depends only on which class is on top."
        mistakes = [Mistake("temperature-changes-accuracy", option, slip) for option in (rises, falls)]
    else:
        verdict = (
            "A higher temperature shrinks the gaps between logits: the top class loses, the bottom one gains."
            if hotter
            else "A lower temperature stretches the gaps between logits: the top class gains, the bottom one loses."
        )
        shared = "The probabilities add up to 1, so they cannot all move one way. Ask what happens to their gaps."
        inverted = "The logits are divided by $T$, so a larger $T$ brings them closer together."
        name, slip = ("inverts-temperature", inverted) if asked == "top" else ("all-classes-move-together", shared)
        mistakes = [
            Mistake(name, falls if key == rises else rises, slip),
            Mistake(
                "ignores-temperature",
                same,
                "Dividing by $T$ changes the gaps between the logits, and the probabilities depend on those gaps.",
            ),
        ]
    top, bottom = (CLASSES[logits.index(pick(logits))] for pick in (max, min))
    seen = f"Class {bottom if asked == 'bottom' else top} goes from {before[place]:.2f} to {after[place]:.2f}."
    if asked == "accuracy":
        seen = f"The probabilities move, but class {top} is still on top."
    return Item(
        prompt=f"""
            {one_case(draw, logits)}

            You change $T$ from ${num(old)}$ to ${num(new)}$. What happens to {QUANTITIES[asked]}?
        """,
        figure=probabilities(logits, old),
        answer=Choice(key, options, mistakes=mistakes),
        hints=[
            "Divide the three logits by each temperature. What happens to the gaps between them, and to their order?",
            "The closer the logits, the closer each probability is to one third.",
        ],
        solution=f"""
            At $T = {num(old)}$:

            {softmax_working(logits, old)}

            At $T = {num(new)}$:

            {softmax_working(logits, new)}

            {verdict}
        """,
        reveal=Reveal(
            f"{key}. {seen} {verdict}",
            illustration="temperature-one-case",
            settings={"temperature": new, "first": old, "logits": logits},
            marks=[moved_to(logits, new)],
        ),
    )
