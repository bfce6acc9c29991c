"""A range of numbers, given by its ends."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from quizkit.answers.doubts import check_values
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.numeric import SeveralNumbers
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.reading.lists import interval_ends
from quizkit.answers.reading.names import NO_VARIABLES, Names
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import AuthorError, Mistake, Unreadable


class Interval(SeveralNumbers):
    """Two ends, either of which may be infinite. Round and square brackets mean the same."""

    kind = "interval"
    _brackets = ("[", "]")

    def __init__(
        self, low: Any, high: Any, *, rtol: Any = None, atol: Any = None, mistakes: Iterable[Mistake] = ()
    ) -> None:
        super().__init__((low, high), Tolerance.given(rtol, atol), mistakes)
        if self.targets[0].value > self.targets[1].value:
            raise AuthorError(f"The low end {low!r} is above the high end {high!r}.")

    @property
    def instruction(self) -> str:
        return f"Give an interval as [low, high], each end {self.tolerance.words}. Type inf or -inf for no limit."

    @property
    def written_instruction(self) -> str:
        return self.instruction.replace("Type inf or -inf", "Write ∞ or −∞")

    def can_be_copied(self, numbers: Sequence[Sequence[Fraction]]) -> bool:
        """The ends come in order of size, wherever the prompt has them."""
        return all(any(end.accepts(value) for readings in numbers for value in readings) for end in self.targets)

    def _label(self, at: int) -> str:
        return ("Lower end", "Upper end")[at]

    def trees(self, text: str, names: Names) -> list[Node]:
        return interval_ends(text, names)

    def _typed_trees(self, text: str) -> list[Node]:
        trees = self.trees(text, NO_VARIABLES)
        check_values(trees, text, ascending=True)
        return trees

    def evaluated(self, trees: list[Node], text: str, variables: Mapping[str, Real]) -> list[Real]:
        low, high = super().evaluated(trees, text, variables)
        if low > high:
            raise Unreadable("reversed-interval", "Give the lower end first.")
        return [low, high]

    def _key_arguments(self, keys: list[str]) -> dict[str, Any]:
        return {"low": keys[0], "high": keys[1]}
