"""A formula, which is right when it agrees with the key at high precision all over the variables' ranges."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from quizkit.answers.base import Answer
from quizkit.answers.doubts import check_values
from quizkit.answers.evaluating.columns import FEWEST_POINTS, ROUGHLY, agree, is_missing, values_at
from quizkit.answers.evaluating.evaluate import Column
from quizkit.answers.evaluating.sampling import POINTS, samples
from quizkit.answers.kinds.keys import key_text, rounded, stored, to_real
from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse, parser
from quizkit.answers.reading.latex import latex
from quizkit.answers.reading.names import WORD, names_for
from quizkit.answers.reading.normalize import explain, normalize
from quizkit.answers.reading.preview import preview
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import RIGHT, WRONG, AuthorError, Mistake, Reading, Unreadable, Verdict, incorrect
from quizkit.phrases import listed

_Ranges = tuple[tuple[str, Fraction, Fraction], ...]


class _Domain:
    """A question's variables, with their sample points."""

    def __init__(self, ranges: _Ranges) -> None:
        parser()
        self.names = names_for(tuple(name for name, _, _ in ranges))
        self.samples = {name: samples(index, low, high) for index, (name, low, high) in enumerate(ranges)}

    def understood(self, typed: str, *, authored: bool = False) -> tuple[Node, Column]:
        text = normalize(typed)
        tree = parse(text, *undecorated(text), self.names)
        if not authored:
            check_values([tree], text)
        return tree, values_at(tree, text, self.samples, POINTS if self.samples else 1)


_domain = lru_cache(maxsize=1024)(_Domain)


@lru_cache(maxsize=4096)
def _authored(domain: _Domain, text: str) -> tuple[Node, Column]:
    try:
        return domain.understood(text, authored=True)
    except Unreadable as error:
        raise AuthorError(f"{text!r} cannot be read. {explain(error, text)}") from None


class Expression(Answer):
    """A formula in the given variables, each with the range `(low, high)` of real values that it may take."""

    kind = "expression"
    noun = "An expression"
    key: str
    _ranges: _Ranges
    _domain: _Domain
    _key_values: Column

    def __init__(
        self, key: Any, variables: Mapping[Any, Any] | None = None, *, mistakes: Iterable[Mistake] = ()
    ) -> None:
        if variables is not None and not isinstance(variables, Mapping):
            raise AuthorError("variables must map each name to its range, (low, high).", "bad-variable")
        # In order of name, so that the sample points survive a database that reorders JSON objects.
        ranges = tuple(sorted(_range(str(name), ends) for name, ends in (variables or {}).items()))
        self._set(_ranges=ranges, _domain=_domain(ranges))
        self._set(key=self._value(key), mistakes=self._checked(mistakes))
        self._set(_key_values=_authored(self._domain, self.key)[1])
        defined = sum(not is_missing(value) for value in self._key_values)
        if defined < min(FEWEST_POINTS, len(self._key_values)):
            raise AuthorError(f"The key {self.key!r} has no real value over most of its variables' ranges.")

    @property
    def variables(self) -> Mapping[str, tuple[Fraction, Fraction]]:
        return MappingProxyType({name: (low, high) for name, low, high in self._ranges})

    @property
    def shown_key(self) -> str:
        return self._typeable(self.key)

    def _typeable(self, authored: str) -> str:
        """An author's text, or its typeset form if a student who typed it would be asked what they meant."""
        tree = _authored(self._domain, authored)[0]
        try:
            check_values([tree], normalize(authored))
        except Unreadable:
            return latex(tree, self._domain.names.lookalikes)
        return authored

    @property
    def key_markdown(self) -> str:
        return f"${latex(_authored(self._domain, self.key)[0], self._domain.names.lookalikes)}$"

    @property
    def instruction(self) -> str:
        wanted = f"a formula in {listed(self.variables)}" if self._ranges else "an exact expression"
        return f"Give {wanted}. Use fractions, not rounded decimals."

    def mistake_text(self, mistake: Mistake) -> str:
        return self._typeable(self._value(mistake.value))

    def clashes(self) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake in self.mistakes if agree(self._key_values, self._values(mistake)))

    def can_be_copied(self, numbers: Sequence[Sequence[Fraction]]) -> bool:
        return not any(name in self.key for name in self.variables) and super().can_be_copied(numbers)

    @property
    def marking_rule(self) -> str:
        return "Accept any equivalent form."

    def _values(self, mistake: Mistake) -> Column:
        return _authored(self._domain, mistake.value)[1]

    def _grade(self, text: str) -> Verdict:
        tree, values = self._domain.understood(text)
        if agree(self._key_values, values):
            return RIGHT
        for mistake in self.mistakes:
            if agree(self._values(mistake), values):
                return incorrect("mistake", mistake=mistake)
        for point, (key, value) in enumerate(zip(self._key_values, values, strict=False)):
            if is_missing(value) and not key.is_nan():
                return incorrect(
                    "partly-undefined", f"Your formula has no real value at {self._point_in_words(point)}."
                )
        if "." in text and _has_decimals(tree) and agree(self._key_values, values, ROUGHLY):
            return incorrect("too-coarse", "A formula must be exact. Use fractions, not rounded decimals.")
        return WRONG

    def _point_in_words(self, point: int) -> str:
        samples = self._domain.samples
        return ", ".join(f"{name} = {rounded(Fraction(column[point]), 3):g}" for name, column in samples.items())

    def _read(self, text: str) -> Reading:
        tree, _ = self._domain.understood(text)
        return preview([tree], "".join, self._domain.names.lookalikes)

    def _value(self, given: Any) -> str:
        text = key_text(given).strip()
        _authored(self._domain, text)
        return text

    def _arguments(self) -> dict[str, Any]:
        return {"key": self.key, "variables": {name: [stored(low), stored(high)] for name, low, high in self._ranges}}


def _has_decimals(tree: Node) -> bool:
    return any(
        isinstance(node.value, Decimal) and node.value != node.value.to_integral_value() for node in tree.steps()
    )


def _range(name: str, ends: Any) -> tuple[str, Fraction, Fraction]:
    if not WORD.fullmatch(name):
        raise AuthorError(f"{name!r} cannot name a variable. Use letters, then digits or underscores.", "bad-variable")
    try:
        low, high = map(to_real, ends)
    except (TypeError, ValueError):
        raise AuthorError(f"The range of {name} must be two numbers, not {ends!r}.", "bad-variable") from None
    if isinstance(low, float) or isinstance(high, float) or low > high:
        raise AuthorError(f"The range of {name} must be finite, with its low end first.", "bad-variable")
    return name, low, high
