"""The results table: one row of summary for each answered task, which scores, progress and insights all read."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from quizkit.answers import Status
from quizkit.course.access import Person, require_operator
from quizkit.course.campus import Campus
from quizkit.course.work import tasks
from quizkit.course.work.grade_history import EXCUSED
from quizkit.course.work.marking import OUR_FAULT
from quizkit.course.work.tasks import Task
from quizkit.errors import Refused
from quizkit.store import prepared, tables
from quizkit.store.tables import all_results, pending

# Credit given for these reasons says nothing of what the student knows.
_NO_EVIDENCE = (OUR_FAULT.code, EXCUSED.code)
BATCH = 200

_FORGET = sa.delete(all_results).where(all_results.c.task_id == sa.bindparam("id"))
_NEW = sa.insert(all_results)


def refresh(connection: sa.Connection, changed: Sequence[Task]) -> None:
    """Call in the transaction that changed these tasks' responses or grades."""
    answered = [task for task in changed if task.tries]
    prepared.run_each(connection, _FORGET, [{"id": task.id} for task in answered])
    prepared.run_each(connection, _NEW, [summary(task) for task in answered])


def stage(connection: sa.Connection, correction_id: int, changed: Sequence[Task]) -> None:
    """As `refresh`, but the old rows go on counting for as long as the correction is pending."""
    if answered := [task for task in changed if task.tries]:
        old = _of([task.id for task in answered]) & (all_results.c.replaced_by == 0)
        connection.execute(sa.update(all_results).where(old).values(replaced_by=correction_id))
        connection.execute(_NEW, [{**summary(task), "staged_by": correction_id} for task in answered])


def unstage(connection: sa.Connection, correction_id: int, ids: Collection[int]) -> None:
    connection.execute(sa.delete(all_results).where(_of(ids)).filter_by(staged_by=correction_id))
    old = sa.update(all_results).where(_of(ids)).filter_by(replaced_by=correction_id)
    connection.execute(old.values(replaced_by=0))


def drop_replaced(connection: sa.Connection, correction_id: int, ids: Collection[int]) -> None:
    connection.execute(sa.delete(all_results).where(_of(ids)).filter_by(replaced_by=correction_id))


def rebuild(campus: Campus, actor: Person) -> int:
    """Make every summary again from the responses and grades, a batch at a time. Gives how many there are."""
    require_operator(actor)
    task_id, last, count = tables.tasks.c.id, 0, 0
    while True:
        with campus.db.batch() as connection:
            if connection.execute(sa.select(pending)).first():
                raise Refused("A large correction is being applied just now. Try again in a minute.")
            ids = connection.scalars(sa.select(task_id).where(task_id > last).order_by(task_id).limit(BATCH)).all()
            if not ids:
                return count
            rows = [summary(task) for task in tasks.load(connection, ids) if task.tries]
            connection.execute(sa.delete(all_results).where(_of(ids)))
            if rows:
                connection.execute(_NEW, rows)
        last, count = ids[-1], count + len(rows)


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
        "seconds": None if task.sitting_id or task.live else (first.at - task.served_at).total_seconds(),
        "tries": len(tries),
        "credit": task.credit(task.tries[-1]),
    }


def _of(ids: Collection[int]) -> sa.ColumnElement[bool]:
    return all_results.c.task_id.in_(ids)
