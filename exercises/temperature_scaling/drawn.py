"""Draw a classifier's probabilities at a new temperature."""

from fractions import Fraction

from quizkit import Draw, Feature, Heights, Item, Mistake, Reveal, num, template
from quizkit.numerics import temperature

from ._figures import CLASSES, moved_to, probabilities
from ._shared import THREE_CLASSES, softmax_working


@template("temperature-draw-bars", topic="temperature-scaling", kind="predict")
def draw_bars(draw: Draw) -> Item:
    """Draw the probabilities at a new temperature."""
    hotter = draw.outcome([True, True, False])
    old, new = draw.choice("temperatures", [(1, 2), (1, 3), (1, 4)] if hotter else [(2, 1), (3, 1), (4, 1)])
    logits = draw.sample("logits", range(6), 3)
    before, after = (temperature.softmax(logits, t) for t in (old, new))
    draw.require(abs(after.max() - before.max()) > 0.15 and after.max() - after.min() > 0.2)
    ranked = sorted(after)
    gaps = "shrinks" if hotter else "stretches"
    wrong_way = f"That is the wrong way. Dividing by {new} instead of {old} {gaps} the gaps between the logits."
    return Item(
        prompt=f"""
            {draw.story(THREE_CLASSES)}. On one case, its raw scores (**logits**) for A, B and C are {logits[0]},
            {logits[1]} and {logits[2]}. It divides each by a **temperature** $T$, and then turns them into
            probabilities in proportion to $e^{{\\text{{logit}} / T}}$.

            The bars show the result at $T = {old}$. Draw them at $T = {new}$.
        """,
        figure=probabilities(logits, old),
        answer=Heights(
            CLASSES,
            after,
            features=[Feature("order"), Feature("height", within=0.07, weight=2)],
            start=before,
            mistakes=[
                *(
                    Mistake("inverts-temperature", temperature.softmax(logits, old * (old / new) ** power), wrong_way)
                    for power in (1, 0.5)
                ),
                Mistake(
                    "temperature-reorders",
                    [ranked[-1 - ranked.index(chance)] for chance in after],
                    "All three logits are divided by the same number, so the largest stays the largest.",
                ),
            ],
        ),
        hints=[
            f"Divide the logits by {old}, and then by {new}. What happens to the gaps between them?",
            "The closer the logits, the closer each probability is to one third. The three must add up to 1.",
        ],
        solution=f"""
            Divide by $T = {new}$, raise $e$ to each result, and take each one's share of the total. Those last two
            steps are called the **softmax**.

            {softmax_working(logits, Fraction(new))}
        """,
        reveal=Reveal(
            f"A {'higher temperature evens the bars out' if hotter else 'lower temperature pulls the bars apart'}: the "
            f"top one goes from {num(before.max(), 2)} to {num(after.max(), 2)}. Their order never changes.",
            marks=[moved_to(logits, new)],
            illustration="temperature-one-case",
            settings={"temperature": new, "first": old, "logits": logits},
            before={"temperature": old},
        ),
    )
