"""The results table: one row of summary for each answered task, which scores, progress and insights all read."""

from collections.abc import Sequence

import sqlalchemy as sa

from quizkit.answers import Status
from quizkit.course.work import tasks
from quizkit.course.work.grade_history import EXCUSED
from quizkit.course.work.marking import OUR_FAULT
from quizkit.course.work.tasks import Task
from quizkit.store import tables
from quizkit.store.tables import results

# Credit given for these reasons says nothing of what the student knows.
_NO_EVIDENCE = (OUR_FAULT.code, EXCUSED.code)
_BATCH = 2000

_FORGET = sa.delete(results).where(results.c.task_id == sa.bindparam("id"))
_NEW = sa.insert(results)


def refresh(connection: sa.Connection, changed: Sequence[Task]) -> None:
    """Call in the transaction that changed these tasks' responses or grades."""
    if answered := [task for task in changed if task.tries]:
        connection.execute(_FORGET, [{"id": task.id} for task in answered])
        connection.execute(_NEW, [summary(task) for task in answered])


def rebuild(connection: sa.Connection) -> None:
    ids = connection.scalars(sa.select(tables.tasks.c.id).order_by(tables.tasks.c.id)).all()
    for start in range(0, len(ids), _BATCH):
        refresh(connection, tasks.load(connection, ids[start : start + _BATCH]))


def summary(task: Task) -> dict[str, object]:
    tries = task.tries[-1:] if task.quiz_id else task.tries  # in a reopened attempt, the new answer replaces the old
    first = tries[0]
    mistakes = (grade.mistake for tried in tries for grade in tried.grades if grade.mistake)
    return {
        "task_id": task.id,
        "person_id": task.person_id,
        "variant_id": task.variant_id,
        "template": task.variant.template,
        "topic": task.variant.topic,
        "kind": task.variant.kind,
        "quiz_id": task.quiz_id,
        "sitting_id": task.sitting_id,
        "at": first.at,
        "tried": any(grade.status is not Status.INVALID and grade.code not in _NO_EVIDENCE for grade in first.grades),
        "first_right": first.right,
        "first_score": float(task.credit(first) if task.marked else first.right),
        "unaided": first.hints_seen == 0,
        "mistake": next(mistakes, None),
        "confidence": first.confidence,
        "seconds": None if task.sitting_id else (first.at - task.served_at).total_seconds(),
        "tries": len(tries),
        "credit": task.credit(task.tries[-1]),
    }
