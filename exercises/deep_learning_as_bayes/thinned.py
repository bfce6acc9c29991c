"""Dropout as a distribution over thinned networks, some of which ignore their input."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Picture, equals, num, template

_WIRING = """
    A network with two hidden layers. The input feeds A and B, in layer 1. A feeds both C and D, in layer 2, but B feeds
    only D. C and D feed the output.
"""


def _connected(first: Fraction, second: Fraction) -> Fraction:
    """From the chance that a unit of each layer is kept."""
    return first * (1 - (1 - second) ** 2) + (1 - first) * first * second


@template("dropout-connected", topic="deep-learning-as-bayes", difficulty=3)
def connected(draw: Draw) -> Item:
    """The chance that a thinned network still sees its input."""
    drop_first, drop_second = (draw.decimal(name, 0.15, 0.7, 0.05) for name in ("drop_first", "drop_second"))
    first, second = 1 - drop_first, 1 - drop_second
    either = 1 - drop_second**2
    key = _connected(first, second)
    slips = [
        Mistake(
            "independent-paths",
            1 - (1 - first * second) ** 3,
            "The three paths are not independent: two of them share A, and two share D.",
        ),
        Mistake(
            "fully-connected",
            (1 - drop_first**2) * either,
            "A unit left in each layer is not enough, because B does not feed C.",
        ),
        Mistake("keeps-at-drop-rate", _connected(drop_first, drop_second), "The rates are for dropping, not keeping."),
    ]
    return Item(
        prompt=f"""
            This pruned network is trained with dropout. On each pass, every unit in layer 1 is dropped with probability
            ${num(drop_first)}$ and every unit in layer 2 with probability ${num(drop_second)}$, all independently. Each
            pass thus draws one thinned network.

            What is the probability that the thinned network still has a path from its input to its output?
        """,
        files=[Picture("network.svg", description=_WIRING)],
        answer=Number(key, mistakes=slips),
        hints=[
            "Take two cases: A is kept, or A is dropped.",
            "With A, either unit of layer 2 will do. Without A, only one path is left.",
        ],
        solution=rf"""
            If A is kept, the output is reached unless both C and D are dropped, so with probability
            $1 - {num(drop_second)}^2 = {num(either)}$. If A is dropped, both B and D must be kept.

            $${num(first)} \times {num(either)} + {num(drop_first)} \times {num(first)} \times {num(second)}$$

            So the probability is $p {equals(key)}$. The other thinned networks give one output whatever the input, and
            dropout's average over networks includes them too.
        """,
    )
