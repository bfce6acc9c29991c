"""A student's report that an item is faulty, with the task as it stood when they sent it.

A report goes to the staff of the classes that its task belongs to, or whose quiz was being previewed. Practice by
someone who is a student in no current class goes to all the server's staff, without a name.
"""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import OPERATOR, Person, Role, require_on_server, server_role
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.people.members import names_in
from quizkit.course.quizzes.release import EVERYTHING
from quizkit.course.work import belonging, cards, tasks
from quizkit.course.work.cards import Card
from quizkit.course.work.sightings import Sighting, restored, state_of
from quizkit.course.work.tasks import Task
from quizkit.errors import Forbidden
from quizkit.store import tables
from quizkit.store.tables import classes, flags, members, people, quizzes, sittings, variants

MAX_COMMENT = 2000
_MOST_SIGHTINGS = 5  # kept of one task
_NO_CLASS = 0  # a card for the staff of no class shows nobody's reasons for a correction

_FLAGGED = flags.join(tables.tasks).join(variants).outerjoin(sittings)
_UNRESOLVED_FIRST = (flags.c.resolved_at.is_not(None), flags.c.id.desc())


@dataclass(frozen=True)
class Flag:
    task_id: int
    student: str
    template: str
    comment: str
    at: datetime
    resolved_at: datetime | None
    resolver: str | None  # none if they have no place in this class
    preview: bool = False  # from staff who were trying the class's quiz

    @property
    def resolved(self) -> bool:
        return self.resolved_at is not None


def raise_flag(campus: Campus, actor: Person, task_id: int, comment: str) -> None:
    """A further report on one task is added to the first, and opens it again."""
    comment = limits.short_text(comment, "a few words on what looks wrong", MAX_COMMENT)
    now = campus.now()
    with campus.db.read() as connection:  # `state_of` grades texts, which must not hold up other writers
        task = tasks.own(connection, actor, task_id)
        state = state_of(connection, task, comment, now)
        for_all_staff = task.quiz_id is None and not _in_a_current_class(connection, actor)
    with campus.db.write(actor.id) as connection:
        removed = sa.delete(flags).where(flags.c.task_id == task.id).returning(flags.c.comment, flags.c.seen)
        earlier, seen = connection.execute(removed).first() or ("", None)
        both = earlier if comment in earlier else f"{earlier}\n{comment}"
        both = limits.short_text(both, "your reports on one question", 5 * MAX_COMMENT)
        seen = [*(each for each in seen or () if each != state), state][-_MOST_SIGHTINGS:]
        flag = {"task_id": task.id, "comment": both, "at": now, "seen": seen, "for_all_staff": for_all_staff}
        connection.execute(sa.insert(flags).values(flag))


def in_class(campus: Campus, actor: Person, class_id: int) -> list[Flag]:
    """The flags that reach the class, unresolved ones first."""
    resolver = members.alias("resolver")
    query = (
        sa.select(flags.c.task_id, members.c.person_id, variants.c.template, *flags.c["comment", "at", "resolved_at"])
        .add_columns(resolver.c.name, sa.func.coalesce(sittings.c.preview, False))
        .select_from(_FLAGGED)
        .join(members, (members.c.class_id == class_id) & (members.c.person_id == tables.tasks.c.person_id))
        .outerjoin(resolver, (resolver.c.class_id == class_id) & (resolver.c.person_id == flags.c.resolver_id))
        .order_by(*_UNRESOLVED_FIRST)
    )
    with campus.db.read() as connection:
        rows = connection.execute(query.where(_sent_to(connection, actor, class_id))).all()
        names = names_in(connection, class_id) if rows else {}
    return [Flag(task_id, names[sender], *rest) for task_id, sender, *rest in rows]


def from_outside(campus: Campus, actor: Person) -> list[Flag]:
    """The flags of guests and others with no class, unresolved ones first."""
    resolver = people.alias("resolver")
    sender = sa.case((people.c.role == Role.GUEST, "A guest"), else_="Someone with no class")
    query = (
        sa.select(flags.c.task_id, sender, variants.c.template, *flags.c["comment", "at", "resolved_at"])
        .add_columns(resolver.c.name)
        .select_from(_FLAGGED.join(people, people.c.id == tables.tasks.c.person_id))
        .outerjoin(resolver, resolver.c.id == flags.c.resolver_id)
        .order_by(*_UNRESOLVED_FIRST)
    )
    with campus.db.read() as connection:
        return [Flag(*row) for row in connection.execute(query.where(_sent_to(connection, actor, None)))]


