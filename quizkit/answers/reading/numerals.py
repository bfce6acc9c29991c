"""One written number, with its thousands separators, decimal mark and exponent."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from quizkit.answers.reading.names import Names
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable, ambiguous

VULGAR_FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

_EXPONENT = r"(?P<e> ?[eE] ?(?P<exponent>[+-]?[0-9]+))?"
_DIGITS = r"(?P<digits>(?:[0-9]+|\.[0-9]+)(?:[{separators}][0-9]+| [0-9]{{3}}(?![0-9]))*(?:\.(?![0-9.]))?)"
_WITH_COMMAS = re.compile(_DIGITS.format(separators=".,'_") + _EXPONENT)
_WITHOUT_COMMAS = re.compile(_DIGITS.format(separators=".'_") + _EXPONENT)
_RECURRING = re.compile(r"(?=[.0-9])([0-9]*)[.,]([0-9]+) ?\.{3,4}" + _EXPONENT)
_MIXED = re.compile(rf"([0-9]*) ?([{VULGAR_FRACTIONS}])")
_BINOMIAL = re.compile(r"([0-9]+) ?C ?([0-9]+)(?![0-9]|[.,][0-9])")  # as in 10C3
_UNFINISHED = re.compile(r"(?:1|[1-9]\.[0-9]+)[eE](?:[({][-+]?[0-9]+[)}])?")  # as in 2.5e or 2.5e(-3)
_FLATTENED = re.compile(r"[1-9][.,][0-9]+ ?[*xX] ?10-([0-9]+)")  # pasted text often loses its superscripts
_LOOSE_EXPONENT = re.compile(r"[eE] ?([+-]) ([0-9]+)(?![0-9.]| ?[A-Za-z(*/^])")  # as in 2.5e - 3
_LONGEST_PERIOD = 30

_PLAIN = re.compile(r"[0-9]*\.?[0-9]*")
_AMBIGUOUS_COMMA = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")  # 1,234 may have thousands or decimals
_DECIMAL = re.compile(r"([0-9]+)[.,]([0-9]+|[0-9]{3}(?: [0-9]{3})+)")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_LAKHS = re.compile(r"([1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3})(?:\.([0-9]*))?")  # India's grouping: 10,50,000


def numeral(text: str, start: int, end: int, names: Names, *, commas: bool) -> Node:
    """Read the number at `start`. Without `commas`, a comma ends it, as between a function's arguments."""
    if not text.isascii() and (mixed := _MIXED.match(text, start, end)):
        return _vulgar_fraction(mixed)
    if "C" in text and (binomial := _BINOMIAL.match(text, start, end)) and not names.declares("C"):
        sides = tuple(Node("LEAF", "number", *binomial.span(side), Decimal(binomial[side])) for side in (1, 2))
        return Node("LEAF", "binomial", *binomial.span(), None, sides, "bracketed")
    if (dotted := _RECURRING.match(text, start, end)) and (commas or "," not in dotted[0]):
        return _recurring(dotted)
    match = (_WITH_COMMAS if commas else _WITHOUT_COMMAS).match(text, start, end)
    if match is None:
        raise Unreadable("bad-number", "A decimal point needs a digit after it. To multiply, use *.", start)
    digits, stop = match["digits"], match.end()
    plain = digits if _PLAIN.fullmatch(digits) else _without_separators(digits, start)
    if match["e"]:
        letter, exponent = match["e"].strip()[0], match["exponent"]
        if names.declares(letter) and not match["e"][1:].isdigit():
            raise ambiguous(match[0], f"{digits}*10^{exponent}", f"{digits}*{letter}{exponent}", start)
        if len(exponent.lstrip("+-0")) > 9:
            raise Unreadable("too-large", "This power of ten is too far from 1 to work with.", start)
        plain += "e" + exponent
    elif stop < end and text[stop] in "eExX*( ":
        _check_what_follows(text, start, stop, end, names)
    return Node("LEAF", "number", start, stop, Decimal(plain))


