"""How long one student has on one quiz."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from quizkit.store.tables import extensions, members, quizzes, sittings


@dataclass(frozen=True)
class Allowance:
    """A student's extra time in the class, and their extension on the quiz."""

    percent: int
    extra_minutes: int
    extended_to: datetime | None

    def limit(self, minutes: int | None) -> timedelta | None:
        if minutes is None:
            return None
        return timedelta(minutes=minutes) * (100 + self.percent) / 100 + timedelta(minutes=self.extra_minutes)

    def due(self, due: datetime | None) -> datetime | None:
        return extended(due, self.extended_to)

    def deadline(self, started_at: datetime, minutes: int | None, due: datetime | None) -> datetime | None:
        limit = self.limit(minutes)
        return min(filter(None, [started_at + limit if limit else None, self.due(due)]), default=None)


_ALLOWANCE = (
    sa.select(members.c.extra_time_percent, sa.func.coalesce(extensions.c.extra_minutes, 0), extensions.c.due)
    .join_from(quizzes, members, members.c.class_id == quizzes.c.class_id)
    .outerjoin(extensions, (extensions.c.quiz_id == quizzes.c.id) & (extensions.c.person_id == members.c.person_id))
    .where(quizzes.c.id == sa.bindparam("quiz"), members.c.person_id == sa.bindparam("person"))
)


def extended(due: datetime | None, extended_to: datetime | None) -> datetime | None:
    """An extension never brings a due time forward."""
    return max(due, extended_to) if due and extended_to else due


def allowance(connection: sa.Connection, quiz_id: int, person_id: int) -> Allowance:
    return Allowance(*connection.execute(_ALLOWANCE, {"quiz": quiz_id, "person": person_id}).one())


def reset(connection: sa.Connection, person_id: int, now: datetime) -> None:
    """Apply a changed allowance to attempts under way. Time once given is not taken back."""
    running = (sittings.c.person_id == person_id) & sittings.c.handed_in_at.is_(None) & (sittings.c.deadline > now)
    for row in connection.execute(sa.select(sittings).where(running)).all():
        deadline = allowance(connection, row.quiz_id, person_id).deadline(row.started_at, row.minutes, row.due)
        if deadline and deadline > row.deadline:
            connection.execute(sa.update(sittings).where(sittings.c.id == row.id).values(deadline=deadline))
