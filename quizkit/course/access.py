"""Who is asking, and what they may do. Roles are read afresh for each request, so a lost role is lost at once."""

from dataclasses import dataclass
from enum import StrEnum

import sqlalchemy as sa

from quizkit.errors import Forbidden
from quizkit.store import prepared
from quizkit.store.tables import members, people


class Role(StrEnum):
    GUEST = "guest"
    STUDENT = "student"
    STAFF = "staff"
    INSTRUCTOR = "instructor"

    def covers(self, other: "Role") -> bool:
        return _RANK[self] >= _RANK[other]


_RANK = {role: rank for rank, role in enumerate(Role)}
_INSTRUCTOR_BY_LMS = members.c.role_from_lms.is_not(None) & (members.c.role == Role.INSTRUCTOR)
_ROLE = sa.select(members.c.role).where(
    members.c.class_id == sa.bindparam("class"), members.c.person_id == sa.bindparam("person"), members.c.active
)


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    login: str | None
    role: Role  # on the server: an instructor may create classes, and staff may preview templates

    @property
    def guest(self) -> bool:
        return self.role is Role.GUEST


# Whoever runs the commands holds the database itself, and so may do anything.
OPERATOR = Person(0, "Command line", None, Role.INSTRUCTOR)


def person_from(row: sa.Row[*tuple[object, ...]]) -> Person:
    return Person(row.id, row.name, row.login, Role(row.role))


def role_in(connection: sa.Connection, actor: Person, class_id: int) -> Role | None:
    if actor is OPERATOR:
        return Role.INSTRUCTOR
    held = prepared.run(connection, _ROLE, {"class": class_id, "person": actor.id})
    return Role(held[0].role) if held else None


def require(connection: sa.Connection, actor: Person, class_id: int, least: Role) -> Role:
    """The actor's role in the class, which must be `least` or higher."""
    role = role_in(connection, actor, class_id)
    if role is None:
        raise Forbidden("That class is not one of yours.")
    if not role.covers(least):
        raise Forbidden(f"Only the class's {'instructors' if least is Role.INSTRUCTOR else 'staff'} can do that.")
    return role


def require_on_server(connection: sa.Connection, actor: Person, least: Role) -> None:
    if actor is not OPERATOR and not server_role(connection, actor.id).covers(least):
        teaches_there = sa.exists().where(members.c.person_id == actor.id, members.c.active, _INSTRUCTOR_BY_LMS)
        if connection.scalar(sa.select(teaches_there)):
            raise Forbidden("You teach through an LMS. To make a class, open quizkit from its course there.")
        raise Forbidden(f"Only {'an instructor' if least is Role.INSTRUCTOR else 'course staff'} can do that.")


def server_role(connection: sa.Connection, person_id: int) -> Role:
    """The highest role that someone holds, on the server or in any class.

    Whoever teaches through an LMS needs the templates, as staff do, but is an instructor only in that class.
    """
    own = sa.select(people.c.role).where(people.c.id == person_id)
    held = sa.select(sa.case((_INSTRUCTOR_BY_LMS, Role.STAFF.value), else_=members.c.role))
    held = held.where(members.c.person_id == person_id, members.c.active)
    return max(map(Role, connection.scalars(sa.union_all(own, held))), key=_RANK.__getitem__, default=Role.GUEST)


def require_operator(actor: Person) -> None:
    if actor is not OPERATOR:
        raise Forbidden("That can be done only from the server's command line.")
