"""The helpers with which authors write numbers, LaTeX and tables, and the tidying of the texts that they give."""

import inspect
import math
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from numbers import Rational

Real = int | float | Fraction

_EXACT_DIGITS = 7
_LARGEST_DENOMINATOR = 10_000


def num(value: Real, digits: int = 4) -> str:
    """`value` as a decimal: in full where that is short, or else to `digits` significant figures.

    Infinity, and a rounded value beyond 1e-5 to 1e9, come out as LaTeX and so belong between dollar signs.
    """
    if isinstance(value, float) and math.isinf(value):
        return r"\infty" if value > 0 else r"-\infty"
    shown, exact = _decimal(value, digits)
    if not shown:
        return "0"
    if (exact and isinstance(value, int | Fraction) and shown.adjusted() >= 0) or -6 < shown.adjusted() < 9:
        return f"{shown:f}"
    return rf"{shown.scaleb(-shown.adjusted()):f} \times 10^{{{shown.adjusted()}}}"


def frac(value: Real) -> str:
    """LaTeX for a fraction in lowest terms. Whole numbers, floats and unwieldy fractions are left to `num`."""
    if not isinstance(value, Fraction) or not 1 < value.denominator <= _LARGEST_DENOMINATOR:
        return num(value)
    return rf"{'-' if value < 0 else ''}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"


def equals(value: Real, digits: int = 4) -> str:
    r"""The end of a calculation in LaTeX: `= 0.75`, or `\approx 0.7143` where the decimal is rounded."""
    exact = (isinstance(value, float) and math.isinf(value)) or _decimal(value, digits)[1]
    return ("= " if exact else r"\approx ") + num(value, digits)


def signed(value: Real) -> str:
    """`value` as a later term of a sum: `+ 3` or `- 3`."""
    return f"- {num(-value)}" if value < 0 else f"+ {num(value)}"


def bracket(value: Real) -> str:
    """`value` as a factor or a base: `3`, but `(-3)`."""
    return f"({num(value)})" if value < 0 else num(value)


def table(header: Iterable[str | Real], rows: Iterable[Iterable[str | Real]]) -> str:
    """A Markdown table, on lines of its own. Leave a blank line after it, or what follows becomes a row."""

    def line(cells: Iterable[str | Real]) -> str:
        return "| " + " | ".join(cell if isinstance(cell, str) else f"${num(cell)}$" for cell in cells) + " |"

    titles = list(header)
    return "\n".join(["", line(titles), "|" + " --- |" * len(titles), *map(line, rows), ""])


def tidy(text: str) -> str:
    """`text` without the indentation of the source that holds it, which Markdown would take for code."""
    if not text.startswith("\n"):
        return inspect.cleandoc(text) if "\n" in text else text.strip()
    # Not dedent: an interpolated table has no indentation, and would leave no common margin.
    body = text.lstrip("\n")
    margin = body[: len(body) - len(body.lstrip(" "))]
    return "\n".join(line.removeprefix(margin) for line in body.split("\n")).strip()


def _decimal(value: Real, digits: int) -> tuple[Decimal, bool]:
    """The decimal to print, and whether it is the whole value."""
    # Twelve figures clear a float of noise such as 0.30000000000000004.
    exact = isinstance(value, Rational)
    ratio = Fraction(value) if exact else Fraction(f"{float(value):.12g}")
    top, bottom = Decimal(int(ratio.numerator)), Decimal(int(ratio.denominator))
    if bottom == 1 and exact:
        return top, True
    full = Context(prec=max(digits, _EXACT_DIGITS)).divide(top, bottom)
    if full == ratio:
        return full.normalize(), True
    return Context(prec=digits, rounding=ROUND_HALF_UP).divide(top, bottom), False
