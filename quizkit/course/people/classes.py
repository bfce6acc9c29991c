"""Classes, and who belongs to them."""

import re
import secrets
from collections import Counter
from dataclasses import dataclass, field, replace
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.course import limits, times
from quizkit.course.access import OPERATOR, Person, Role, require, require_on_server
from quizkit.course.campus import Campus
from quizkit.course.people import accounts
from quizkit.errors import Forbidden, Refused
from quizkit.store.tables import classes, members

ARCHIVED = "This class is archived."

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be misread from a projector
_MINE = (
    sa.select(classes, members.c.role)
    .join(members)
    .where(members.c.person_id == sa.bindparam("person"), members.c.active)
    .order_by(classes.c.id)
)


@dataclass(frozen=True)
class Class:
    """A class as one person sees it: `role` is theirs, and only staff get the `join_code`."""

    id: int
    slug: str
    title: str
    zone: ZoneInfo
    simulated: bool
    role: Role
    join_code: str
    archived: bool = False
    has_namesake: bool = field(default=False, compare=False)  # among that person's classes

    @property
    def label(self) -> str:
        """The title, with the short name if that is needed to tell it from another."""
        return f"{self.title} ({self.slug})" if self.has_namesake else self.title


def create(
    campus: Campus, actor: Person, slug: str, *, title: str = "", timezone: str = "UTC", simulated: bool = False
) -> Class:
    with campus.db.write() as connection:
        return add(connection, actor, slug, title=title, timezone=timezone, simulated=simulated)


def add(
    connection: sa.Connection, actor: Person, slug: str, *, title: str, timezone: str, simulated: bool = False
) -> Class:
    slug = slug.strip().lower()
    if not slug:
        raise Refused("Give the class a short name for addresses and commands, such as stat-301.")
    if not limits.SLUG.fullmatch(slug):
        raise Refused(f"{slug!r} cannot name a class: use up to 60 letters, digits and hyphens, such as stat-301.")
    values = {"title": limits.short_text(title or slug, "a title"), "timezone": times.known_zone(timezone)}
    require_on_server(connection, actor, Role.INSTRUCTOR)
    if connection.scalar(sa.select(classes.c.id).where(classes.c.slug == slug)):
        raise Refused(f"There is already a class named {slug}.")
    new = sa.insert(classes).values(**values, slug=slug, join_code=new_code(), simulated=simulated)
    row = connection.execute(new.returning(classes)).one()
    if actor is not OPERATOR:
        _enrol(connection, row.id, actor, Role.INSTRUCTOR)
    return _class(row, Role.INSTRUCTOR)


def mine(campus: Campus, actor: Person) -> list[Class]:
    with campus.db.read() as connection:
        if actor is OPERATOR:
            rows = connection.execute(sa.select(classes).order_by(classes.c.id))
            found = [_class(row, Role.INSTRUCTOR) for row in rows]
        else:
            found = [_class(row, Role(row.role)) for row in connection.execute(_MINE, {"person": actor.id})]
    uses = Counter(_folded(each.title) for each in found)
    return [replace(each, has_namesake=True) if uses[_folded(each.title)] > 1 else each for each in found]


def taught(campus: Campus, actor: Person) -> list[Class]:
    return [each for each in mine(campus, actor) if each.role.covers(Role.STAFF)]


def find(campus: Campus, actor: Person, slug: str) -> Class:
    """By its short name alone, since two classes may share a title."""
    theirs = mine(campus, actor)
    for each in theirs:
        if each.slug == slug.strip().lower():
            return each
    titled = [each.slug for each in theirs if _folded(each.title) == _folded(slug)]
    advice = f" That is a title: give the short name, {' or '.join(titled)}." if titled else ""
    raise Forbidden(f"There is no class {slug!r}" + ("." if actor is OPERATOR else " among yours.") + advice)


def join(campus: Campus, actor: Person, code: str) -> Class:
    if actor.guest:
        raise Forbidden("Create an account first, so that your instructor knows whose work this is.")
    with campus.db.write(actor.id) as connection:
        limits.JOIN_CODES.count(connection, actor.id, campus.now())
    with campus.db.write(actor.id) as connection:
        typed = tidy_code(code)
        row = connection.execute(sa.select(classes).where(classes.c.join_code == typed)).first()
        if row is None:
            raise Refused("No class has that code. Check it with your instructor.")
        if row.archived_at:
            raise Refused("That class is archived. Ask your instructor for the code of this term's class.")
        place = connection.execute(sa.select(members).where(place_of(row.id, actor.id))).first()
        if place is None:
            _enrol(connection, row.id, actor, Role.STUDENT)
        elif not place.active:
            raise Forbidden("Your place in that class is inactive. Ask your instructor to restore it.")
    return _class(row, Role(place.role) if place else Role.STUDENT)


