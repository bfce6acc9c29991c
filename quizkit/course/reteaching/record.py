"""What a class has been retaught, or is about to be."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import sections
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.store.tables import reteachings, rounds, variants


@dataclass(frozen=True)
class Reteaching:
    """Homework, or else a live round. `at` is when the homework opens or the round was revealed, if it has been."""

    template: str
    mistake: str | None
    at: datetime | None
    homework: Quiz | None

    @property
    def sections(self) -> list[str]:
        """Empty if it was for the whole class."""
        return [each.name for each in self.homework.plan.sections] if self.homework else []

    def reaches(self, section: str | None) -> bool:
        """Whether it was for all of this section or, with none, for the whole class."""
        return not self.sections or sections.key(section or "") in map(sections.key, self.sections)

    def open_at(self, now: datetime) -> bool:
        if self.homework is None:
            return self.at is None
        return (due := self.homework.plan.last_due) is None or now < due


def add(
    connection: sa.Connection, class_id: int, template: str, mistake: str | None, now: datetime, **what: int
) -> None:
    """`what` is the `round_id` or the `quiz_id` that was set."""
    aim = {"class_id": class_id, "template": template, "mistake": mistake, "at": now}
    connection.execute(sa.insert(reteachings).values(**aim, **what))


def listed(campus: Campus, actor: Person, class_id: int, template: str | None = None) -> list[Reteaching]:
    """What was set from Results, and for one `template` its other live rounds too. The latest comes first."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return of_class(connection, class_id, template)


def of_class(connection: sa.Connection, class_id: int, template: str | None = None) -> list[Reteaching]:
    query = sa.select(reteachings, rounds.c.revealed_at).outerjoin_from(reteachings, rounds)
    query = query.where(reteachings.c.class_id == class_id).order_by(reteachings.c.id.desc())
    rows = connection.execute(query if template is None else query.where(reteachings.c.template == template)).all()
    quiz_by_id = {quiz.id: quiz for quiz in quizzes.of_class(connection, class_id)} if rows else {}
    found = []
    for row in rows:
        homework = quiz_by_id.get(row.quiz_id)
        at = (homework.plan.first_opens or row.at) if homework else row.revealed_at
        found.append(Reteaching(row.template, row.mistake, at, homework))
    if template is not None:
        others = sa.select(rounds.c.revealed_at).join_from(rounds, variants).outerjoin(reteachings)
        others = others.where(
            rounds.c.class_id == class_id, variants.c.template == template, reteachings.c.id.is_(None)
        )
        found += [Reteaching(template, None, at, None) for at in connection.scalars(others)]
    return sorted(found, key=lambda each: (each.at is None, each.at), reverse=True)
