"""A grid of numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from quizkit.answers.descriptions import Target
from quizkit.answers.doubts import check_values
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.keys import is_sequence, stored, to_real
from quizkit.answers.kinds.numeric import NumericAnswer
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.reading.matrices import Shape, matrix_entries, with_separators
from quizkit.answers.reading.names import NO_VARIABLES, Names
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import AuthorError, Mistake, Reading, Status, Verdict

_Rows = tuple[tuple[Real, ...], ...]


class Matrix(NumericAnswer):
    """Rows of numbers, each held to the tolerance by itself. With `by_entry`, each right entry earns its share."""

    kind = "matrix"
    shape: Shape
    by_entry: bool

    def __init__(
        self,
        rows: Any,
        *,
        rtol: Any = None,
        atol: Any = None,
        by_entry: bool = False,
        mistakes: Iterable[Mistake] = (),
    ) -> None:
        key = _rows(rows)
        self._set(shape=(len(key), len(key[0])), by_entry=bool(by_entry))
        super().__init__(key, Tolerance.given(rtol, atol), mistakes)

    @property
    def input(self) -> dict[str, Any]:
        return {"kind": self.kind, "rows": self.shape[0], "columns": self.shape[1]}

    @property
    def instruction(self) -> str:
        credit = " Each right entry earns its share." if self.by_entry else ""
        return f"Give a {self.shape[0]} × {self.shape[1]} matrix, each entry {self.tolerance.words}.{credit}"

    @property
    def form(self) -> object:
        return self.kind, self.shape

    @property
    def lost_in_blanks(self) -> str:
        return "A matrix is not drawn as a grid: its boxes are labelled by row and column."

    @property
    def marking_rule(self) -> str:
        return f"Each right entry earns 1/{len(self.targets)}." if self.by_entry else "Every entry must be right."

    def trees(self, text: str, names: Names) -> list[Node]:
        return matrix_entries(text, self.shape, names)

    def _understood(self, typed: str) -> tuple[list[Node], list[Real]]:
        return super()._understood(with_separators(typed[: MAX_LENGTH + 1]))

    def _typed_trees(self, text: str) -> list[Node]:
        trees = self.trees(text, NO_VARIABLES)
        for tree in trees:  # one at a time, since nobody takes what follows the last cell to apply to the others
            check_values([tree], text)
        return trees

    def _missed(self, trees: list[Node], values: list[Real]) -> Verdict:
        verdict = super()._missed(trees, values)
        right, entries = sum(map(Target.accepts, self.targets, values)), len(self.targets)
        if not (self.by_entry and right):
            return verdict
        message = f"{right} of the {entries} entries {'is' if right == 1 else 'are'} right. {verdict.message}"
        return Verdict(Status.PARTIAL, Fraction(right, entries), "partial", message.strip(), verdict.mistake)

    def _label(self, at: int) -> str:
        row, column = divmod(at, self.shape[1])
        return f"Row {row + 1}, column {column + 1}"

    def _in_rows(self, entries: Iterable[str]) -> list[list[str]]:
        flat, columns = list(entries), self.shape[1]
        return [flat[at : at + columns] for at in range(0, len(flat), columns)]

    def _joined(self, entries: Sequence[str]) -> str:
        return "[" + ", ".join(f"[{', '.join(row)}]" for row in self._in_rows(entries)) + "]"

    def _latex(self, entries: Iterable[str]) -> str:
        return r"\begin{pmatrix} " + r" \\ ".join(map(" & ".join, self._in_rows(entries))) + r" \end{pmatrix}"

    def _read(self, text: str) -> Reading:
        """Rows of fractions get more room. The key's do not, since paper's typesetter would print the command."""
        reading = super()._read(text)
        spaced = reading.latex.replace(r" \\ ", r" \\[0.4em] ")
        return replace(reading, latex=spaced) if r"\frac" in spaced else reading

    def _targets(self, given: Any) -> tuple[Target, ...]:
        return tuple(self.tolerance.around(entry) for row in self._value(given) for entry in row)

    def _value(self, given: Any) -> _Rows:
        rows = _rows(given)
        if (len(rows), len(rows[0])) != self.shape:
            raise AuthorError(f"{given!r} has not the shape of the key.")
        return rows

    def _value_data(self, value: _Rows) -> list[list[str]]:
        return [list(map(stored, row)) for row in value]

    def _key_arguments(self, keys: list[str]) -> dict[str, Any]:
        return {"rows": self._in_rows(keys), "by_entry": self.by_entry}


def _rows(given: Any) -> _Rows:
    listed = given.tolist() if hasattr(given, "tolist") else given  # a SymPy matrix iterates over its entries
    rows = list(listed) if is_sequence(listed) else []
    if not rows or not all(map(is_sequence, rows)):
        raise AuthorError(f"{given!r} is not a list of rows, such as [[1, 2], [3, 4]].")
    values = tuple(tuple(map(to_real, row)) for row in rows)
    if not values[0] or len(set(map(len, values))) > 1:
        raise AuthorError(f"The rows of {given!r} must all have the same number of entries, and at least one.")
    return values
