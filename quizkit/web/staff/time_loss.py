"""Asking first, when a change would take time from attempts under way."""

from typing import Protocol

from quizkit.course.access import Person
from quizkit.course.quizzes.quizzes import TakesTime
from quizkit.web.shell import actions


class TermsChange(Protocol):
    def __call__(self, asking: Person, warn: bool = False) -> object: ...


def made_at_once(change: TermsChange, person: Person, question: str, *, yes: str, done: str) -> bool:
    """Make the change or, if anyone would lose time, open a dialog that asks, makes it and says `done`."""
    try:
        change(person, warn=True)
    except TakesTime as warning:
        actions.confirm(question, str(warning), yes=yes, act=change, done=done)
        return False
    return True
