"""Steps to put in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any, Self

from quizkit.answers.kinds.keys import is_sequence
from quizkit.answers.kinds.options import OptionsAnswer, unknown_option
from quizkit.answers.verdict import RIGHT, WRONG, AuthorError, Mistake, Status, Unreadable, Verdict, incorrect


class Ordering(OptionsAnswer):
    """`steps` in the right order. A list among them holds steps that may swap, and `distractors` belong nowhere.

    The score is the share of the pairs of steps that are in order, less the share that are out of order. Each
    distractor that is used costs 1/n, where there are n steps. So a shuffle earns about nothing.
    """

    kind = "ordering"
    noun = "An ordering"
    _when_empty = "Put the steps in order."
    _stages: tuple[tuple[str, ...], ...]  # in order, each with the steps that may swap
    _stage_of: dict[str, int]  # each step's index in `_stages`

    def __init__(
        self,
        steps: Iterable[Any],
        *,
        distractors: Iterable[Any] = (),
        mistakes: Iterable[Mistake] = (),
        _shown: Sequence[str] = (),  # the order of the options, when read back from storage
    ) -> None:
        if isinstance(steps, str | set | frozenset) or not isinstance(steps, Iterable):
            raise AuthorError("Give the steps as a list, in the right order.", "bad-options")
        stages = tuple(map(_stage, steps))
        if len(stages) < 2 or not all(stages):
            raise AuthorError("Give at least two steps that must come one after the other.", "bad-options")
        self._set(_stages=stages, _stage_of={step: at for at, stage in enumerate(stages) for step in stage})
        options = [*(step for stage in stages for step in stage), *_texts(distractors)]
        super().__init__(_shown or options, mistakes, shuffle=True)
        if not _shown:
            self._set(options=self.arranged(sorted(options).index).options)

    @property
    def steps(self) -> tuple[str, ...]:
        """One right order."""
        return tuple(self._stage_of)

    @property
    def distractors(self) -> tuple[str, ...]:
        return tuple(option for option in self.options if option not in self._stage_of)

    def arranged(self, place: Callable[[str], int]) -> Self:
        """Never with the steps already in order. Two steps may be, since always swapping them would give it away."""
        options = sorted(self.options, key=place)
        while len(self._stage_of) > 2 and self._fits([option for option in options if option in self._stage_of]):
            options.append(options.pop(0))
        return self.reordered(options)

    @property
    def shown_key(self) -> str:
        return self.join(self.steps)

    @property
    def key_markdown(self) -> str:
        return " → ".join(self.steps)

    @property
    def instruction(self) -> str:
        return "Put the steps in order." + self._leave_out

    @property
    def written_instruction(self) -> str:
        return "Write the letters of the steps in order." + self._leave_out

    @property
    def _leave_out(self) -> str:
        return " Leave out any that do not belong." if self.distractors else ""

    @property
    def marking_rule(self) -> str:
        swaps = [f"{' and '.join(f'“{s}”' for s in stage)} may swap." for stage in self._stages if len(stage) > 1]
        pairs = f"Of the {self._pairs} pairs of steps, each in order earns a share, and each out of order costs one."
        cost = [f"Each step that does not belong costs 1/{len(self._stage_of)}."] if self.distractors else []
        return " ".join([*swaps, pairs, *cost])

    @property
    def chance(self) -> Fraction:
        return Fraction(1, 2) if len(self.options) == 2 else super().chance

    def canonical(self, text: str) -> str:
        return self.join(self.picked(text)) or text

    def lucky_guesses(self) -> Iterator[str]:
        yield from super().lucky_guesses()
        if len(self._stage_of) > 2 and self._fits(sorted(self._stage_of)):
            yield "alphabetical order"

    def stray_texts(self) -> Iterator[str]:
        steps = self.steps
        yield from (
            self.join([*steps[:at], steps[at + 1], steps[at], *steps[at + 2 :]]) for at in range(len(steps) - 1)
        )
        yield from (self.join(steps[::-1]), self.join(self.options))

    def mistake_text(self, mistake: Mistake) -> str:
        run = self._value(mistake.value)
        at = next((at for at, step in enumerate(self.steps) if step in run), len(self.steps))
        return self.join([*self.steps[:at], *run, *(step for step in self.steps[at:] if step not in run)])

    def mistake_words(self, mistake: Mistake) -> str:
        quoted = [f"“{step}”" for step in self._value(mistake.value)]
        return f"Using {quoted[0]}" if len(quoted) == 1 else f"Putting {' before '.join(quoted)}"

    def clashes(self) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake in self.mistakes if self._fits(mistake.value))

    def _fits(self, run: Sequence[str]) -> bool:
        """Whether a right answer can have these steps in this order."""
        stages = [self._stage_of.get(step, -1) for step in run]
        return -1 not in stages and stages == sorted(stages)

    @property
    def _pairs(self) -> int:
        return sum(a != b for a, b in combinations(self._stage_of.values(), 2))

    def _picked(self, text: str) -> tuple[str, ...]:
        self._check_text(text)
        picked: list[str] = []
        for piece in self.split(text):
            for name in [piece] if self._option(piece) else piece.split("→" if "→" in piece else ","):
                if (step := self._option(name)) is None:
                    raise unknown_option(piece)
                if step in picked:
                    raise Unreadable("repeated-step", "A step is given twice. Use each at most once.")
                picked.append(step)
        if not picked:
            raise Unreadable("empty", self._when_empty)
        return tuple(picked)

    def _grade(self, text: str) -> Verdict:
        picked = self._picked(text)
        if len(picked) == len(self._stage_of) and self._fits(picked):
            return RIGHT
        stages = [self._stage_of[step] for step in picked if step in self._stage_of]
        ordered = sum((a < b) - (a > b) for a, b in combinations(stages, 2))
        score = Fraction(ordered, self._pairs) - Fraction(len(picked) - len(stages), len(self._stage_of))
        mistake = next((m for m in self.mistakes if tuple(s for s in picked if s in m.value) == m.value), None)
        if score > 0:
            return Verdict(Status.PARTIAL, score, "partial", "Your order is partly right.", mistake)
        return incorrect("mistake", mistake=mistake) if mistake else WRONG

    def _value(self, given: Any) -> Any:
        """A mistake names a distractor, or steps in an order that they must not have."""
        run = tuple(map(super()._value, _texts(given)))
        if not run or len(set(run)) < len(run):
            raise AuthorError("Name a distractor, or different steps in their wrong order.")
        return run

    def _value_data(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def _arguments(self) -> dict[str, Any]:
        steps = [list(stage) for stage in self._stages]
        return {"steps": steps, "distractors": sorted(self.distractors), "_shown": list(self.options)}


def _stage(given: Any) -> tuple[str, ...]:
    """A set is sorted, since its own order differs from one process to the next."""
    return tuple(sorted(_texts(given))) if isinstance(given, set | frozenset) else _texts(given)


def _texts(given: Any) -> tuple[str, ...]:
    return tuple(map(str, given)) if is_sequence(given) else (str(given),)