def rename(campus: Campus, actor: Person, class_id: int, title: str) -> str:
    """Change the title, and give it as stored. The slug stays, since addresses and scripts hold it."""
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        title = limits.short_text(title, "a title")
        connection.execute(sa.update(classes).where(classes.c.id == class_id).values(title=title))
    return title


def set_archived(campus: Campus, actor: Person, class_id: int, archived: bool) -> None:
    """Nobody joins an archived class, or begins an attempt in it. Nothing is deleted, and staff can do all they did."""
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        at = campus.now() if archived else None
        connection.execute(sa.update(classes).where(classes.c.id == class_id).values(archived_at=at))


def renew_code(campus: Campus, actor: Person, class_id: int) -> None:
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        connection.execute(sa.update(classes).where(classes.c.id == class_id).values(join_code=new_code()))


def set_role(campus: Campus, actor: Person, class_id: int, login: str, role: Role) -> None:
    """Give an account a role in the class. Only the command line can enrol a student who has not asked to join."""
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        person = accounts.by_login(connection, login)
        if person.id == actor.id:
            raise Refused("You cannot change your own role. Ask another instructor.")
        # If either of the two got their role from an LMS, the new role also counts in this class alone. False says
        # that, and stops the LMS from setting it.
        either = place_of(class_id, person.id) | place_of(class_id, actor.id)
        by_lms = connection.scalar(sa.select(sa.exists().where(either, members.c.role_from_lms.is_not(None))))
        change = sa.update(members).where(place_of(class_id, person.id))
        change = change.values(role=role, active=True, role_from_lms=False if by_lms else None)
        if not connection.execute(change).rowcount:
            # Staff see a student's practice, so nobody is put in a class by someone who merely knows their login.
            if actor is not OPERATOR:
                raise Refused(f"{person.login} must first join the class with its code.")
            _enrol(connection, class_id, person, role)


def set_active(campus: Campus, actor: Person, class_id: int, person_id: int, active: bool) -> None:
    """An inactive member loses access to the class, and keeps their grades."""
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        if person_id == actor.id:
            raise Refused("You cannot make yourself inactive. Ask another instructor.")
        connection.execute(sa.update(members).where(place_of(class_id, person_id)).values(active=active))


def title_of(connection: sa.Connection, class_id: int) -> str:
    """Empty if it has none but its short name."""
    title, slug = connection.execute(sa.select(*classes.c["title", "slug"]).where(classes.c.id == class_id)).one()
    return "" if title == slug else str(title)


def zone_of(connection: sa.Connection, class_id: int) -> ZoneInfo:
    return ZoneInfo(connection.execute(sa.select(classes.c.timezone).where(classes.c.id == class_id)).scalar_one())


def is_archived(connection: sa.Connection, class_id: int) -> bool:
    return connection.scalar(sa.select(classes.c.archived_at).where(classes.c.id == class_id)) is not None


def not_archived(class_id: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    """A condition for SQL. An archived class keeps its records, but has no say in what anyone practises."""
    return sa.exists().where(classes.c.id == class_id, classes.c.archived_at.is_(None))


def place_of(class_id: int, person_id: int) -> sa.ColumnElement[bool]:
    return (members.c.class_id == class_id) & (members.c.person_id == person_id)


def new_code(length: int = 8) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).upper()


def _enrol(connection: sa.Connection, class_id: int, person: Person, role: Role) -> None:
    connection.execute(sa.insert(members).values(class_id=class_id, person_id=person.id, role=role, name=person.name))


def _class(row: sa.Row[*tuple[object, ...]], role: Role) -> Class:
    code = row.join_code if role.covers(Role.STAFF) else ""
    return Class(row.id, row.slug, row.title, ZoneInfo(row.timezone), row.simulated, role, code, bool(row.archived_at))


def _folded(title: str) -> str:
    return " ".join(title.casefold().split())
