"""Numbers for the places that cannot typeset LaTeX: sliders, tiles, axes and messages. None of them shows 1e+06."""

import re
from typing import SupportsFloat

from quizkit.phrases import scientific

_WITH_EXPONENT = re.compile(r"(?<![\w.])(\d(?:\.\d+)?)e([+-]\d{2,3})\b")


def with_powers(text: str) -> str:
    """`text` with each number that Python wrote as 2e+06 written as 2×10⁶."""
    return _WITH_EXPONENT.sub(lambda found: scientific(float(found[1]), int(found[2])), text)


def written(number: SupportsFloat | None) -> str:
    """In full if it is whole and under a billion, and otherwise to four figures."""
    if number is None:
        return "undefined"
    value = float(number)
    if value.is_integer() and abs(value) < 10**9:
        return f"{int(value):,}".replace("-", "−")
    return with_powers(f"{value:.4g}").replace("inf", "∞").replace("-", "−")
