"""What every answer type offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from fractions import Fraction
from typing import Any, ClassVar, Self

from quizkit.answers.descriptions import Blank, Target, Ticks
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.reading.normalize import explain
from quizkit.answers.verdict import NOTHING, AuthorError, Mistake, Reading, Status, Unreadable, Verdict


class Answer(ABC):
    """A key, how near to it counts as right, and the typical mistakes. Immutable, and equal by value.

    Consumers ask an answer about itself, and never test its class. A type must define the abstract methods. The rest
    have defaults that are safe for any type, and a type overrides those that it can say more about.
    """

    kind: ClassVar[str]
    noun: ClassVar[str] = "This type of answer"  # begins a sentence, such as an export's note
    mistakes: tuple[Mistake, ...]

    # Markdown that the student picks from, in the order shown, and whether a variant may have another order.
    options: tuple[str, ...] = ()
    shuffle: bool = False
    # Set only if a text is right exactly when each of its `values` is within its own target.
    targets: tuple[Target, ...] = ()

    def grade(self, text: str) -> Verdict:
        """The verdict on what a student typed. No text makes this raise."""
        try:
            return self._grade(text)
        except Unreadable as error:
            return Verdict(Status.INVALID, NOTHING, error.code, explain(error, text))

    def read(self, text: str) -> Reading:
        """Show how `grade` understands the text, without a hint of whether it is right."""
        try:
            return self._read(text)
        except Unreadable as error:
            return Reading(problem=explain(error, text))

    @property
    def input(self) -> dict[str, Any]:
        """How the answer is entered, as JSON data that says nothing of the key.

        `kind` names the player's module for that input. Any `options` are Markdown.
        """
        return {"kind": "text"}

    @property
    @abstractmethod
    def shown_key(self) -> str:
        """The key as a student is shown it and could type it."""

    @property
    @abstractmethod
    def key_markdown(self) -> str:
        """The key typeset for a solution."""

    @property
    @abstractmethod
    def instruction(self) -> str:
        """The form and accuracy wanted, in plain words that say nothing of the key."""

    @abstractmethod
    def mistake_text(self, mistake: Mistake) -> str:
        """The mistake as a student would type it."""

    @abstractmethod
    def clashes(self) -> tuple[Mistake, ...]:
        """The mistakes that could be marked right."""

    def arranged(self, place: Callable[[str], int]) -> Self:
        """The same answer, with its options sorted by this function if they may be shuffled."""
        return self.reordered(sorted(self.options, key=place)) if self.shuffle else self

    def reordered(self, options: Iterable[str]) -> Self:
        """The same answer with its options in this order."""
        order = tuple(options)
        if sorted(order) != sorted(self.options):
            raise AuthorError("A new order must have the same options.", "bad-options")
        return self._changed(options=order)

    # For results and regrades

    def canonical(self, text: str) -> str:
        """The text, spelled alike for all who gave the same answer, whatever order their options were in."""
        return text

    def picked(self, text: str) -> tuple[str, ...]:
        """The options that the text names. There are none if it is unreadable."""
        return ()

    def values(self, text: str) -> list[Real]:
        """The numbers in the text, one for each of `targets`. Raises Unreadable."""
        return []

    def faults(self, text: str) -> list[str]:
        """What is wrong with a text, in words that are the same for every variant."""
        return []

    @property
    def form(self) -> object:
        """A text typed for one answer can be regraded against another only if their forms are equal."""
        return self.kind

    # For the audit and the simulated class

    @property
    def chance(self) -> Fraction:
        """How often a blind guess is right. It is 0 unless there are only a few possible answers."""
        return NOTHING

    @property
    def gist(self) -> str:
        """The key, without words that merely differ between variants, such as a person's name."""
        return self.canonical(self.shown_key)

    def lucky_guesses(self) -> Iterator[str]:
        """Ways to answer without reading that are right here, in words. The audit counts each over all variants."""
        yield f"the answer {self.canonical(self.shown_key)!r}"

    def can_be_copied(self, numbers: Sequence[Sequence[Fraction]]) -> bool:
        """Whether a prompt's numbers, each given with all its readings, make a right answer as they stand."""
        return any(self.grade(str(value)).status is Status.CORRECT for readings in numbers for value in readings)

    def stray_texts(self) -> Iterator[str]:
        """What a student might give who makes no named mistake. Some may be right or unreadable."""
        yield from (f"2*({self.shown_key})", f"{self.shown_key} + 1")

    # For exports. An answer with neither blanks nor ticks is exported to be marked by hand, and the export says so.

    @property
    def blanks(self) -> tuple[Blank, ...]:
        """The answer as separate numbers, if it can be marked that way."""
        return ()

    @property
    def lost_in_blanks(self) -> str:
        """What an export must say has changed when the answer becomes its `blanks`."""
        return ""

    @property
    def ticks(self) -> Ticks | None:
        """The answer as options to tick, if it can be marked that way."""
        return None

    @property
    def written_instruction(self) -> str:
        """The instruction for paper or an essay question, where options are lettered."""
        return self.instruction

    @property
    def marking_rule(self) -> str:
        """What a person who marks by hand must know besides the key and its `targets`, as Markdown."""
        return ""

    @property
    def listed_mistakes(self) -> tuple[Mistake, ...]:
        """The mistakes to list for a person to read, with no repeats."""
        return self.mistakes

    def mistake_words(self, mistake: Mistake) -> str:
        """What a student who made the mistake did, as Markdown."""
        return f"Answering `{self.mistake_text(mistake)}`"

    # Storage

    def without(self, mistakes: Iterable[Mistake]) -> Self:
        """The same answer, no longer diagnosing these mistakes."""
        dropped = self._checked(mistakes)
        return self._changed(mistakes=tuple(mistake for mistake in self.mistakes if mistake not in dropped))

    def to_data(self) -> dict[str, Any]:
        """Plain JSON data from which `answer_from_data` makes an equal answer. No default is left implicit."""
        mistakes = [vars(mistake) | {"value": self._value_data(mistake.value)} for mistake in self.mistakes]
        return {"kind": self.kind, **self._arguments(), "mistakes": mistakes}

    @abstractmethod
    def _grade(self, text: str) -> Verdict: ...

    @abstractmethod
    def _read(self, text: str) -> Reading: ...

    @abstractmethod
    def _arguments(self) -> dict[str, Any]:
        """The constructor's arguments, mistakes aside, as JSON data."""

    @abstractmethod
    def _value(self, given: Any) -> Any:
        """The one form in which a key, or a mistake's value, is kept."""

    def _value_data(self, value: Any) -> Any:
        return value

    def _checked(self, mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
        checked = []
        for mistake in mistakes:
            if not isinstance(mistake, Mistake):
                raise AuthorError(f"{mistake!r} is not a Mistake.", "bad-mistake")
            try:
                value = self._value(mistake.value)
            except AuthorError as error:
                raise AuthorError(f"Mistake {mistake.name!r}: {error}", "bad-mistake") from error
            checked.append(Mistake(mistake.name, value, mistake.feedback, may_coincide=bool(mistake.may_coincide)))
        return tuple(checked)

    def _set(self, **fields: Any) -> None:
        vars(self).update(fields)

    def _changed(self, **fields: Any) -> Self:
        changed = copy(self)
        changed._set(**fields)
        return changed

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("An answer cannot be changed.")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("An answer cannot be changed.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and self.to_data() == other.to_data()

    def __hash__(self) -> int:
        return hash(repr(self.to_data()))

    def __repr__(self) -> str:
        arguments = self._arguments() | ({"mistakes": self.mistakes} if self.mistakes else {})
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in arguments.items())})"
