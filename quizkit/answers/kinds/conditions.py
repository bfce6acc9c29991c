"""An author's conditions on named values, such as `a/(a+b) = 2/5` or `0 < p <= 1`, in the grammar that students use."""

import operator
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from quizkit.answers.evaluating.evaluate import Budget, Real, value_of
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.names import Names
from quizkit.answers.reading.normalize import explain, normalize
from quizkit.answers.reading.spans import between
from quizkit.answers.verdict import AuthorError, Unreadable

_RELATION = re.compile(r"(<=|>=|!=|==|[<>=≠]|\\(?:neq?|geq?|gt)(?![A-Za-z]))")
_ORDERS = {"<": operator.lt, "<=": operator.le}
_ORDERS |= dict.fromkeys([">", r"\gt"], operator.gt) | dict.fromkeys([">=", r"\ge", r"\geq"], operator.ge)


class Condition:
    """Equalities hold within the tolerance, which is taken round the constant side, or else the right one."""

    def __init__(self, written: str, names: Names) -> None:
        try:
            self._text = text = normalize(written)
            found = list(_RELATION.finditer(text))
            sides = between((0, len(text)), (relation.span() for relation in found))
            self._sides = [parse(text, *side, names) for side in sides]
        except Unreadable as error:
            raise AuthorError(f"The condition {written!r} cannot be read. {explain(error, written)}") from None
        self._relations = [relation[0] for relation in found]
        self._varies = [any(node.op == "variable" for node in side.steps()) for side in self._sides]
        if not found or not any(self._varies):
            raise AuthorError(f"The condition {written!r} needs one of = != < <= > >=, and one of the names.")

    def holds(self, values: Mapping[str, Real], tolerance: Tolerance, budget: Budget) -> bool:
        """False if a side has no value, as when it divides by zero."""
        try:
            sides = [value_of(side, self._text, values, budget) for side in self._sides]
        except Unreadable:
            return False
        for at, (relation, (left, right)) in enumerate(zip(self._relations, pairwise(sides), strict=True)):
            if relation in _ORDERS:
                met = _ORDERS[relation](left, right)
            else:
                key, other = (right, left) if self._varies[at] else (left, right)
                met = tolerance.around(key).accepts(other) == (relation in ("=", "=="))
            if not met:
                return False
        return True


condition = lru_cache(maxsize=4096)(Condition)
