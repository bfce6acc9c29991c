"""Comparing the gradebook with what the LMS last accepted. Nothing is queued, so no change can be missed or lost."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from quizkit.course.access import OPERATOR, Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.lti import activities, courses
from quizkit.course.lti.activities import Activity
from quizkit.course.lti.courses import Course
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes, release, terms
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.reports import gradebook
from quizkit.course.reports.gradebook import Cell, Remark
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import lti_columns, lti_courses, lti_members, lti_scores, rounds

# Participation is held back this long, since each round changes everyone's and an LMS may notify them each time.
AFTER_LAST_ROUND = timedelta(hours=1)


class DeliveryState(StrEnum):
    REFUSED = "Refused"
    WAITING = "Waiting"
    UNKNOWN = "Not known to the LMS"
    HELD = "Not released"
    SENT = "Sent"


@dataclass(frozen=True)
class Delivery:
    """One student's score, on its way to one column. With no score, it clears what was sent before."""

    student: Member
    activity: Activity
    cell: Cell  # whose `out_of` is the score's maximum, even for a blank
    state: DeliveryState
    course_id: int = 0
    member_id: int = 0
    subject: str = ""
    column_id: int = 0  # 0 until the activity has a column
    column_url: str = ""
    failures: int = 0
    problem: str = ""
    retry_at: datetime | None = None

    @property
    def value(self) -> str | None:
        return _value(self.cell)

    @property
    def excused(self) -> bool:
        return self.cell.remark is Remark.EXCUSED


def of_class(campus: Campus, actor: Person, class_id: int) -> list[Delivery]:
    """Where each of the active students' scores has got to."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        linked = courses.where(connection, class_id=class_id)
    return _compared(campus, class_id, linked) if linked else []


def retry(campus: Campus, actor: Person, class_id: int) -> None:
    """Send what is waiting or was refused without further delay, unless the LMS itself has asked for a pause."""
    with campus.db.write(AT_THE_DOOR) as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        connection.execute(sa.update(lti_courses).filter_by(class_id=class_id).values(compare_at=None))
        columns = sa.select(lti_columns.c.id).join(lti_courses).where(lti_courses.c.class_id == class_id)
        refused = lti_scores.c.column_id.in_(columns) & lti_scores.c.retry_at.is_not(None)
        connection.execute(sa.update(lti_scores).where(refused).values(retry_at=campus.now()))


def due(campus: Campus, course: Course) -> list[Delivery]:
    """What to send now. What has failed goes last, so that one score which breaks the LMS holds up no other."""
    now = campus.now()
    ready = [
        each
        for each in _compared(campus, course.class_id, [course])
        if each.state in (DeliveryState.WAITING, DeliveryState.REFUSED) and not (each.retry_at and now < each.retry_at)
    ]
    return sorted(ready, key=lambda each: (each.failures, each.activity.id))


def _compared(campus: Campus, class_id: int, linked: list[Course]) -> list[Delivery]:
    cells = list(_cells(campus, class_id))
    users, columns = defaultdict(list), defaultdict(list)
    ids = [course.id for course in linked]
    with campus.db.read() as connection:
        for row in connection.execute(sa.select(lti_members).where(lti_members.c.course_id.in_(ids))):
            users[row.person_id].append(row)
        for row in connection.execute(sa.select(lti_columns).where(lti_columns.c.course_id.in_(ids))):
            columns[row.course_id, row.quiz_id].append((row.id, row.url))
        rows = connection.execute(sa.select(lti_scores).join(lti_columns).where(lti_columns.c.course_id.in_(ids)))
        records = {(row.column_id, row.member_id): row for row in rows}
    found = []
    for student, activity, cell, released in cells:
        if cell.score is not None and not (released and users[student.person_id]):
            found.append(Delivery(student, activity, cell, DeliveryState.UNKNOWN if released else DeliveryState.HELD))
            continue
        for user in users[student.person_id]:
            for column_id, url in columns[user.course_id, activity.quiz_id] or [(0, "")]:
                record = records.get((column_id, user.id))
                if record or cell.score is not None:  # a blank clears only what we may have put there
                    state, *trouble = _progress(record, _value(cell))
                    where = (user.course_id, user.id, user.subject, column_id, url)
                    found.append(Delivery(student, activity, cell, state, *where, *trouble))
    return found


def _progress(record: Any, value: str | None) -> tuple[Any, ...]:
    """The state and, if this value has been tried, its failures, problem and time to retry."""
    # Until a try is settled, the LMS may hold either its value or the one accepted before.
    if record and record.settled and record.accepted == value:
        return (DeliveryState.SENT,)
    if record is None or record.tried != value:
        return (DeliveryState.WAITING,)
    state = DeliveryState.REFUSED if record.retry_at else DeliveryState.WAITING
    return state, record.failures, record.problem, record.retry_at


def _cells(campus: Campus, class_id: int) -> Iterator[tuple[Member, Activity, Cell, bool]]:
    """Each cell of the gradebook, and whether its student may see it."""
    book, now = gradebook.of_class(campus, OPERATOR, class_id, active_only=True), campus.now()
    with campus.db.read() as connection:
        ids = {quiz.plan.id: quiz.id for quiz in quizzes.of_class(connection, class_id)}
        for at, plan in enumerate(book.quizzes):
            if plan.id not in ids:
                continue
            quiz = Quiz(ids[plan.id], class_id, plan)
            activity, possible = activities.of_quiz(quiz), plan.possible
            everyone = terms.of_everyone(connection, quiz.id, plan)
            released = functools.cache(functools.partial(release.after_hand_in, connection, quiz.id, plan, now=now))
            for line in book.lines:
                if theirs := everyone.get(line.student.person_id):
                    cell = line.cells[at]._replace(out_of=possible)
                    yield line.student, activity, cell, released(theirs.last_chance).feedback
        recent = rounds.c.opened_at > now - AFTER_LAST_ROUND
        lecturing = connection.scalar(
            sa.select(sa.exists().where(rounds.c.class_id == class_id, rounds.c.counts, recent))
        )
    for line in book.lines if book.rounds else ():
        yield line.student, activities.PARTICIPATION, line.cells[-1], not lecturing


def _value(cell: Cell) -> str | None:
    return None if cell.score is None else f"{cell.score} of {cell.out_of}"
