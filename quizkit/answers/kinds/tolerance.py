"""How near counts as right: |typed - key| <= max(atol, rtol * |key|), decided exactly."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import Any

from quizkit.answers.descriptions import Target
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.keys import stored, to_real
from quizkit.answers.verdict import NOTHING, AuthorError
from quizkit.phrases import counted


@dataclass(frozen=True)
class Tolerance:
    rtol: Fraction
    atol: Fraction

    @classmethod
    def given(cls, rtol: Any, atol: Any) -> "Tolerance":
        """With neither setting the tolerance is 1% of the key. With one, the other is 0."""
        if rtol is None and atol is None:
            return _DEFAULT
        return cls(_setting("rtol", rtol), _setting("atol", atol))

    def around(self, value: Real) -> Target:
        return Target(value, NOTHING if isinstance(value, float) else max(self.atol, self.rtol * abs(value)))

    def to_data(self) -> dict[str, str]:
        return {"rtol": stored(self.rtol), "atol": stored(self.atol)}

    @property
    def words(self) -> str:
        """An accuracy that is enough whatever the key, as rounding moves a value by half its last place at most."""
        if self.rtol:
            figures = next(n for n in count(1) if self.rtol * 10**n >= 5)
            return f"to at least {counted(figures, 'significant figure')}"
        if self.atol:
            places = next(n for n in count() if self.atol * 2 * 10**n >= 1)
            return f"to at least {counted(places, 'decimal place')}" if places else "to the nearest whole number"
        return "exactly, without rounding"


def _setting(name: str, given: Any) -> Fraction:
    try:
        value = NOTHING if given is None else to_real(given)
    except AuthorError as error:
        raise AuthorError(f"{name}: {error}", "bad-tolerance") from None
    if isinstance(value, float) or value < 0:
        raise AuthorError(f"{name} must be finite and not negative, but is {given!r}.", "bad-tolerance")
    return value


_DEFAULT = Tolerance(Fraction(1, 100), NOTHING)
EXACTLY = Tolerance(NOTHING, NOTHING)
