"""Any values that meet some conditions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import Any

from quizkit.answers.base import Answer
from quizkit.answers.doubts import check_values
from quizkit.answers.evaluating.evaluate import Budget, Real, values_of
from quizkit.answers.kinds.conditions import condition
from quizkit.answers.kinds.keys import is_sequence, shown, shown_latex, stored, to_real
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.reading.grammar import parser
from quizkit.answers.reading.latex import latex
from quizkit.answers.reading.named import named_entries
from quizkit.answers.reading.names import WORD, names_for
from quizkit.answers.reading.normalize import normalize
from quizkit.answers.reading.preview import preview
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import RIGHT, AuthorError, Mistake, Reading, Unreadable, Verdict, incorrect
from quizkit.phrases import listed


class Satisfying(Answer):
    """Values for the names of `example`, in its order, that meet every condition. The example is shown as the key.

    A mistake's value is another `Satisfying`, which holds the conditions that the student met instead, or else one
    particular set of values.
    """

    kind = "satisfying"
    noun = "An answer that is judged by conditions"
    names: tuple[str, ...]
    example: tuple[Fraction, ...]
    conditions: tuple[str, ...]
    tolerance: Tolerance

    def __init__(
        self,
        example: Mapping[Any, Any] | Iterable[Sequence[Any]],
        conditions: Iterable[str],
        *,
        rtol: Any = None,
        atol: Any = None,
        mistakes: Iterable[Mistake] = (),
    ) -> None:
        parser()
        values = _example(example)
        written = (conditions,) if isinstance(conditions, str) else tuple(map(str, conditions))
        if not written:
            raise AuthorError("Give at least one condition, such as 'a > 0'.")
        self._set(names=tuple(values), example=tuple(values.values()), conditions=written)
        self._set(tolerance=Tolerance.given(rtol, atol))
        if (unmet := self._unmet(self.example)) is not None:
            raise AuthorError(f"The example ({', '.join(map(stored, self.example))}) does not meet {unmet!r}.")
        self._set(mistakes=self._checked(mistakes))

    @property
    def shown_key(self) -> str:
        return _joined(self._shown_example())

    @property
    def key_markdown(self) -> str:
        return f"For example, ${self._latex(map(shown_latex, self._shown_example()))}$"

    @property
    def instruction(self) -> str:
        if len(self.names) == 1:
            return f"Give any value of {self.names[0]} that fits, {self.tolerance.words}."
        wanted = f"any values of {listed(self.names)} that fit, in that order and separated by commas"
        return f"Give {wanted}, each {self.tolerance.words}."

    @property
    def form(self) -> object:
        return self.kind, self.names

    @property
    def marking_rule(self) -> str:
        rtol, atol = self.tolerance.rtol, self.tolerance.atol
        margins = [f"{shown(100 * rtol, rtol)}%"] if rtol else []
        if atol:
            margins.append(shown(atol, atol / 100))
        within = f" An equality may be out by {' or '.join(margins)}." if margins else ""
        return f"Accept any values with {listed(f'`{each}`' for each in self.conditions)}.{within}"

    def canonical(self, text: str) -> str:
        try:
            return _joined([shown(value, abs(value) / 1000) for value in self._understood(text)[1]])
        except Unreadable:
            return text

    def lucky_guesses(self) -> Iterator[str]:
        yield f"the answer {self.shown_key!r}"
        for value in (0, 1, 2, 100):
            values = [Fraction(value)] * len(self.names)
            if tuple(values) != self.example and self._unmet(values) is None:
                yield f"the answer {_joined(list(map(str, values)))!r}"

    def can_be_copied(self, numbers: Sequence[Sequence[Fraction]]) -> bool:
        size = len(self.names)
        runs = (numbers[at : at + size] for at in range(len(numbers) - size + 1))
        return any(self._unmet(values) is None for run in runs for values in islice(product(*run), 16))

    def stray_texts(self) -> Iterator[str]:
        first, *rest = self._shown_example()
        yield from (_joined([each, *rest]) for each in (f"2*{first}", f"{first} + 1", f"-({first})", "0"))
        yield _joined([*rest, first])

    def mistake_text(self, mistake: Mistake) -> str:
        return self._value(mistake.value).shown_key

    def mistake_words(self, mistake: Mistake) -> str:
        return f"Giving values such as `{self.mistake_text(mistake)}`"

    def clashes(self) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake in self.mistakes if self._unmet(mistake.value.example) is None)

    def _unmet(self, values: Sequence[Real]) -> str | None:
        """The first condition that these values fail."""
        named, names, budget = dict(zip(self.names, values, strict=True)), names_for(self.names), Budget()
        conditions = {written: condition(written, names) for written in self.conditions}
        return next((text for text, each in conditions.items() if not each.holds(named, self.tolerance, budget)), None)

    def _shown_example(self) -> list[str]:
        """As short as it can be and still meet the conditions."""
        for share in (Fraction(1, 1000), Fraction(1, 10**9)):
            texts = [shown(value, share * abs(value)) for value in self.example]
            if self._unmet(list(map(to_real, texts))) is None:
                return texts
        return [shown(value, Fraction(0)) for value in self.example]

    def _understood(self, typed: str) -> tuple[list[Node], list[Fraction]]:
        text = normalize(typed)
        trees = named_entries(text, names_for(self.names))
        check_values(sorted(trees, key=lambda tree: tree.start), text)
        values = values_of(trees, text, {})
        if any(isinstance(value, float) for value in values):
            raise Unreadable("not-real", "Give finite numbers.")
        return trees, [Fraction(value) for value in values]

    def _grade(self, text: str) -> Verdict:
        _, values = self._understood(text)
        if self._unmet(values) is None:
            return RIGHT
        if mistake := next((each for each in self.mistakes if each.value._unmet(values) is None), None):
            return incorrect("mistake", mistake=mistake)
        return incorrect("incorrect", "This does not meet every condition.")

    def _read(self, text: str) -> Reading:
        return preview(self._understood(text)[0], self._latex)

    def _latex(self, entries: Iterable[str]) -> str:
        lookalikes = names_for(self.names).lookalikes
        names = (latex(Node("", "variable", 0, 0, name), lookalikes) for name in self.names)
        return r",\ ".join(f"{name} = {entry}" for name, entry in zip(names, entries, strict=True))

    def _value(self, given: Any) -> "Satisfying":
        if isinstance(given, Mapping) and given.get("kind") == self.kind:  # as it is stored
            given = Satisfying(**{name: value for name, value in given.items() if name != "kind"})
        elif not isinstance(given, Satisfying):
            given = self._equal_to(given)
        if given.names != self.names:
            raise AuthorError(f"It must give {listed(self.names)}, in that order.")
        return given.without(given.mistakes)  # type: ignore[no-any-return]

    def _equal_to(self, given: Any) -> "Satisfying":
        """An answer that only these values meet."""
        if isinstance(given, Mapping):
            given = [given[name] for name in self.names] if set(given) == set(self.names) else []
        values = list(given) if is_sequence(given) else [given]
        if len(values) != len(self.names):
            raise AuthorError(f"It must give {listed(self.names)}.")
        example = _example(zip(self.names, values, strict=True))
        equalities = [f"{name} = {stored(value)}" for name, value in example.items()]
        return Satisfying(example, equalities, rtol=self.tolerance.rtol, atol=self.tolerance.atol)

    def _value_data(self, value: "Satisfying") -> dict[str, Any]:
        return value.to_data()

    def _arguments(self) -> dict[str, Any]:
        # As pairs, since a stored JSON object does not keep its order.
        example = [[name, stored(value)] for name, value in zip(self.names, self.example, strict=True)]
        return {"example": example, "conditions": list(self.conditions), **self.tolerance.to_data()}


def _joined(values: Sequence[str]) -> str:
    return f"({', '.join(values)})" if len(values) > 1 else values[0]


def _example(given: Any) -> dict[str, Fraction]:
    try:
        named = {str(name): value for name, value in dict(given).items()}
    except (TypeError, ValueError):
        named = {}
    if not named or not all(map(WORD.fullmatch, named)):
        raise AuthorError("The example must map each name to a value, as in {'a': 2, 'b': 3}.", "bad-variable")
    values = {name: to_real(value) for name, value in named.items()}
    if any(isinstance(value, float) for value in values.values()):
        raise AuthorError("The example's values must be finite.")
    return {name: Fraction(value) for name, value in values.items()}