def waiting(campus: Campus, actor: Person) -> dict[int | None, int]:
    """The unresolved flags that reach the actor, counted by class and, under None, from outside. No count is 0."""
    taught = sa.select(members.c.class_id).where(
        members.c.person_id == actor.id, members.c.active, members.c.role != Role.STUDENT
    )
    unresolved = sa.select(sa.func.count()).select_from(_FLAGGED).where(flags.c.resolved_at.is_(None))
    with campus.db.read() as connection:
        if not server_role(connection, actor.id).covers(Role.STAFF):
            return {}
        class_ids = [*connection.scalars(taught), None]
        counts = {id: connection.scalar(unresolved.where(_sent_to(connection, actor, id))) for id in class_ids}
    return {id: count for id, count in counts.items() if count}


def card(campus: Campus, actor: Person, class_id: int | None, task_id: int) -> Card:
    """A reported task as it stands, with everything released."""
    with campus.db.read() as connection:
        task = _reported(connection, actor, class_id, task_id)
        return cards.card(connection, task, campus.now(), EVERYTHING, class_id or _NO_CLASS)


def sightings(campus: Campus, actor: Person, class_id: int | None, task_id: int) -> list[Sighting]:
    """One for each report on the task, oldest first."""
    now = campus.now()
    with campus.db.read() as connection:
        task = _reported(connection, actor, class_id, task_id)
        flag = connection.execute(sa.select(flags).where(flags.c.task_id == task_id)).one()
        states = flag.seen or [state_of(connection, task, flag.comment, now)]  # earlier releases kept none
        return [restored(connection, task, state, now, class_id or _NO_CLASS) for state in states]


def resolve(campus: Campus, actor: Person, class_id: int | None, task_id: int) -> None:
    """One that is resolved already keeps its first resolver."""
    change = sa.update(flags).where(flags.c.resolved_at.is_(None))
    resolver_id = None if actor is OPERATOR else actor.id
    _change(campus, actor, class_id, task_id, change.values(resolved_at=campus.now(), resolver_id=resolver_id))


def reopen(campus: Campus, actor: Person, class_id: int | None, task_id: int) -> None:
    _change(campus, actor, class_id, task_id, sa.update(flags).values(resolved_at=None, resolver_id=None))


def _change(campus: Campus, actor: Person, class_id: int | None, task_id: int, change: sa.Update) -> None:
    with campus.db.write() as connection:
        _reported(connection, actor, class_id, task_id)
        connection.execute(change.where(flags.c.task_id == task_id))


def _sent_to(connection: sa.Connection, actor: Person, class_id: int | None) -> sa.ColumnElement[bool]:
    """The condition on `_FLAGGED`, for one of a class's staff or of the server's. Refuses anyone else."""
    if class_id is None:
        require_on_server(connection, actor, Role.STAFF)
        return flags.c.for_all_staff.is_(True)
    theirs = staff.reach(connection, actor, class_id).covers(tables.tasks.c.person_id)
    own_quizzes = sa.select(quizzes.c.id).where(quizzes.c.class_id == class_id)
    return theirs & (belonging.holds(class_id, few=True) | (sittings.c.preview & sittings.c.quiz_id.in_(own_quizzes)))


def _reported(connection: sa.Connection, actor: Person, class_id: int | None, task_id: int) -> Task:
    sent = sa.select(flags.c.id).select_from(_FLAGGED).where(_sent_to(connection, actor, class_id))
    if not connection.scalar(sent.where(flags.c.task_id == task_id)):
        raise Forbidden("No report on that exercise was sent to you.")
    return tasks.load(connection, [task_id])[0]


def _in_a_current_class(connection: sa.Connection, actor: Person) -> bool:
    places = sa.select(members.c.class_id).join_from(members, classes).where(classes.c.archived_at.is_(None))
    own = places.where(members.c.person_id == actor.id, members.c.role == Role.STUDENT, members.c.active)
    return connection.execute(own).first() is not None
