"""An item's answers as the boxes that an LMS has: one number, a word, options, or text for a person to mark."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from quizkit.answers import Blank, Mistake, Part, Target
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
    return any(isinstance(blank.target.value, float) for part in item.parts for blank in part.answer.blanks)


def boxes(item: Item, note: Note, *, offer_infinity: bool) -> list[Box]:
    """`offer_infinity` is set alike for all variants of a template, so that the wording gives no key away."""
    found: list[Box] = []
    total = sum(part.weight for part in item.parts)
    for part in item.parts:
        answer, share = part.answer, part.weight / total
        if part.carried:
            note("An error is not carried forward: each part is marked against its own key.")
        if ticks := answer.ticks:
            instruction = answer.instruction if ticks.several else ""
            found.append(OptionsBox(part, "", share, instruction, ticks.scores, ticks.several, answer.shuffle))
        elif not (blanks := answer.blanks):
            note(f"{answer.noun} cannot be marked automatically: it is an essay question, to mark by hand.")
            found.append(EssayBox(part, "", share, answer.written_instruction))
        elif not all(_fits_a_double(blank.target) for blank in blanks):
            note("A key beyond 1e-300 to 1e300 cannot be marked automatically: it is an essay question.")
            found.append(EssayBox(part, "", share, answer.instruction))
        else:
            if answer.lost_in_blanks:
                note(answer.lost_in_blanks)
            found += _numbers(part, blanks, share / len(blanks), note, offer_infinity)
    return found


def _numbers(part: Part, blanks: Sequence[Blank], share: Fraction, note: Note, offer_infinity: bool) -> Iterator[Box]:
    if any(_too_exact(blank.target) for blank in blanks):
        note("A key is too exact to type as a decimal: an answer right to 6 significant figures is accepted.")
        blanks = list(map(_to_six_figures, blanks))
    for blank in blanks:
        target, infinity = blank.target, " If it is infinite, type inf or -inf." if offer_infinity else ""
        where = (part, blank.label, share, blank.instruction + infinity)
        if isinstance(target.value, float):
            note(
                "An infinite key is a short-answer box that accepts inf, infinity, ∞ or oo. "
                "Other variants have a number box, which refuses those words and so hints at a finite key."
            )
            signs = ("", "+") if target.value > 0 else ("-", "−")
            yield WordBox(*where, tuple(sign + word for sign in signs for word in _INFINITY))
            continue
        usable = [(slip, m) for slip, m in blank.slips if isinstance(slip.value, Fraction) and _fits_a_double(slip)]
        yield NumberBox(*where, target, tuple((slip, m) for slip, m in usable if not slip.overlaps(target)))


def _to_six_figures(blank: Blank) -> Blank:
    def widened(target: Target) -> Target:
        return Target(target.value, max(target.margin, _SIX_FIGURES.around(target.value).margin))

    slips = tuple((widened(slip), mistake) for slip, mistake in blank.slips)
    instruction = f"Give a decimal number {_SIX_FIGURES.words}."
    return replace(blank, target=widened(blank.target), instruction=instruction, slips=slips)


def _fits_a_double(target: Target) -> bool:
    return isinstance(target.value, float) or not target.value or 1 / _LARGEST < abs(target.value) < _LARGEST


def _too_exact(target: Target) -> bool:
    """Whether no decimal of 14 figures is accepted, as for exactly 1/3. Beyond those, Moodle is inexact."""
    return isinstance(target.value, Fraction) and not target.accepts(Fraction(rounded(target.value, 14)))
