"""Functions of fractions whose results are fractions. Each gives None where the result is irrational or huge."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from quizkit.answers.limits import MAX_EXACT_BITS


def bits(x: Fraction) -> int:
    return x.numerator.bit_length() + x.denominator.bit_length()


def _sqrt(x: Fraction) -> Fraction | None:
    root = Fraction(math.isqrt(x.numerator), math.isqrt(x.denominator))
    return root if root * root == x else None


def _pow(base: Fraction, exponent: Fraction) -> Fraction | None:
    if exponent.denominator == 2:
        root = _sqrt(base)
        return None if root is None else _pow(root, exponent * 2)
    if exponent.denominator != 1:
        return None
    if base.denominator == 1 and abs(base.numerator) <= 1 and exponent:  # for -1, 0 and 1, only sign and parity count
        return base ** ((2 - exponent.numerator % 2) * (1 if exponent > 0 else -1))
    return base**exponent.numerator if (bits(base) - 1) * abs(exponent.numerator) <= MAX_EXACT_BITS else None


def _factorial(n: Fraction) -> Fraction | None:
    if n.denominator != 1 or not 0 <= n <= 2000:
        return None
    return Fraction(math.factorial(n.numerator))


def _binomial(n: Fraction, k: Fraction) -> Fraction | None:
    if n.denominator != 1 or k.denominator != 1 or n < 0:
        return None
    if not 0 <= k <= n:
        return Fraction(0)
    if min(k, n - k) * bits(n) > MAX_EXACT_BITS:
        return None
    return Fraction(math.comb(n.numerator, k.numerator))


EXACT: dict[str, Callable[..., Fraction | None]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "negate": operator.neg,
    "percent": lambda x: x / 100,
    "abs": abs,
    "min": min,
    "max": max,
    "sign": lambda x: Fraction((x > 0) - (x < 0)),
    "floor": lambda x: Fraction(math.floor(x)),
    "ceil": lambda x: Fraction(math.ceil(x)),
    "pow": _pow,
    "sqrt": _sqrt,
    "factorial": _factorial,
    "gamma": lambda x: _factorial(x - 1),
    "binomial": _binomial,
}
