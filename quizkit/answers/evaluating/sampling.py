"""The fixed points at which two formulas are compared. Changing them could change a stored answer's verdicts."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache, lru_cache
from hashlib import sha256

_STRATA, _CORNERS = 16, 8
POINTS = _STRATA + _CORNERS


def _uniform(*labels: object) -> Fraction:
    return Fraction(1 + int.from_bytes(sha256(repr(labels).encode()).digest()[:6]), 2**48 + 1)


@cache
def _shares(variable: int) -> list[Fraction]:
    """How far along its range a variable is at each point.

    One point falls in each sixteenth of the range, in an order of the variable's own. The rest lie just inside the
    ends, paired every way with other variables' ends, which is where a missing abs, min or max shows.
    """
    strata = sorted(range(_STRATA), key=lambda stratum: _uniform("order", variable, stratum))
    inner = [(stratum + _uniform("inner", variable, stratum)) / _STRATA for stratum in strata]
    insets = [(1 + _uniform("corner", variable, corner)) / 10_000 for corner in range(_CORNERS)]
    high = [(corner & (variable % (_CORNERS - 1) + 1)).bit_count() % 2 for corner in range(_CORNERS)]
    corners = [1 - inset if is_high else inset for inset, is_high in zip(insets, high, strict=True)]
    return inner[:4] + corners[:4] + inner[4:] + corners[4:]  # a costly formula is tried at the first few only


@lru_cache(maxsize=4096)
def samples(variable: int, low: Fraction, high: Fraction) -> tuple[Decimal, ...]:
    """The values of the question's first, second, ... variable."""
    digits = Context(19 if low < high else 76, ROUND_HALF_UP)
    return tuple(digits.divide(*(low + (high - low) * share).as_integer_ratio()) for share in _shares(variable))
