"""What an instructor has settled for the class's staff: whose work each may see, and who may grant extensions.

A use case that shows or changes anything about students begins with `reach`, and keeps to what that gives.
"""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import classes, sections
from quizkit.errors import Forbidden, Refused
from quizkit.store.tables import members


@dataclass(frozen=True)
class Powers:
    """An instructor grants extensions, and is never limited."""

    grants_extensions: bool = False
    own_sections_only: bool = False


@dataclass(frozen=True)
class Reach:
    """The students whom one person teaches in a class. `sections` is None when that is all of them."""

    class_id: int
    role: Role
    grants_extensions: bool
    sections: tuple[str, ...] | None = None
    listings: tuple[str, ...] = ()  # each text in the roster's section column that names one of those

    @property
    def whose(self) -> sa.ColumnElement[bool]:
        """The condition on the class's `members`. Colleagues are never hidden."""
        if self.sections is None:
            return sa.true()
        return (members.c.role != Role.STUDENT) | members.c.section.in_(self.listings)

    def covers(self, person: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        """The same, on a column that holds a person's id."""
        if self.sections is None:
            return sa.true()
        theirs = sa.select(members.c.person_id).where(members.c.class_id == self.class_id, self.whose)
        return person.in_(theirs.correlate(None))

    def check(self, connection: sa.Connection, person_id: int) -> None:
        place = sa.select(members.c.role).where(classes.place_of(self.class_id, person_id), self.whose)
        if not connection.scalar(place):
            raise Forbidden(f"That person is not in {'this class' if self.sections is None else 'your sections'}.")

    def require_extending(self) -> None:
        if not self.grants_extensions:
            raise Forbidden("Only the class's instructors can do that, and staff whom they let grant extensions.")


def reach(connection: sa.Connection, actor: Person, class_id: int) -> Reach:
    """Refuses anyone who does not teach the class."""
    role = require(connection, actor, class_id, Role.STAFF)
    if role is Role.INSTRUCTOR:
        return Reach(class_id, role, grants_extensions=True)
    place = connection.execute(sa.select(members).where(classes.place_of(class_id, actor.id))).one()
    if not place.own_sections_only:
        return Reach(class_id, role, place.grants_extensions)
    names = tuple(filter(None, sections.sections_in(place.section)))
    listings = connection.scalars(sa.select(members.c.section).where(members.c.class_id == class_id).distinct())
    return Reach(class_id, role, place.grants_extensions, names, tuple(sections.naming(listings, names)))


def mine(campus: Campus, actor: Person, class_id: int) -> Reach:
    with campus.db.read() as connection:
        return reach(connection, actor, class_id)


def powers(campus: Campus, actor: Person, class_id: int) -> dict[int, Powers]:
    """Of each of the staff, by person id."""
    query = sa.select(*members.c["person_id", "grants_extensions", "own_sections_only"])
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        rows = connection.execute(query.where(members.c.class_id == class_id, members.c.role == Role.STAFF))
        return {person_id: Powers(*held) for person_id, *held in rows}


def set_powers(campus: Campus, actor: Person, class_id: int, person_id: int, wanted: Powers) -> None:
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        theirs = classes.place_of(class_id, person_id)
        place = connection.execute(sa.select(members).where(theirs)).first()
        if place is None or place.role != Role.STAFF:
            raise Refused("That is for the class's staff. An instructor can do everything, and a student none of it.")
        if wanted.own_sections_only and not place.section:
            raise Refused(f"{place.name} has no section to be limited to. Give them one first.")
        values = {"grants_extensions": wanted.grants_extensions, "own_sections_only": wanted.own_sections_only}
        connection.execute(sa.update(members).where(theirs).values(values))
