"""One real number."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.keys import rounded, shown, shown_latex
from quizkit.answers.kinds.numeric import NumericAnswer
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.verdict import Mistake


class Number(NumericAnswer):
    """One real number, or an infinity."""

    kind = "number"

    def __init__(self, key: Any, *, rtol: Any = None, atol: Any = None, mistakes: Iterable[Mistake] = ()) -> None:
        super().__init__(key, Tolerance.given(rtol, atol), mistakes)

    @property
    def key(self) -> Real:
        return self.targets[0].value

    @property
    def instruction(self) -> str:
        return f"Give a number {self.tolerance.words}. Fractions and arithmetic are fine."

    @property
    def key_markdown(self) -> str:
        text = self.shown_key
        if isinstance(self.key, Fraction) and "/" in text:
            return rf"${shown_latex(text)} \approx {shown_latex(shown(Fraction(rounded(self.key, 4)), self.key))}$"
        return super().key_markdown

    def _key_arguments(self, keys: list[str]) -> dict[str, Any]:
        return {"key": keys[0]}
