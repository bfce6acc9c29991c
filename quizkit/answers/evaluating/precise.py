"""Real functions at high precision, on decimals.

Arithmetic uses `decimal`, which is written in C and keeps a context for each thread. Transcendental functions use
mpmath's low-level routines, which take their precision as an argument and so never touch its global setting.
"""

import math
import operator
import threading
from collections.abc import Callable
from decimal import ROUND_HALF_EVEN, Context, Decimal, DivisionByZero, InvalidOperation, Overflow, Subnormal
from functools import partial, reduce
from typing import Any

from mpmath import libmp

from quizkit.answers.limits import MAX_STEP_EXPONENT

DIGITS = 76
MORE_DIGITS = 380  # for a second pass, when nearly equal numbers cancel
_NOISE = 12  # trailing digits that rounding may have spoiled
_CANCELLED = 15  # leading digits that may cancel before a second pass is worth while
_TAIL = 6  # where the error function changes method

ZERO, ONE, _HALF, _TWO = Decimal(0), Decimal(1), Decimal("0.5"), Decimal(2)
_RECIPROCALS = {"sec": "cos", "csc": "sin", "sech": "cosh", "csch": "sinh", "coth": "tanh"}
_INVERSES = {"asec": "acos", "acsc": "asin", "asech": "acosh", "acsch": "asinh", "acoth": "atanh"}
_ARITHMETIC: dict[str, Callable[..., Decimal]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "negate": operator.neg,
    "pow": operator.pow,
}

# mpmath grows its caches of constants and series without a lock.
_MPMATH = threading.Lock()


def context(digits: int) -> Context:
    traps = [InvalidOperation, DivisionByZero, Overflow, Subnormal]
    return Context(digits, ROUND_HALF_EVEN, -MAX_STEP_EXPONENT, MAX_STEP_EXPONENT, 1, 0, [], traps)


