"""The LMS's courses that are linked to a class, and which place each of their users holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.lti import platforms
from quizkit.course.lti.platforms import Platform
from quizkit.errors import Refused
from quizkit.store.tables import lti_courses, lti_members


@dataclass(frozen=True)
class Course:
    """The addresses are blank, and the scopes missing, where the LMS does not offer a service."""

    id: int
    platform: Platform
    class_id: int
    title: str
    columns_url: str
    members_url: str
    scopes: Sequence[str]
    failures: int
    problem: str

    @property
    def label(self) -> str:
        return f"{self.title} in {self.platform.name}"


def linked_to(campus: Campus, actor: Person, class_id: int) -> list[Course]:
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        return where(connection, class_id=class_id)


def unlink(campus: Campus, actor: Person, class_id: int, course_id: int) -> None:
    """Nothing more is sent, and launches no longer lead to the class. Its people and their work stay."""
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        if not connection.execute(sa.delete(lti_courses).filter_by(id=course_id, class_id=class_id)).rowcount:
            raise Refused("That course is not linked to this class.")


def where(connection: sa.Connection, **facts: object) -> list[Course]:
    rows = connection.execute(sa.select(lti_courses).filter_by(**facts).order_by(lti_courses.c.id)).all()
    return [_course(connection, row) for row in rows]


def holders(connection: sa.Connection, course_id: int) -> dict[str, int]:
    """The person id behind each of the course's subjects."""
    rows = connection.execute(sa.select(*lti_members.c["subject", "person_id"]).filter_by(course_id=course_id))
    return {row.subject: row.person_id for row in rows}


def _course(connection: sa.Connection, row: Any) -> Course:
    platform = platforms.load(connection, row.platform_id)
    services = (row.columns_url, row.members_url, row.scopes)
    return Course(row.id, platform, row.class_id, row.title, *services, row.failures, row.problem)
