"""Which work belongs to a class: its students' practice, and their attempts at its quizzes. A preview never does.

Practice is the student's own, so it belongs to every class that they are in. Inactive students are included.
"""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from quizkit.course.access import Role
from quizkit.course.people.staff import Reach
from quizkit.course.work import tasks
from quizkit.course.work.tasks import Task
from quizkit.errors import Forbidden
from quizkit.store import tables
from quizkit.store.tables import members, quizzes, sittings


def students(class_id: int) -> sa.ColumnElement[bool]:
    """The condition on `members`."""
    return (members.c.class_id == class_id) & (members.c.role == Role.STUDENT)


def holds(
    class_id: int,
    person: sa.ColumnElement[Any] = tables.tasks.c.person_id,
    quiz: sa.ColumnElement[Any] = sittings.c.quiz_id,
    sitting: sa.ColumnElement[Any] = tables.tasks.c.sitting_id,
    *,
    whose: sa.ColumnElement[bool] | None = None,
    few: bool = False,
) -> sa.ColumnElement[bool]:
    """The condition on `tasks` outer-joined to `sittings`, or on other columns. `whose` narrows the `members`.

    Say `few` when something else picks out the rows. The query then does not walk through every student's work.
    """
    if few:
        person = person + 0  # which hides its index from the planner
    enrolled = sa.select(members.c.person_id).where(students(class_id), sa.true() if whose is None else whose)
    own = sa.select(quizzes.c.id).where(quizzes.c.class_id == class_id)
    previews = sa.select(sittings.c.id).where(sittings.c.preview)
    in_quiz = quiz.in_(own.correlate(None)) & sitting.not_in(previews.correlate(None))
    return person.in_(enrolled.correlate(None)) & (quiz.is_(None) | in_quiz)


def task_ids(class_id: int, *which: sa.ColumnElement[bool], among: Collection[int] | None = None) -> sa.Select[int]:
    """The class's tasks that meet `which`, which may ask about their variants and sittings too."""
    query = sa.select(tables.tasks.c.id).select_from(tables.tasks.join(tables.variants).outerjoin(sittings))
    query = query.where(holds(class_id, few=among is not None), *which).correlate(None)
    return query if among is None else query.where(tables.tasks.c.id.in_(among))


def task(connection: sa.Connection, class_id: int, task_id: int) -> Task:
    if not connection.scalar(task_ids(class_id, among=[task_id])):
        raise Forbidden("That exercise does not belong to this class.")
    return tasks.load(connection, [task_id])[0]


def task_within(connection: sa.Connection, may: Reach, task_id: int) -> Task:
    found = task(connection, may.class_id, task_id)
    may.check(connection, found.person_id)
    return found
