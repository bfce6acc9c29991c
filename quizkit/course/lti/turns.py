"""Taking turns to send grades, and recording how each try went. One process at a time sends to a platform."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta

import sqlalchemy as sa

from quizkit.course.campus import Campus
from quizkit.course.lti import activities, courses
from quizkit.course.lti.courses import Course
from quizkit.course.lti.grades import Delivery
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.store.database import AT_THE_DOOR, upsert
from quizkit.store.tables import lti_columns, lti_courses, lti_members, lti_platforms, lti_scores

LEASE = timedelta(seconds=90)  # longer than the calls between two renewals can take
REST, ARCHIVED_REST = timedelta(seconds=10), timedelta(minutes=15)  # between two comparisons of one course
SHARE_OF_A_CORE = 0.05  # the most that comparing all the courses may take
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=15), timedelta(hours=1)  # after a failure, doubling with each


class Over(Exception):
    """Another process has taken the turn, or what was being sent has been deleted."""


def due(campus: Campus) -> list[int]:
    """The ids of the courses whose grades should be compared now."""
    query = sa.select(lti_courses.c.id).join(lti_platforms).where(_ready(campus.now()))
    with campus.db.read() as connection:
        return list(connection.scalars(query.order_by(lti_courses.c.compare_at.nulls_first())))


def take(campus: Campus, course_id: int) -> "Turn | None":
    """None if the course is no longer due, or another process is sending to its platform."""
    sender, now = secrets.token_hex(8), campus.now()
    with campus.db.write(AT_THE_DOOR) as connection:
        query = sa.select(lti_courses.c.id).join(lti_platforms).where(lti_courses.c.id == course_id, _ready(now))
        if not connection.scalar(query):
            return None
        [course] = courses.where(connection, id=course_id)
        lease = sa.update(lti_platforms).filter_by(id=course.platform.id)
        connection.execute(lease.values(sender=sender, busy_until=now + LEASE))
    return Turn(campus, course, sender)


class Turn:
    """Every step renews the lease, or raises `Over`."""

    def __init__(self, campus: Campus, course: Course, sender: str) -> None:
        self.campus, self.course = campus, course
        self._lease = sa.update(lti_platforms).filter_by(id=course.platform.id, sender=sender)

    def rest(self, cost: timedelta) -> timedelta:
        """How long until the next comparison, if this one took `cost` of a core."""
        running = sa.select(lti_courses.c.class_id).where(classes.not_archived(lti_courses.c.class_id))
        with self.campus.db.read() as connection:
            class_ids = connection.scalars(running).all()
        if self.course.class_id not in class_ids:
            return ARCHIVED_REST
        return max(REST, cost * len(class_ids) / SHARE_OF_A_CORE)

    def trying(self, delivery: Delivery) -> datetime:
        """Record a try before it is made, and give its timestamp. Moodle wants each a whole second after the last."""
        key = {"column_id": delivery.column_id, "member_id": delivery.member_id}
        with self._writing() as connection:
            for table, id in ((lti_columns, delivery.column_id), (lti_members, delivery.member_id)):
                if not connection.scalar(sa.select(table.c.id).filter_by(id=id)):
                    raise Over
            last = connection.scalar(sa.select(lti_scores.c.stamp).filter_by(**key))
            stamp: datetime = max(self.campus.now(), last + timedelta(seconds=1)) if last else self.campus.now()
            row: dict[str, object] = {"tried": delivery.value, "stamp": stamp, "settled": False, "retry_at": None}
            row |= {"failures": delivery.failures + 1, "problem": ""}
            new = upsert(connection, lti_scores).values(**key, **row)
            connection.execute(new.on_conflict_do_update(index_elements=list(key), set_=row))
        return stamp

    def accepted(self, delivery: Delivery) -> None:
        self._record(delivery, accepted=delivery.value, settled=True, failures=0)

    def refused(self, delivery: Delivery, problem: str) -> None:
        self._record(delivery, problem=problem, retry_at=self.campus.now() + _wait(delivery.failures))

    def note_columns(self, activity_by_url: Mapping[str, str]) -> None:
        """Adopt the columns that name one of the class's activities. One that is known stays as it is."""
        with self._writing() as connection:
            ids = {activities.of_quiz(quiz).id: quiz.id for quiz in quizzes.of_class(connection, self.course.class_id)}
            known = {**ids, activities.PARTICIPATION.id: None}
            for url, activity in activity_by_url.items():
                if activity in known:
                    row = {"course_id": self.course.id, "quiz_id": known[activity], "url": url}
                    connection.execute(upsert(connection, lti_columns).values(row).on_conflict_do_nothing())

    def forget_column(self, column_id: int) -> None:
        with self._writing() as connection:
            connection.execute(sa.delete(lti_columns).filter_by(id=column_id))

    def end(self, rest: timedelta, problem: str = "") -> None:
        self._end({"compare_at": self.campus.now() + rest, "failures": 0, "problem": problem}, None)

    def fail(self, problem: str, pause: timedelta | None = None) -> None:
        """Back off from this course, and from all of its platform's for any `pause` that the platform asked for."""
        now, failures = self.campus.now(), self.course.failures
        course = {"compare_at": now + _wait(failures), "failures": failures + 1, "problem": problem}
        self._end(course, now + min(pause, LONGEST_WAIT) if pause else None)

    def _end(self, course: Mapping[str, object], busy_until: datetime | None) -> None:
        with self.campus.db.write(AT_THE_DOOR) as connection:
            if connection.execute(self._lease.values(sender=None, busy_until=busy_until)).rowcount:
                connection.execute(sa.update(lti_courses).filter_by(id=self.course.id).values(**course))

    def _record(self, delivery: Delivery, **outcome: object) -> None:
        with self._writing() as connection:
            cell = sa.update(lti_scores).filter_by(column_id=delivery.column_id, member_id=delivery.member_id)
            connection.execute(cell.values(**outcome))

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self.campus.db.write(AT_THE_DOOR) as connection:
            linked = connection.scalar(sa.select(lti_courses.c.id).filter_by(id=self.course.id))
            if not (linked and connection.execute(self._lease.values(busy_until=self.campus.now() + LEASE)).rowcount):
                raise Over
            yield connection


def _ready(now: datetime) -> sa.ColumnElement[bool]:
    times = (lti_courses.c.compare_at, lti_platforms.c.busy_until)
    return sa.and_(*(time.is_(None) | (time <= now) for time in times))


def _wait(failures: int) -> timedelta:
    return min(FIRST_WAIT * (1 << min(failures, 20)), LONGEST_WAIT)
