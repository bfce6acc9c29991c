"""One real number."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from quizkit.answers.doubts import check_values
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.keys import rounded, shown, shown_latex, to_real
from quizkit.answers.kinds.numeric import NumericAnswer
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.reading.normalize import normalize
from quizkit.answers.reading.tree import Node
from quizkit.answers.reading.units import tree_in, without_unit
from quizkit.answers.verdict import NOTHING, AuthorError, Mistake, Reading, Unreadable, Verdict, incorrect

_LONGEST_UNIT = 24
_IN_LATEX = str.maketrans({"\\": "", "^": r"\^{}", "~": r"\~{}", **{sign: "\\" + sign for sign in "%$&#_{}"}})


class Number(NumericAnswer):
    """One real number, or an infinity. With a `unit`, the key and what is typed both count that unit."""

    kind = "number"
    unit: str

    def __init__(
        self,
        key: Any,
        *,
        rtol: Any = None,
        atol: Any = None,
        unit: str | None = None,
        mistakes: Iterable[Mistake] = (),
    ) -> None:
        self._set(unit=_unit(unit))
        super().__init__(key, Tolerance.given(rtol, atol), mistakes)

    @property
    def key(self) -> Real:
        return self.targets[0].value

    @property
    def input(self) -> dict[str, Any]:
        return super().input | ({"unit": self.unit} if self.unit else {})

    @property
    def instruction(self) -> str:
        wanted = "a percentage" if self.unit == "%" else f"a number in {self.unit}," if self.unit else "a number"
        return f"Give {wanted} {self.tolerance.words}. Fractions and arithmetic are fine."

    @property
    def key_markdown(self) -> str:
        text, typeset = self.shown_key, super().key_markdown
        if isinstance(self.key, Fraction) and "/" in text:
            decimal = shown(Fraction(rounded(self.key, 4)), NOTHING)
            typeset = rf"${shown_latex(text)} \approx {shown_latex(decimal)}$"
        unit = re.sub(r"[\\$*_`<\[]", r"\\\g<0>", self.unit)
        return typeset + (unit if unit in ("", "%", "°") else f" {unit}")

    @property
    def _blank_instruction(self) -> str:
        return super()._blank_instruction + (f" Give it in {self.unit}, and leave the unit out." if self.unit else "")

    def _typed_trees(self, text: str) -> list[Node]:
        if not self.unit:
            return super()._typed_trees(text)
        trees = [tree_in(self.unit, text)]
        check_values(trees, text)
        return trees

    def _read(self, text: str) -> Reading:
        reading = super()._read(text)
        if not self.unit:
            return reading
        summed = self._understood(text)[0][0].op in ("add", "subtract")
        number = rf"\left({reading.latex}\right)" if summed else reading.latex
        return replace(reading, latex=rf"{number}\,\text{{{self.unit.translate(_IN_LATEX)}}}")

    def _near_miss(self, trees: list[Node], values: list[Real]) -> Verdict:
        if self.unit == "%" and self.targets[0].accepts(100 * values[0]):
            return incorrect("not-percent", "This is read as a percentage. For a half, type 50 and not 0.5.")
        return super()._near_miss(trees, values)

    def _value(self, given: Any) -> Real:
        if self.unit and isinstance(given, str):  # so that the key "12%" is 12
            with suppress(Unreadable):
                given = without_unit(normalize(given), self.unit).strip()
        return to_real(given)

    def _key_arguments(self, keys: list[str]) -> dict[str, Any]:
        # An empty unit is left out, so that snapshots stored without one stay equal to new ones.
        return {"key": keys[0]} | ({"unit": self.unit} if self.unit else {})


def _unit(given: object) -> str:
    unit = "" if given is None else given
    if not isinstance(unit, str) or len(unit) > _LONGEST_UNIT or not unit.isprintable() or "\\" in unit:
        raise AuthorError(f"A unit is short plain text, such as '%', 'nats' or 'm/s²', not {given!r}.", "bad-unit")
    if unit.strip()[:1].isdigit() and not unit.strip().startswith("1/"):
        raise AuthorError(f"The unit {given!r} could not be told from the number before it.", "bad-unit")
    return unit.strip()
