"""What every answer type offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import copy
from typing import Any, ClassVar, Self

from quizkit.answers.reading.normalize import explain
from quizkit.answers.verdict import NOTHING, AuthorError, Mistake, Reading, Status, Unreadable, Verdict


class Answer(ABC):
    """A key, how near to it counts as right, and the typical mistakes. Immutable, and equal by value."""

    kind: ClassVar[str]
    mistakes: tuple[Mistake, ...]

    def grade(self, text: str) -> Verdict:
        """Mark what a student typed. No text raises."""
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
