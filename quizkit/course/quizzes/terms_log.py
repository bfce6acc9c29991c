"""Who changed one student's terms or reopened their attempt, and when."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import OPERATOR, Person
from quizkit.store.tables import people, terms_log


@dataclass(frozen=True)
class Noted:
    quiz_id: int
    person_id: int
    what: str
    by: str
    at: datetime


def note(connection: sa.Connection, actor: Person, quiz_id: int, person_id: int, what: str, now: datetime) -> None:
    by = {"by_id": None if actor is OPERATOR else actor.id, "by_command": actor is OPERATOR}
    connection.execute(sa.insert(terms_log).values(quiz_id=quiz_id, person_id=person_id, what=what, at=now, **by))


def read(connection: sa.Connection, *which: sa.ColumnElement[bool]) -> list[Noted]:
    """Newest first."""
    query = sa.select(terms_log, people.c.name).outerjoin(people, people.c.id == terms_log.c.by_id).where(*which)
    return [
        Noted(row.quiz_id, row.person_id, row.what, OPERATOR.name if row.by_command else row.name or "(erased)", row.at)
        for row in connection.execute(query.order_by(terms_log.c.id.desc()))
    ]
