"""One whole number."""

from collections.abc import Iterable
from typing import Any

from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.keys import stored
from quizkit.answers.kinds.number import Number
from quizkit.answers.kinds.numeric import NumericAnswer
from quizkit.answers.kinds.tolerance import EXACTLY
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import WRONG, AuthorError, Mistake, Verdict, incorrect


class Integer(NumericAnswer):
    """One whole number, or an infinity, to be matched exactly."""

    kind = "integer"
    _stray_format = ".0f"

    def __init__(self, key: Any, *, mistakes: Iterable[Mistake] = ()) -> None:
        super().__init__(key, EXACTLY, mistakes)
        if not _is_whole(self.key):
            raise AuthorError(f"The key {key!r} is not a whole number.")

    @property
    def key(self) -> Real:
        return self.targets[0].value

    @property
    def instruction(self) -> str:
        return "Give a whole number."

    @property
    def form(self) -> object:
        return Number.kind  # only the tolerance differs

    @property
    def _blank_instruction(self) -> str:
        return self.instruction

    def _near_miss(self, trees: list[Node], values: list[Real]) -> Verdict:
        return WRONG if _is_whole(values[0]) else incorrect("not-whole", "The answer is a whole number.")

    def _key_arguments(self, keys: list[str]) -> dict[str, Any]:
        return {"key": keys[0]}

    def _arguments(self) -> dict[str, Any]:
        return self._key_arguments([stored(self.key)])


def _is_whole(value: Real) -> bool:
    return isinstance(value, float) or value.denominator == 1
