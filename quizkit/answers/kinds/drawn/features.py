"""A feature: one thing that a drawing must get right, declared as data."""

import math
from dataclasses import KW_ONLY, dataclass, fields
from itertools import pairwise
from typing import Any

from quizkit.answers.kinds.drawn.axes import as_data, number, numbers
from quizkit.answers.verdict import AuthorError

_NEARNESS = ("within", "factor", "above", "below")
_RULES = (*_NEARNESS, "share")

# How each measure may be judged. None says that it needs no rule.
_JUDGED_BY: dict[str, tuple[str | None, ...]] = {
    **dict.fromkeys(("place", "centre", "width", "height", "highest", "lowest", "peak", "dip", "crossing"), _NEARNESS),
    **dict.fromkeys(("score", "overlap"), ("share",)),
    **dict.fromkeys(("order", "shape"), ("within", None)),
}


@dataclass(frozen=True)
class Feature:
    """A `measure` of the drawing, and one rule for it. `feedback` is plain text, added when the feature is missed.

    `within` and `factor` compare the measure with the key's. `above` and `below` compare it with a number or, for
    "height", with a curve given as (x, y). `share` is the least "overlap" or "score" that counts.
    """

    measure: str
    _: KW_ONLY
    within: Any = None
    factor: Any = None
    above: Any = None
    below: Any = None
    share: Any = None
    at: Any = None
    of: Any = None
    weight: Any = 1
    feedback: str = ""

    def __post_init__(self) -> None:
        if self.measure not in _JUDGED_BY:
            raise _misuse(f"{self.measure!r} is not a feature. Choose from {', '.join(_JUDGED_BY)}.")
        allowed, rules = _JUDGED_BY[self.measure], [rule for rule in _RULES if getattr(self, rule) is not None]
        if len(rules) > 1 or (rules[0] if rules else None) not in allowed:
            wanted = ", ".join(f"{rule}=" for rule in allowed if rule)
            raise _misuse(f"The feature {self.measure!r} takes one rule, from {wanted}.")
        for name in (*_RULES, "at", "of", "weight"):
            if (given := getattr(self, name)) is not None:
                object.__setattr__(self, name, self._kept(name, given))
        self._check_sizes()
        if (self.of is not None) != (self.measure in ("score", "crossing")):
            raise _misuse('"score" needs of=(x, scores), "crossing" needs of=level, and no other feature takes of=.')
        if self.at is not None and self.measure != "height":
            raise _misuse('Only the feature "height" takes at=.')

    def _kept(self, name: str, given: Any) -> Any:
        if name == "at" and isinstance(given, str):
            return given
        bounds_a_curve = self.measure == "height" and name in ("above", "below") and isinstance(given, tuple | list)
        if bounds_a_curve or (self.measure, name) == ("score", "of"):
            return _curve(given)
        if math.isinf(value := number(given)):
            raise _misuse(f"{name}= must be finite.")
        return value

    def _check_sizes(self) -> None:
        if self.within is not None and self.within < 0:
            raise _misuse("within= cannot be negative.")
        if self.factor is not None and self.factor <= 1:
            raise _misuse("factor= must be more than 1, as in factor=1.25 for about 25%.")
        if self.share is not None and not 0 < self.share <= 1:
            raise _misuse("share= must be more than 0 and at most 1.")
        if self.weight <= 0:
            raise _misuse("weight= must be positive.")

    @property
    def is_bound(self) -> bool:
        return self.above is not None or self.below is not None

    def to_data(self) -> dict[str, Any]:
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: as_data(value) for name, value in given.items() if value is not None}


def _curve(given: Any) -> tuple[tuple[float, ...], ...]:
    curve = tuple(map(numbers, given)) if isinstance(given, tuple | list) else ()
    if len(curve) != 2 or not curve[0] or len(curve[0]) != len(curve[1]) or any(a >= b for a, b in pairwise(curve[0])):
        raise _misuse("A curve is a pair (x, y) of equal lengths, with x rising.")
    return curve


def _misuse(message: str) -> AuthorError:
    return AuthorError(message, "bad-feature")
