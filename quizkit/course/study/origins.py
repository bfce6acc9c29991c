"""Which quiz, class and attempt a person's work came from."""

from collections import defaultdict
from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.store.tables import quizzes, sittings, tasks


@dataclass(frozen=True)
class Origin:
    class_id: int
    title: str
    attempt: int | None  # its number, if they have made several at this quiz

    @property
    def in_words(self) -> str:
        return f"{self.title}, attempt {self.attempt}" if self.attempt else self.title


def of_attempts(campus: Campus, actor: Person) -> dict[int, Origin]:
    """For each of the actor's attempts at an assigned quiz, by its id."""
    title = quizzes.c.plan["title"].as_string().label("title")
    query = sa.select(*sittings.c["id", "quiz_id", "preview"], quizzes.c.class_id, title).join_from(sittings, quizzes)
    with campus.db.read() as connection:
        rows = connection.execute(query.where(sittings.c.person_id == actor.id).order_by(sittings.c.id)).all()
    made: dict[int, list[int]] = defaultdict(list)  # each quiz's attempts, oldest first
    for row in rows:
        if not row.preview:
            made[row.quiz_id].append(row.id)
    numbers = {id: number for ids in made.values() if len(ids) > 1 for number, id in enumerate(ids, 1)}
    return {row.id: Origin(row.class_id, row.title, numbers.get(row.id)) for row in rows}


def of_task(campus: Campus, actor: Person, task_id: int) -> Origin | None:
    """None for practice, for a lecture, and for a task that is not the actor's."""
    with campus.db.read() as connection:
        sitting_id = connection.scalar(sa.select(tasks.c.sitting_id).where(tasks.c.id == task_id))
    return of_attempts(campus, actor).get(sitting_id) if sitting_id else None
