"""What the items and illustrations on dropout and weight decay have in common."""

from fractions import Fraction

from quizkit import bracket, equals, num, signed, table
from quizkit.numerics import regularization

NETWORKS = ["a text classifier", "a reward model", "a language model", "an image classifier"]

KEPT: dict[tuple[int, ...], str] = {(1, 1): "Both", (1, 0): "First", (0, 1): "Second", (0, 0): "Neither"}
ONE_METHOD = (
    "Dropout comes in two forms, which are one method. The original form scales activations down at test time. Most "
    'libraries scale the kept ones up during training instead ("inverted dropout"). Either way, an activation has the '
    "same mean in training as at test time."
)
RELU = r"$\mathrm{ReLU}(x) = \max(x, 0)$"


def dropout_working(a: int, b: int, keep: Fraction, weight: int = 1) -> str:
    """The output under each mask, their average, and the scaled pass."""
    chances = regularization.mask_chances(2, keep=keep)
    rows = [(KEPT[mask], chances[mask], weight * out) for mask, out in regularization.mask_outputs([a, b]).items()]
    average, scaled = (
        weight * way([a, b], keep=keep) for way in (regularization.mask_average, regularization.scaled_pass)
    )
    factor = "" if weight == 1 else rf"{bracket(weight)} \times "
    return (
        f"{table(['Inputs kept', 'Chance', 'Output'], rows)}\n"
        f"Weighted by their chances, the outputs average ${num(average)}$. The scaled pass gives\n\n"
        rf"$${factor}\mathrm{{ReLU}}({num(keep * a)} {signed(keep * b)}) {equals(scaled)}$$"
    )


def decay_working(decay: Fraction, cases: int) -> str:
    variance = regularization.decay_prior_variance(decay, cases=cases)
    return rf"$$\tau^2 = \frac{{1}}{{N d}} = \frac{{1}}{{{cases} \times {num(decay)}}} {equals(variance)}$$"
