"""Making a change that may take time from attempts under way."""

from typing import Protocol

from quizkit.course.access import Person
from quizkit.course.quizzes.quizzes import TakesTime
from quizkit.web.shell import actions


class TermsChange(Protocol):
    def __call__(self, asking: Person, warn: bool = False) -> object: ...


def made_at_once(change: TermsChange, person: Person, question: str, *, yes: str, done: str) -> bool:
    """Whether it was made at once. If it would take time from anyone, a dialog asks first, and then says `done`."""
    try:
        change(person, warn=True)
    except TakesTime as warning:
        actions.confirm(question, str(warning), yes=yes, act=change, done=done)
        return False
    return True
