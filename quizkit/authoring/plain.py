"""Drawn values and settings as JSON: for storage, where 1/3 comes back as 1/3, and for people to read."""

import math
import numbers
from collections.abc import Mapping
from fractions import Fraction
from typing import Any


def to_plain(value: Any) -> Any:
    """`value` as JSON data. Raises TypeError for anything but numbers, text, None and collections of them."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Fraction):
        return {"fraction": str(value)}
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else {"float": str(value)}
    if isinstance(value, tuple | list):
        return [to_plain(each) for each in value]
    if isinstance(value, Mapping):
        return {"pairs": [[to_plain(key), to_plain(each)] for key, each in value.items()]}
    if isinstance(value, numbers.Integral):
        return int(value)
    if hasattr(value, "dtype"):
        return to_plain(value.tolist())
    raise TypeError(f"a {type(value).__name__} cannot be stored: use numbers, text, or tuples of them")


def from_plain(data: Any) -> Any:
    """The value that `to_plain` was given, with every sequence as a tuple."""
    match data:
        case list():
            return tuple(from_plain(each) for each in data)
        case {"fraction": text}:
            return Fraction(text)
        case {"float": text}:
            return float(text)
        case {"pairs": pairs}:
            return {from_plain(key): from_plain(each) for key, each in pairs}
    return data


def readable(value: Any) -> Any:
    """`value` as JSON for people to read: a fraction is "1/3" and infinity is "inf"."""
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else str(value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if isinstance(value, tuple):
        return [readable(each) for each in value]
    if isinstance(value, Mapping):
        return {str(key): readable(each) for key, each in value.items()}
    return value


def readable_number(value: Any) -> int | float | str | None:
    """A readout as JSON, unrounded: infinity is "inf", and what is undefined is None."""
    if isinstance(value, numbers.Rational) and value.denominator == 1:
        return int(value.numerator)
    if value is None or math.isnan(number := float(value)):
        return None
    return number if math.isfinite(number) else str(number)