def _check_what_follows(text: str, start: int, stop: int, end: int, names: Names) -> None:
    """Refuse arithmetic that is more likely a damaged power of ten, or a recurring decimal."""
    digits = text[start:stop]
    if (loose := _LOOSE_EXPONENT.match(text, stop, end)) and not names.variables:
        sign, size = loose.groups()
        raise ambiguous(text[start : loose.end()], f"{digits}e{sign}{size}", f"{digits}*e {sign} {size}", start)
    if (flat := _FLATTENED.fullmatch(text, start, end)) and not names.declares("x"):
        raise ambiguous(flat[0], f"{digits}e-{flat[1]}", f"{digits}*10 - {flat[1]}", start)
    if _UNFINISHED.fullmatch(text, start, end) and not names.declares(text[stop]):
        advice = f"Write a power of ten as in {digits}e-3. For the constant e, type {digits}*e."
        raise Unreadable("bad-number", advice, stop)
    if digits.endswith(".") and text[stop] == "(":
        raise Unreadable("bad-number", "Write a recurring decimal as a fraction. To multiply, use *.", stop)


def _without_separators(digits: str, at: int) -> str:
    if _AMBIGUOUS_COMMA.fullmatch(digits):
        raise ambiguous(digits, digits.replace(",", ""), digits.replace(",", "."), at)
    match = _DECIMAL.fullmatch(digits) or _GROUPED.fullmatch(digits) or _LAKHS.fullmatch(digits)
    if match:
        whole, *_, fraction = (re.sub(r"\D", "", part) for part in match.groups(""))
        return f"{whole}.{fraction}"
    if " " in digits:
        raise ambiguous(digits, digits.replace(" ", ""), digits.replace(" ", "*"), at)
    raise Unreadable("bad-number", f"“{digits}” is not one number. Check its points and commas.", at)


def _vulgar_fraction(match: re.Match[str]) -> Node:
    top, bottom = map(int, unicodedata.normalize("NFKC", match[2]).split("⁄"))
    return _fraction(top + int(match[1] or 0) * bottom, bottom, *match.span())


def _fraction(top: int, bottom: int, start: int, end: int) -> Node:
    parts = tuple(Node("LEAF", "number", start, end, Decimal(part)) for part in (top, bottom))
    return Node("LEAF", "divide", start, end, None, parts, "bracketed")


def _recurring(match: re.Match[str]) -> Node:
    """0.9666... as 29/30. The digits that recur are those that explain the longest run at the end."""
    whole, digits = match[1], match[2]
    runs = [(_repeated(digits, size), size) for size in range(1, min(len(digits), _LONGEST_PERIOD + 1))]
    runs = [(again + size, -size) for again, size in runs if again >= min(size, 3)]
    if not runs or len(match["exponent"] or "") > 3:
        advice = "Show the digits that recur twice, as in 0.1666... or 0.1818..., or leave out the dots."
        raise Unreadable("bad-number", f"It is not clear how “{match[0]}” goes on. {advice}", match.start())
    size = -max(runs)[1]
    value = recurring_value(whole, digits[:-size], digits[-size:]) * Fraction(10) ** int(match["exponent"] or 0)
    return _fraction(value.numerator, value.denominator, *match.span())


def _repeated(digits: str, size: int) -> int:
    """How many of the last digits each equal the one `size` places before."""
    pairs = zip(reversed(digits), reversed(digits[:-size]), strict=False)
    return next((count for count, (a, b) in enumerate(pairs) if a != b), len(digits) - size)


def recurring_value(whole: str, fixed: str, period: str) -> Fraction:
    """The number whose decimals are `fixed`, and then `period` for ever."""
    return (int(whole + fixed or 0) + Fraction(int(period), int("9" * len(period)))) / Fraction(10) ** len(fixed)
