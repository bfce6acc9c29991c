"""What the answers made of numbers share: each number is held to a tolerance round its own key."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP
from fractions import Fraction
from typing import Any, ClassVar

from quizkit.answers.base import Answer
from quizkit.answers.descriptions import Blank, Target
from quizkit.answers.doubts import check_values
from quizkit.answers.evaluating.evaluate import Real, values_of
from quizkit.answers.evaluating.exact import bits
from quizkit.answers.kinds.keys import entries_of, rounded, shown, shown_latex, stored, to_float, to_real
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse, parser
from quizkit.answers.reading.names import NO_VARIABLES, Names
from quizkit.answers.reading.normalize import normalize
from quizkit.answers.reading.preview import preview
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import RIGHT, WRONG, AuthorError, Mistake, Reading, Verdict, incorrect


class NumericAnswer(Answer):
    """Right when every typed number is within the tolerance of its own key."""

    tolerance: Tolerance
    _brackets: ClassVar[tuple[str, str]] = ("", "")
    _stray_format: ClassVar[str] = ".3g"

    def __init__(self, key: Any, tolerance: Tolerance, mistakes: Iterable[Mistake]) -> None:
        parser()
        self._set(tolerance=tolerance, targets=())
        self._set(targets=self._targets(key))
        self._set(mistakes=self._checked(mistakes))
        # Only a key with many entries or many digits can be too long, and showing one takes time.
        size = sum(bits(target.value) + 40 for target in self.targets if isinstance(target.value, Fraction))
        if size > MAX_LENGTH and len(self.shown_key) > MAX_LENGTH:
            raise AuthorError(f"The key takes more than {MAX_LENGTH:,} characters to type.")

    def mistake_targets(self, mistake: Mistake) -> tuple[Target, ...]:
        """The values that are diagnosed as this mistake, unless they are right."""
        return self._targets(mistake.value)

    def mistake_text(self, mistake: Mistake) -> str:
        return self._text(self.mistake_targets(mistake))

    def clashes(self) -> tuple[Mistake, ...]:
        return tuple(m for m in self.mistakes if all(map(Target.overlaps, self.targets, self.mistake_targets(m))))

    @property
    def shown_key(self) -> str:
        return self._text(self.targets)

    @property
    def key_markdown(self) -> str:
        return f"${self._latex(shown_latex(shown(target.value, target.margin)) for target in self.targets)}$"

    def values(self, text: str) -> list[Real]:
        return self._understood(text)[1]

    def can_be_copied(self, numbers: Sequence[Sequence[Fraction]]) -> bool:
        size = len(self.targets)
        return any(
            all(any(map(target.accepts, readings)) for target, readings in zip(self.targets, run, strict=True))
            for run in (numbers[at : at + size] for at in range(len(numbers) - size + 1))
        )

    def stray_texts(self) -> Iterator[str]:
        keys = [to_float(target.value) for target in self.targets]
        for guess in ([2 * key for key in keys], [key / 2 for key in keys], [0] * len(keys), [1] * len(keys)):
            yield self._joined([format(value, self._stray_format) for value in guess])

    @property
    def blanks(self) -> tuple[Blank, ...]:
        slips = [(self.mistake_targets(mistake), mistake) for mistake in self.mistakes]
        return tuple(
            Blank(self._label(at), target, self._blank_instruction, tuple((each[at], m) for each, m in slips))
            for at, target in enumerate(self.targets)
        )

    def _label(self, at: int) -> str:
        return f"Entry {at + 1}" if len(self.targets) > 1 else ""

    @property
    def _blank_instruction(self) -> str:
        return f"Give a decimal number {self.tolerance.words}."

    def trees(self, text: str, names: Names) -> list[Node]:
        """One tree for each number in normalized text. Raises Unreadable."""
        return [parse(text, *undecorated(text), names)]

    def evaluated(self, trees: list[Node], text: str, variables: Mapping[str, Real]) -> list[Real]:
        return values_of(trees, text, variables)

    def _understood(self, typed: str) -> tuple[list[Node], list[Real]]:
        text = normalize(typed)
        trees = self._typed_trees(text)
        return trees, self.evaluated(trees, text, {})

    def _typed_trees(self, text: str) -> list[Node]:
        """As `trees`, for a student's text, which is refused where its meaning is in doubt."""
        trees = self.trees(text, NO_VARIABLES)
        check_values(trees, text)
        return trees

    def _grade(self, text: str) -> Verdict:
        trees, values = self._understood(text)
        if all(map(Target.accepts, self.targets, values)):
            return RIGHT
        return self._missed(trees, values)

    def _missed(self, trees: list[Node], values: list[Real]) -> Verdict:
        for mistake in self.mistakes:
            if all(map(Target.accepts, self.mistake_targets(mistake), values)):
                return incorrect("mistake", mistake=mistake)
        return self._near_miss(trees, values)

    def _near_miss(self, trees: list[Node], values: list[Real]) -> Verdict:
        if all(map(_right_or_rounded, self.targets, trees, values)):
            return incorrect("too-coarse", f"This is rounded too coarsely. Give it {self.tolerance.words}.")
        return WRONG

    def _read(self, text: str) -> Reading:
        return preview(self._understood(text)[0], self._latex)

    def _targets(self, given: Any) -> tuple[Target, ...]:
        value = self._value(given)
        return tuple(map(self.tolerance.around, value if isinstance(value, tuple) else [value]))

    def _text(self, targets: Sequence[Target]) -> str:
        return self._joined([shown(target.value, target.margin) for target in targets])

    def _joined(self, entries: Sequence[str]) -> str:
        opening, closing = self._brackets
        return opening + ", ".join(entries) + closing

    def _latex(self, entries: Iterable[str]) -> str:
        opening, closing = self._brackets
        inner = r",\ ".join(entries)
        return rf"\left{opening}{inner}\right{closing}" if opening else inner

    def _value(self, given: Any) -> Any:
        return to_real(given)

    def _value_data(self, value: Any) -> Any:
        return list(map(stored, value)) if isinstance(value, tuple) else stored(value)

    def _arguments(self) -> dict[str, Any]:
        keys = self._key_arguments([stored(target.value) for target in self.targets])
        return keys | self.tolerance.to_data()

    @abstractmethod
    def _key_arguments(self, keys: list[str]) -> dict[str, Any]: ...


def _right_or_rounded(target: Target, tree: Node, value: Real) -> bool:
    """Whether the value is accepted, or is the key rounded to as many figures as were typed."""
    if target.accepts(value):
        return True
    while tree.op in ("negate", "percent", "multiply"):
        tree = tree.args[0]
    if tree.op != "number" or isinstance(target.value, float) or isinstance(value, float):
        return False
    if abs(value - target.value) * 4 > abs(target.value):  # 1 for 0.6 is more likely a different answer
        return False
    _, digits, exponent = tree.value.as_tuple()
    figures = len(digits) if exponent else len(bytes(digits).rstrip(b"\0"))
    return any(rounded(target.value, figures or 1, ties) == value for ties in (ROUND_HALF_UP, ROUND_HALF_DOWN))


class SeveralNumbers(NumericAnswer):
    """The key, and each mistake's value, is a sequence of numbers."""

    def _value(self, given: Any) -> tuple[Real, ...]:
        values = tuple(map(to_real, entries_of(given)))
        if not values or (self.targets and len(values) != len(self.targets)):
            raise AuthorError(f"{given!r} has the wrong number of entries.")
        return values
