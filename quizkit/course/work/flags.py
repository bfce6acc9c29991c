"""A student's report that an item is faulty."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.work import cards, tasks
from quizkit.store import tables
from quizkit.store.tables import flags, members, quizzes, sittings, variants

MAX_COMMENT = 2000


@dataclass(frozen=True)
class Flag:
    task_id: int
    student: str
    template: str
    comment: str
    at: datetime
    resolved: bool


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
    resolved = flags.c.resolved_at.is_not(None)
    query = (
        sa.select(flags.c.task_id, members.c.name, variants.c.template, flags.c.comment, flags.c.at, resolved)
        .select_from(flags.join(tables.tasks).join(variants).outerjoin(sittings).outerjoin(quizzes))
        .join(members, members.c.person_id == tables.tasks.c.person_id)
        .where(members.c.class_id == class_id, members.c.role == Role.STUDENT)
        .where(quizzes.c.class_id.is_(None) | (quizzes.c.class_id == class_id))
        .order_by(resolved, flags.c.id.desc())
    )
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return [Flag(*row) for row in connection.execute(query)]


def resolve(campus: Campus, actor: Person, class_id: int, task_id: int) -> None:
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.STAFF)
        cards.in_class(connection, class_id, task_id)
        connection.execute(sa.update(flags).where(flags.c.task_id == task_id).values(resolved_at=campus.now()))