class Precise:
    """One pass at one precision, to be used inside `localcontext(context(digits))`.

    A result that is nothing but rounding error is taken to be 0, so that sin(pi) is 0 and 1/sin(pi) is refused.
    As it might instead be a real but tiny value, `delicate` then asks for a pass with more digits.
    Functions raise ZeroDivisionError, OverflowError, or ValueError for a value that is not real.
    """

    def __init__(self, digits: int) -> None:
        self.digits = digits
        self.delicate = False
        self._bits = int(digits * 3.33)

    def function(self, name: str) -> Callable[..., Decimal]:
        if name in _RECIPROCALS:
            return lambda x: self.divide(ONE, self.function(_RECIPROCALS[name])(x))
        if name in _INVERSES:
            return lambda x: self.function(_INVERSES[name])(self.divide(ONE, x))
        if name in ("sin", "cos"):
            return partial(self._periodic, getattr(libmp, "mpf_" + name))
        if name in ("exp", "sinh", "cosh"):
            return partial(self._exponential, getattr(libmp, "mpf_" + name))
        if name in ("asin", "acos", "atan", "asinh", "acosh", "atanh"):
            return lambda x: self._mpmath(getattr(libmp, "mpf_" + name), self.tidied(x))
        found: Callable[..., Decimal] = getattr(self, name)
        return found

    def constant(self, name: str) -> Decimal:
        if name == "inf":
            return Decimal("inf")
        with _MPMATH:
            return _from_binary(getattr(libmp, "mpf_" + name)(self._bits))

    def at_once(self, name: str, columns: list[list[Decimal]]) -> list[Decimal] | None:
        """Plain arithmetic on whole columns, with no Python call for each point. None if some point needs care."""
        if name not in _ARITHMETIC or (name == "pow" and not _is_one_small_power(columns[1])):
            return None
        try:
            results = list(map(_ARITHMETIC[name], *columns))
        except ArithmeticError:
            return None
        if name in ("add", "subtract"):
            lost = map(operator.sub, map(Decimal.adjusted, columns[0]), map(Decimal.adjusted, results))
            if max(lost) > _CANCELLED:
                return None
        return results if all(results) and all(map(Decimal.is_finite, results)) else None

    def tidied(self, x: Decimal) -> Decimal:
        """The whole number that x is within rounding error of, or else x."""
        whole = x.to_integral_value()
        return whole if whole and x != whole and not self._after_cancelling(x - whole, ONE.max(abs(x))) else x

    def _after_cancelling(self, result: Decimal, operand: Decimal) -> Decimal:
        """The result, or 0 if it is so much smaller than the operand that only rounding error is left."""
        lost = operand.adjusted() - result.adjusted() if result else self.digits
        if lost > _CANCELLED and operand and result.is_finite():
            self.delicate = True
            if lost > self.digits - _NOISE:
                return ZERO
        return result

    def _mpmath(self, function: Callable[..., Any], x: Decimal) -> Decimal:
        if not x.is_finite():
            raise ValueError
        if abs(x.adjusted()) < self.digits:
            binary = libmp.from_rational(*x.as_integer_ratio(), self._bits, "n")
        else:
            binary = libmp.from_str(str(x), self._bits, "n")
        with _MPMATH:
            return _from_binary(function(binary, self._bits, "n"))

    def add(self, a: Decimal, b: Decimal) -> Decimal:
        total = a + b
        return total if total and a.adjusted() - total.adjusted() <= _CANCELLED else self._after_cancelling(total, a)

    def subtract(self, a: Decimal, b: Decimal) -> Decimal:
        return self.add(a, -b)

    def divide(self, a: Decimal, b: Decimal) -> Decimal:
        if not b:
            raise ZeroDivisionError
        return a / b if b.is_finite() or a.is_infinite() else ZERO

    def pow(self, base: Decimal, exponent: Decimal) -> Decimal:
        exponent = self.tidied(exponent)
        if not exponent:
            return ONE
        if not base and exponent < 0:
            raise ZeroDivisionError
        if exponent.is_infinite():
            raise ValueError
        if exponent.adjusted() > _CANCELLED:  # the base's rounding error would be raised too
            self.delicate = True
            if exponent.adjusted() > self.digits - 2 * _NOISE:
                raise OverflowError
        if exponent == exponent.to_integral_value() or not base or base.is_infinite():
            return base**exponent
        return self.sqrt(base) if exponent == _HALF else self._exponential(libmp.mpf_exp, exponent * self.ln(base))

    def odd_root_pow(self, numerator: int, base: Decimal, exponent: Decimal) -> Decimal:
        """The real value of a power such as (-8)^(2/3), whose exponent has this numerator over an odd number."""
        size = self.pow(abs(base), exponent)
        return -size if base < 0 and numerator % 2 else size

    def sqrt(self, x: Decimal) -> Decimal:
        return x.sqrt()

    def root(self, x: Decimal, degree: Decimal) -> Decimal:
        if x < 0 and degree % 2 in (1, -1):
            return -self.root(-x, degree)
        return self.pow(x, self.divide(ONE, degree))

    def cbrt(self, x: Decimal) -> Decimal:
        return self.root(x, Decimal(3))

    def ln(self, x: Decimal) -> Decimal:
        if x <= 0:
            raise ValueError
        return self._after_cancelling(self._mpmath(libmp.mpf_log, x), ONE)

    def log(self, x: Decimal, base: Decimal | None = None) -> Decimal:
        return self.ln(x) if base is None else self.divide(self.ln(x), self.ln(base))

    def log2(self, x: Decimal) -> Decimal:
        return self.log(x, _TWO)

    def log10(self, x: Decimal) -> Decimal:
        return self.log(x, Decimal(10))

    def _exponential(self, function: Callable[..., Any], x: Decimal) -> Decimal:
        if x.is_finite() and abs(x) > 3 * MAX_STEP_EXPONENT:
            raise OverflowError
        return self._mpmath(function, x)

    def _periodic(self, function: Callable[..., Any], x: Decimal) -> Decimal:
        if x and x.adjusted() > _CANCELLED:  # too few digits would be left after the whole turns
            raise OverflowError
        return self._after_cancelling(self._mpmath(function, x), x)

    def degrees(self, x: Decimal) -> Decimal:
        return x * self.constant("pi") / 180

    def tan(self, x: Decimal) -> Decimal:
        return self.divide(self._periodic(libmp.mpf_sin, x), self._periodic(libmp.mpf_cos, x))

    def cot(self, x: Decimal) -> Decimal:
        return self.divide(self._periodic(libmp.mpf_cos, x), self._periodic(libmp.mpf_sin, x))

    def tanh(self, x: Decimal) -> Decimal:
        return ONE.copy_sign(x) if abs(x) > 2 * self.digits else self._mpmath(libmp.mpf_tanh, x)

    def acot(self, x: Decimal) -> Decimal:
        return self._mpmath(libmp.mpf_atan, self.divide(ONE, x)) if x else self.constant("pi") / 2

    def erf(self, x: Decimal) -> Decimal:
        if abs(x) < _TAIL:
            return self._mpmath(libmp.mpf_erf, x)
        return (ONE if abs(x) > self.digits else ONE - self.erfc(abs(x))).copy_sign(x)

    def erfc(self, x: Decimal) -> Decimal:
        if x <= -_TAIL or x.is_infinite():
            return ONE - self.erf(x)
        if x < _TAIL:
            return self._mpmath(libmp.mpf_erfc, x)
        # Laplace's continued fraction, since mpmath's series is ten times slower out here.
        below = x
        for term in range(self.digits + int((self.digits / x) ** 2), 0, -1):
            below = x + term * _HALF / below
        return self._exponential(libmp.mpf_exp, -x * x) / self.constant("pi").sqrt() / below

    def Phi(self, x: Decimal) -> Decimal:
        return self.erfc(-x / _TWO.sqrt()) / 2

    def floor(self, x: Decimal) -> Decimal:
        return self.tidied(x).to_integral_value("ROUND_FLOOR")

    def ceil(self, x: Decimal) -> Decimal:
        return -self.floor(-x)

    def gamma(self, x: Decimal) -> Decimal:
        if abs(x) > MAX_STEP_EXPONENT:
            raise OverflowError
        return self._mpmath(libmp.mpf_gamma, self.tidied(x))

    def factorial(self, x: Decimal) -> Decimal:
        return self.gamma(self.add(x, ONE))

    def beta(self, a: Decimal, b: Decimal) -> Decimal:
        return self.gamma(a) * self.gamma(b) / self.gamma(self.add(a, b))

    def binomial(self, n: Decimal, k: Decimal) -> Decimal:
        n, k, rest = self.tidied(n), self.tidied(k), self.tidied(self.subtract(n, k))
        for few in (k, rest):
            if 0 <= few <= 20 and few == few.to_integral_value():  # also right where n! has a pole
                return reduce(lambda total, i: total * (n - i), range(int(few)), ONE) / math.factorial(int(few))
        top = self.factorial(n)
        if any(x < 0 and x == x.to_integral_value() for x in (k, rest)):
            return ZERO
        return top / self.factorial(k) / self.factorial(rest)


def _is_one_small_power(exponents: list[Decimal]) -> bool:
    first = exponents[0]
    return exponents.count(first) == len(exponents) and first.adjusted() < 6 and first == first.to_integral_value()


def _from_binary(binary: tuple[int, int, int, int]) -> Decimal:
    sign, mantissa, exponent, _ = binary
    if not mantissa and exponent:  # mpmath's infinities and nan
        raise ValueError
    return Decimal(-int(mantissa) if sign else int(mantissa)) * _TWO ** int(exponent)
