"""The gradebook: every student's score on every quiz. The page and each file are made from this one table."""

from dataclasses import dataclass
from fractions import Fraction

from quizkit.course.access import Person, Role, require
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.people import members
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.quizzes.quiz_plan import QuizPlan


@dataclass(frozen=True)
class StudentScores:
    """A score is None where the student has handed nothing in, which is not a zero."""

    student: Member
    scores: tuple[Fraction | None, ...]

    @property
    def total(self) -> Fraction | None:
        earned = [score for score in self.scores if score is not None]
        return sum(earned, Fraction(0)) if earned else None


@dataclass(frozen=True)
class Gradebook:
    quizzes: tuple[QuizPlan, ...]
    lines: tuple[StudentScores, ...]

    @property
    def titles(self) -> list[str]:
        """A heading for each quiz, with its id where two share a title."""
        titles = [plan.title.casefold() for plan in self.quizzes]
        return [
            plan.title if titles.count(plan.title.casefold()) == 1 else f"{plan.title} - {plan.id}"
            for plan in self.quizzes
        ]


def of_class(campus: Campus, actor: Person, class_id: int, *, active_only: bool = False) -> Gradebook:
    sittings.settle(campus)
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        assigned = quizzes.of_class(connection, class_id)
        kept = scores.table(connection, assigned)
        lines = [
            StudentScores(place, tuple(kept.get((place.person_id, quiz.id)) for quiz in assigned))
            for place in members.in_class(connection, class_id)
            if place.role is Role.STUDENT and (place.active or not active_only)
        ]
    return Gradebook(tuple(quiz.plan for quiz in assigned), tuple(lines))
