"""An author's numbers: taking them in, storing them without loss and showing them to students."""

import math
import numbers
import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from quizkit.answers.evaluating.evaluate import Budget, Real, value_of
from quizkit.answers.evaluating.exact import bits
from quizkit.answers.limits import MAX_EXACT_BITS, MAX_LENGTH
from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.latex import decimal_latex
from quizkit.answers.reading.names import NO_VARIABLES
from quizkit.answers.reading.normalize import explain, normalize
from quizkit.answers.verdict import AuthorError, Unreadable

_STORED = re.compile(r"(-?[0-9]+)(?:/([1-9][0-9]*))?")
_LARGEST_FLOAT = Fraction(10**300)


def to_real(given: Any) -> Real:
    """The exact value of an int, a Fraction, a float as it prints, a NumPy or SymPy number, or typeable text."""
    if isinstance(given, bool) or given is None:
        raise AuthorError(f"{given!r} is not a number.")
    if type(given) is Fraction:
        value = given
    elif isinstance(given, numbers.Rational):
        value = Fraction(int(given.numerator), int(given.denominator))
    elif isinstance(given, float):
        if math.isnan(given):
            raise AuthorError("nan is not a number.")
        return float(given) if math.isinf(given) else Fraction(Decimal(repr(float(given))))
    else:
        return _from_text(key_text(given))
    if bits(value) > MAX_EXACT_BITS:
        raise AuthorError("This number has too many digits. Give it as a float or as text.")
    return value


def _from_text(given: str) -> Real:
    if stored := _STORED.fullmatch(given):  # through Decimal, as int() refuses very long digit strings
        return Fraction(int(Decimal(stored[1])), int(Decimal(stored[2] or 1)))
    try:
        text = normalize(given)
        return value_of(parse(text, *undecorated(text), NO_VARIABLES), text, {}, Budget())
    except Unreadable as error:
        raise AuthorError(f"{given!r} is not a number. {explain(error, given)}") from None


def to_float(value: Real) -> float:
    """A value that is too large for a float stays finite."""
    return value if isinstance(value, float) else float(min(max(value, -_LARGEST_FLOAT), _LARGEST_FLOAT))


def is_sequence(given: Any) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes)


def entries_of(given: Any) -> list[Any]:
    """The entries of what should be several numbers."""
    if not is_sequence(given):
        raise AuthorError(f"{given!r} is not a sequence of numbers.")
    return list(given)


def key_text(given: Any) -> str:
    """Text that a student could type for a key, which may be a SymPy expression."""
    if hasattr(given, "free_symbols"):
        from quizkit.answers.kinds.symbolic import typeable  # SymPy is slow to import

        return typeable(given)
    return str(given)


def stored(value: Real) -> str:
    """Lossless text that `to_real` reads back."""
    if isinstance(value, float):
        return str(value)
    return str(Decimal(value.numerator)) + (f"/{Decimal(value.denominator)}" if value.denominator > 1 else "")


def rounded(value: Fraction, figures: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    return Context(figures, rounding).divide(value.numerator, value.denominator)


def shown(value: Real, margin: Fraction) -> str:
    """A short form within the margin: a short decimal or a simple fraction if exact, or else a rounded decimal."""
    if isinstance(value, float):
        return str(value)
    if value.denominator == 1 and abs(value) < 10**15:
        return str(value)
    if (short := rounded(value, 6)) == value:
        return _decimal_text(short)
    if value.denominator < 100 and abs(value.numerator) < 1000:
        return str(value)
    if margin == 0 and (value.denominator == 1 or rounded(value, 60) != value):
        return stored(value)
    figures = 4 if not 1000 <= abs(value) < 10**6 else len(str(abs(int(value)))) + 1
    while abs(Fraction(near := rounded(value, figures)) - value) > margin and figures <= MAX_LENGTH:
        figures += 1 + figures // 20
    return _decimal_text(near)


def _decimal_text(number: Decimal) -> str:
    if -5 < number.adjusted() < 6:
        return f"{number:f}"
    digits, exponent = f"{number:e}".split("e")
    return f"{digits.rstrip('0').rstrip('.') if '.' in digits else digits}e{int(exponent)}"


def shown_latex(text: str) -> str:
    """Typeset what `shown` gave."""
    sign, size = ("-", text[1:]) if text.startswith("-") else ("", text)
    if size == "inf":
        return sign + r"\infty"
    if "/" in size:
        return sign + r"\frac{" + size.replace("/", "}{") + "}"
    return sign + decimal_latex(size)
