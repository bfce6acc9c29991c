"""A student's report that an item is faulty."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import OPERATOR, Person
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.work import belonging, tasks
from quizkit.store import tables
from quizkit.store.tables import flags, members, sittings, variants

MAX_COMMENT = 2000


@dataclass(frozen=True)
class Flag:
    task_id: int
    student: str
    template: str
    comment: str
    at: datetime
    resolved_at: datetime | None
    resolver: str | None  # none if they have no place in this class

    @property
    def resolved(self) -> bool:
        return self.resolved_at is not None


def raise_flag(campus: Campus, actor: Person, task_id: int, comment: str) -> None:
    """A further report on one task is added to the first, and opens it again."""
    comment = limits.short_text(comment, "a few words on what looks wrong", MAX_COMMENT)
    with campus.db.write(actor.id) as connection:
        task = tasks.own(connection, actor, task_id)
        earlier = connection.scalar(sa.delete(flags).where(flags.c.task_id == task.id).returning(flags.c.comment)) or ""
        both = earlier if comment in earlier else f"{earlier}\n{comment}"
        both = limits.short_text(both, "your reports on one question", 5 * MAX_COMMENT)
        connection.execute(sa.insert(flags).values(task_id=task.id, comment=both, at=campus.now()))


def in_class(campus: Campus, actor: Person, class_id: int) -> list[Flag]:
    """The flags of the class's students, unresolved ones first."""
    resolver = members.alias("resolver")
    query = (
        sa.select(flags.c.task_id, members.c.name, variants.c.template, *flags.c["comment", "at", "resolved_at"])
        .add_columns(resolver.c.name)
        .select_from(flags.join(tables.tasks).join(variants).outerjoin(sittings))
        .join(members, (members.c.class_id == class_id) & (members.c.person_id == tables.tasks.c.person_id))
        .outerjoin(resolver, (resolver.c.class_id == class_id) & (resolver.c.person_id == flags.c.resolver_id))
        .where(belonging.holds(class_id, few=True))
        .order_by(flags.c.resolved_at.is_not(None), flags.c.id.desc())
    )
    with campus.db.read() as connection:
        may = staff.reach(connection, actor, class_id)
        return [Flag(*row) for row in connection.execute(query.where(may.whose))]


def resolve(campus: Campus, actor: Person, class_id: int, task_id: int) -> None:
    """One that is resolved already keeps its first resolver."""
    change = sa.update(flags).where(flags.c.resolved_at.is_(None))
    resolver_id = None if actor is OPERATOR else actor.id
    _change(campus, actor, class_id, task_id, change.values(resolved_at=campus.now(), resolver_id=resolver_id))


def reopen(campus: Campus, actor: Person, class_id: int, task_id: int) -> None:
    _change(campus, actor, class_id, task_id, sa.update(flags).values(resolved_at=None, resolver_id=None))


def _change(campus: Campus, actor: Person, class_id: int, task_id: int, change: sa.Update) -> None:
    with campus.db.write() as connection:
        belonging.task_within(connection, staff.reach(connection, actor, class_id), task_id)
        connection.execute(change.where(flags.c.task_id == task_id))
