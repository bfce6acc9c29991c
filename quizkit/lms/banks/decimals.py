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


def right_answers(target: Target) -> list[tuple[str, str]]:
    """Centres and margins that together accept just the target's range.

    Moodle shows the first as the key, so a long centre has a short decimal from within the range put before it.
    """
    key, whole_range = Fraction(target.value), centre_and_margin(target)
    fewest = max(4, rounded(key, 1).adjusted() + 2)
    short = (decimal(key, figures=figures) for figures in range(fewest, FIGURES))
    shown = next((each for each in short if target.accepts(Fraction(each))), whole_range[0])
    return [whole_range] if shown == whole_range[0] else [(shown, "0"), whole_range]
