"""The gradebook: every student's score on every quiz. The page and each file are made from this one table."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.answering.sittings import overdue, settle
from quizkit.course.campus import Campus
from quizkit.course.live import participation
from quizkit.course.people import members, staff
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes, scores, terms
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.scores import Score
from quizkit.course.quizzes.terms import Terms
from quizkit.store.tables import sittings

PARTICIPATION = "Participation"

_NOTHING = Fraction(0)


class Remark(StrEnum):
    LATE = "late"
    EXCUSED = "excused"
    UNASSIGNED = "not assigned"
    STUCK = "failed to close"  # an attempt ran out and could not be marked, so the score may yet change


class Cell(NamedTuple):
    """The score is None where nothing is handed in, which is not a zero, and where the student is excused."""

    score: Fraction | None
    out_of: Fraction  # what it adds to the student's possible total
    remark: Remark | None = None


@dataclass(frozen=True)
class StudentScores:
    student: Member
    cells: tuple[Cell, ...]

    @property
    def scores(self) -> tuple[Fraction | None, ...]:
        return tuple(cell.score for cell in self.cells)

    @property
    def total(self) -> Fraction | None:
        earned = [score for score in self.scores if score is not None]
        return sum(earned, Fraction(0)) if earned else None

    @property
    def possible(self) -> Fraction:
        """The points of the quizzes that have opened for this student, but for those that they are excused."""
        return sum((cell.out_of for cell in self.cells), Fraction(0))


@dataclass(frozen=True)
class Gradebook:
    quizzes: tuple[QuizPlan, ...]
    lines: tuple[StudentScores, ...]
    rounds: int = 0  # the live rounds that count. If there are any, each line has a last cell for participation.

    @property
    def maxima(self) -> list[Fraction]:
        last = [Fraction(self.rounds)] if self.rounds else []
        return [plan.possible for plan in self.quizzes] + last

    @property
    def titles(self) -> list[str]:
        """A heading for each column, with a quiz's id where two share a title."""
        last = [PARTICIPATION] if self.rounds else []
        titles = [title.casefold() for title in (*(plan.title for plan in self.quizzes), *last)]
        return [
            plan.title if titles.count(plan.title.casefold()) == 1 else f"{plan.title} - {plan.id}"
            for plan in self.quizzes
        ] + last


def of_class(
    campus: Campus, actor: Person, class_id: int, *, active_only: bool = False, section: str | None = None
) -> Gradebook:
    settle(campus)
    now = campus.now()
    with campus.db.read() as connection:
        students = members.students(connection, staff.reach(connection, actor, class_id), section)
        students = [place for place in students if place.active or not active_only]
        listed = quizzes.of_class(connection, class_id)
        attempts = scores.attempts_at(connection, [quiz.id for quiz in listed])
        unclosed = sa.select(*sittings.c["person_id", "quiz_id"]).where(overdue(now))
        stuck = set(map(tuple, connection.execute(unclosed)))
        rows: dict[int, list[Cell]] = {place.person_id: [] for place in students}
        for quiz in listed:
            everyone, possible = terms.of_everyone(connection, quiz.id, quiz.plan), quiz.plan.possible
            for person_id, row in rows.items():
                key = (person_id, quiz.id)
                row.append(_cell(quiz.plan, possible, everyone[person_id], attempts.get(key, []), key in stuck, now))
        voted = participation.of_class(connection, class_id)
    if voted.possible:
        for person_id, row in rows.items():
            row.append(Cell(Fraction(voted.earned.get(person_id, 0)), Fraction(voted.possible)))
    lines = (StudentScores(place, tuple(rows[place.person_id])) for place in students)
    return Gradebook(tuple(quiz.plan for quiz in listed), tuple(lines), voted.possible)


def _cell(plan: QuizPlan, possible: Fraction, theirs: Terms, attempts: list[Score], stuck: bool, now: datetime) -> Cell:
    """Work that was done counts, even if the student has since changed section or the quiz has yet to open again."""
    if theirs.excused:
        return Cell(None, _NOTHING, Remark.EXCUSED)
    counting = scores.counting(plan, attempts)
    if counting or stuck:
        remark = Remark.STUCK if stuck else Remark.LATE if counting and counting.late else None
        return Cell(counting.share * possible if counting else None, possible, remark)
    if not theirs.assigned:
        return Cell(None, _NOTHING, Remark.UNASSIGNED)
    return Cell(None, _NOTHING if theirs.opens and now < theirs.opens else possible)
