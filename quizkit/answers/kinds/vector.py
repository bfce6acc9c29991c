"""A list of numbers."""

from collections.abc import Iterable
from typing import Any

from quizkit.answers.kinds.numeric import SeveralNumbers
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.reading.lists import vector_entries
from quizkit.answers.reading.names import Names
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Mistake


class Vector(SeveralNumbers):
    """Several numbers in order, each held to the tolerance by itself."""

    kind = "vector"
    _brackets = ("(", ")")

    def __init__(
        self, keys: Iterable[Any], *, rtol: Any = None, atol: Any = None, mistakes: Iterable[Mistake] = ()
    ) -> None:
        super().__init__(keys, Tolerance.given(rtol, atol), mistakes)

    @property
    def instruction(self) -> str:
        if len(self.targets) == 1:
            return f"Give one number {self.tolerance.words}."
        return f"Give {len(self.targets)} numbers in order, separated by commas, each {self.tolerance.words}."

    def trees(self, text: str, names: Names) -> list[Node]:
        return vector_entries(text, len(self.targets), names)

    def _key_arguments(self, keys: list[str]) -> dict[str, Any]:
        return {"keys": keys}
