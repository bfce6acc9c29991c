"""Exact keys and tolerances as the decimals that an LMS reads into doubles."""

from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context
from fractions import Fraction

from quizkit.answers import Target
from quizkit.answers.kinds.keys import rounded

FIGURES = 15  # a double keeps every decimal of this length


def decimal(value: Fraction, rounding: str = ROUND_HALF_UP, figures: int = FIGURES) -> str:
    number = rounded(value, figures, rounding).normalize(Context(figures))
    return f"{number:f}" if -20 < number.adjusted() < 20 else f"{number:e}"


def ends(target: Target) -> tuple[str, str]:
    """The lowest and highest values accepted, rounded outward so that the boundary stays right."""
    key = Fraction(target.value)
    return decimal(key - target.margin, ROUND_FLOOR), decimal(key + target.margin, ROUND_CEILING)


def inner_ends(target: Target) -> tuple[str, str]:
    """The ends for a person to read: short, and rounded inward so that both are themselves accepted."""
    key = Fraction(target.value)
    figures = max(0, rounded(key, 1).adjusted() - rounded(target.margin, 1).adjusted()) + 3
    return decimal(key - target.margin, ROUND_CEILING, figures), decimal(key + target.margin, ROUND_FLOOR, figures)


def centre_and_margin(target: Target) -> tuple[str, str]:
    """The margin takes in whatever rounding moved the centre by, so that the boundary stays right."""
    key = Fraction(target.value)
    centre = decimal(key)
    return centre, decimal(target.margin + abs(Fraction(centre) - key), ROUND_CEILING)
