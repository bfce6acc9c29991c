"""What grading gives back, and the two kinds of error: the author's and the student's."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from quizkit.phrases import as_text


class Status(StrEnum):
    CORRECT = "correct"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    INVALID = "invalid"


@dataclass(frozen=True)
class Mistake:
    """A typical wrong answer. `value` is given as a key would be, and `feedback` is Markdown."""

    name: str
    value: Any
    feedback: str
    _: KW_ONLY
    may_coincide: bool = False

    def __post_init__(self) -> None:
        vars(self).update(name=as_text(self.name), feedback=as_text(self.feedback))


@dataclass(frozen=True)
class Verdict:
    """The outcome for one answer. `message` is plain text: it may quote the student, and never the key."""

    status: Status
    score: Fraction
    code: str
    message: str = ""
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Reading:
    """How typed text was understood. `problem` is set exactly when grading would call the text invalid."""

    latex: str = ""
    note: str = ""
    problem: str = ""
    drawing: tuple[float | str, ...] = ()  # of a drawn answer: where its handles go, with infinity as "inf"


class AuthorError(ValueError):
    """A key or a setting that no student could be graded against."""

    def __init__(self, message: str, code: str = "bad-key") -> None:
        super().__init__(message)
        self.code = code


class Unreadable(Exception):
    """Typed text that has no single value. `at` is the position in the normalized text."""

    def __init__(self, code: str, message: str, at: int | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.at = code, message, at


def ambiguous(typed: str, first: str, second: str, at: int) -> Unreadable:
    return Unreadable("ambiguous", f"“{typed}” could mean {first} or {second}. Type the one you mean.", at)


def incorrect(code: str, message: str = "", mistake: Mistake | None = None) -> Verdict:
    return Verdict(Status.INCORRECT, NOTHING, code, message, mistake)


NOTHING = Fraction(0)
RIGHT = Verdict(Status.CORRECT, Fraction(1), "correct")
WRONG = incorrect("incorrect")
