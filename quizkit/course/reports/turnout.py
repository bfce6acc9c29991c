"""A quiz while it runs: who has begun, how much they have saved, and who has handed in."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.answering.sittings import overdue, settle
from quizkit.course.campus import Campus
from quizkit.course.people import members, sections, staff
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes, terms
from quizkit.course.quizzes.quiz_plan import Section
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.quizzes.terms import Terms
from quizkit.store.tables import drafts, sittings, tasks


class Stage(StrEnum):
    """In the order in which staff need to see them."""

    STUCK = "Could not be handed in"
    UNDER_WAY = "Under way"
    NOT_BEGUN = "Not begun"
    HANDED_IN = "Handed in"
    NOT_OPEN = "Not open yet"
    EXCUSED = "Excused"


@dataclass(frozen=True)
class LatestAttempt:
    """One student's latest attempt. What is `saved` is counted only until it is handed in."""

    student: Member
    stage: Stage
    attempts: int = 0
    started_at: datetime | None = None
    deadline: datetime | None = None
    handed_in_at: datetime | None = None
    saved: int | None = None  # questions with something in them
    saved_at: datetime | None = None


@dataclass(frozen=True)
class Turnout:
    quiz: Quiz
    at: datetime
    windows: tuple[Section, ...]  # with the access codes that these students need
    seats: tuple[LatestAttempt, ...]

    @property
    def counts(self) -> Counter[Stage]:
        return Counter(seat.stage for seat in self.seats)


def of_quiz(campus: Campus, actor: Person, quiz_id: int, section: str | None = None) -> Turnout:
    """Every active student to whom the quiz is assigned, and anyone else who has begun it."""
    settle(campus)
    now = campus.now()
    with campus.db.read() as connection:
        quiz = quizzes.reachable(connection, actor, quiz_id, Role.STAFF)
        may = staff.reach(connection, actor, quiz.class_id)
        students = members.students(connection, may, section)
        everyone = terms.of_everyone(connection, quiz_id, quiz.plan)
        ours = (sittings.c.quiz_id == quiz_id) & ~sittings.c.preview & may.covers(sittings.c.person_id)
        begun = defaultdict(list)
        for row in connection.execute(
            sa.select(sittings, overdue(now).label("stuck")).where(ours).order_by(sittings.c.id)
        ):
            begun[row.person_id].append(row)
        typed = sa.select(sittings.c.id, *drafts.c["texts", "saved_at"]).select_from(sittings.join(tasks).join(drafts))
        saved = defaultdict(list)
        for row in connection.execute(typed.where(ours, sittings.c.handed_in_at.is_(None))):
            saved[row.id].append(row)
    seats = [
        _latest(student, everyone[student.person_id], begun[student.person_id], saved, now)
        for student in students
        if begun[student.person_id] or (student.active and everyone[student.person_id].assigned)
    ]
    windows = quiz.plan.windows
    for wanted in (may.sections, [section] if section else None):
        if wanted is not None and quiz.plan.sections:
            windows = tuple(each for each in windows if sections.naming([each.name], wanted))
    return Turnout(quiz, now, windows, tuple(sorted(seats, key=lambda seat: list(Stage).index(seat.stage))))


def _latest(
    student: Member, theirs: Terms, begun: list[Any], saved: dict[int, list[Any]], now: datetime
) -> LatestAttempt:
    if not begun:
        waiting = Stage.NOT_OPEN if theirs.opens and now < theirs.opens else Stage.NOT_BEGUN
        return LatestAttempt(student, Stage.EXCUSED if theirs.excused else waiting)
    last = begun[-1]
    if last.handed_in_at:
        return LatestAttempt(student, Stage.HANDED_IN, len(begun), last.started_at, handed_in_at=last.handed_in_at)
    return LatestAttempt(
        student,
        Stage.STUCK if last.stuck else Stage.UNDER_WAY,
        len(begun),
        last.started_at,
        last.deadline,
        saved=sum(any(text.strip() for text in draft.texts) for draft in saved[last.id]),
        saved_at=max((draft.saved_at for draft in saved[last.id]), default=None),
    )
