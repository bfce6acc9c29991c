"""An item's answers as the boxes that an LMS has: one number, a word, options, or text for a person to mark."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from quizkit.answers import Choice, Integer, Interval, Mistake, NumericAnswer, Part, SelectAll, Target
from quizkit.answers.kinds.keys import rounded
from quizkit.answers.kinds.tolerance import Tolerance
from quizkit.authoring.item import Item
from quizkit.lms.banks.export import Note

_INFINITY = ("inf", "infinity", "∞", "oo")
_LARGEST = Fraction(10**300)
_SIX_FIGURES = Tolerance(Fraction(5, 10**6), Fraction(0))


@dataclass(frozen=True)
class Box:
    """One place to answer. `label` tells the boxes of one part apart, and the shares of an item add up to 1."""

    part: Part
    label: str
    share: Fraction
    instruction: str

    @property
    def diagnosed(self) -> list[Mistake]:
        """The mistakes whose feedback this box can give to just those who make them."""
        return []


@dataclass(frozen=True)
class NumberBox(Box):
    target: Target
    slips: tuple[tuple[Target, Mistake], ...]

    @property
    def diagnosed(self) -> list[Mistake]:
        return [mistake for _, mistake in self.slips]


@dataclass(frozen=True)
class WordBox(Box):
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class EssayBox(Box):
    pass


@dataclass(frozen=True)
class OptionsBox(Box):
    scores: Mapping[str, Fraction]  # what picking each option earns, in the order shown
    several: bool
    shuffle: bool

    @property
    def diagnosed(self) -> list[Mistake]:
        """An LMS comments on what was ticked, and so cannot on a right option that was not."""
        return [mistake for mistake in self.part.answer.mistakes if self.scores[mistake.value] <= 0]

    def feedback(self, option: str) -> str:
        return next((mistake.feedback for mistake in self.diagnosed if mistake.value == option), "")


def has_infinite_key(item: Item) -> bool:
    numeric = [part.answer for part in item.parts if isinstance(part.answer, NumericAnswer)]
    return any(isinstance(target.value, float) for answer in numeric for target in answer.targets)


def boxes(item: Item, note: Note, *, offer_infinity: bool) -> list[Box]:
    """`offer_infinity` is set alike for all variants of a template, so that the wording gives no key away."""
    found: list[Box] = []
    total = sum(part.weight for part in item.parts)
    for part in item.parts:
        answer, share = part.answer, part.weight / total
        if part.carried:
            note("An error is not carried forward: each part is marked against its own key.")
        if isinstance(answer, Choice | SelectAll):
            several = isinstance(answer, SelectAll)
            instruction = answer.instruction if several else ""
            found.append(OptionsBox(part, "", share, instruction, _scores(answer), several, answer.shuffle))
        elif not isinstance(answer, NumericAnswer):
            note("An expression cannot be marked automatically: it is an essay question, to mark by hand.")
            found.append(EssayBox(part, "", share, answer.instruction))
        elif not all(map(_fits_a_double, answer.targets)):
            note("A key beyond 1e-300 to 1e300 cannot be marked automatically: it is an essay question.")
            found.append(EssayBox(part, "", share, answer.instruction))
        else:
            found += _numbers(part, answer, share, note, offer_infinity)
    return found


def _scores(answer: Choice | SelectAll) -> dict[str, Fraction]:
    if isinstance(answer, Choice):
        return {option: Fraction(option == answer.key) for option in answer.options}
    right = len(answer.keys)
    return {o: Fraction(1, right if o in answer.keys else right - len(answer.options)) for o in answer.options}


def _numbers(part: Part, answer: NumericAnswer, share: Fraction, note: Note, offer_infinity: bool) -> Iterator[Box]:
    tolerance = answer.tolerance
    if any(map(_too_exact, answer.targets)):
        note("A key is too exact to type as a decimal: an answer right to 6 significant figures is accepted.")
        tolerance = Tolerance(max(tolerance.rtol, _SIX_FIGURES.rtol), tolerance.atol)
    whole = isinstance(answer, Integer) and tolerance is answer.tolerance
    instruction = answer.instruction if whole else f"Give a decimal number {tolerance.words}."
    instruction += " If it is infinite, type inf or -inf." * offer_infinity
    labels = _labels(answer)
    for at, label in enumerate(labels):
        where = (part, label, share / len(labels), instruction)
        target = tolerance.around(answer.targets[at].value)
        if isinstance(target.value, float):
            note(
                "An infinite key is a short-answer box that accepts inf, infinity, ∞ or oo. "
                "Other variants have a number box, which refuses those words and so hints at a finite key."
            )
            signs = ("", "+") if target.value > 0 else ("-", "−")
            yield WordBox(*where, tuple(sign + word for sign in signs for word in _INFINITY))
            continue
        slips = [(tolerance.around(answer.mistake_targets(m)[at].value), m) for m in answer.mistakes]
        usable = [(slip, m) for slip, m in slips if isinstance(slip.value, Fraction) and _fits_a_double(slip)]
        yield NumberBox(*where, target, tuple((slip, m) for slip, m in usable if not slip.overlaps(target)))


def _labels(answer: NumericAnswer) -> list[str]:
    if isinstance(answer, Interval):
        return ["Lower end", "Upper end"]
    return [f"Entry {at}" for at in range(1, len(answer.targets) + 1)] if len(answer.targets) > 1 else [""]


def _fits_a_double(target: Target) -> bool:
    return isinstance(target.value, float) or not target.value or 1 / _LARGEST < abs(target.value) < _LARGEST


def _too_exact(target: Target) -> bool:
    """Whether no decimal of 14 figures is accepted, as for exactly 1/3. Moodle blurs the figures after those."""
    return isinstance(target.value, Fraction) and not target.accepts(Fraction(rounded(target.value, 14)))
