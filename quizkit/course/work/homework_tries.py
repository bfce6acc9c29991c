"""What an answer to homework needs beyond one in practice: its late share, and any full credit granted beforehand."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.course.quizzes import terms
from quizkit.course.work import handing_in
from quizkit.course.work.tasks import Task
from quizkit.store import prepared, tables

_STAMP = sa.update(tables.tasks).where(tables.tasks.c.id == sa.bindparam("task"))


def stamp(connection: sa.Connection, quiz_id: int, task: Task, at: datetime) -> None:
    """Note what an answer given `at` that time is worth, if it is late. A preview never is."""
    percent = terms.of_quiz(connection, quiz_id, [task.person_id])[task.person_id].late_percent(at)
    if percent and not connection.scalar(sa.select(tables.sittings.c.preview).filter_by(id=task.sitting_id)):
        _set(connection, task, percent)


def close(connection: sa.Connection, sitting: Any, set_for_them: Sequence[Task], at: datetime, now: datetime) -> None:
    """Mark whatever was typed and never submitted, which can only raise the score.

    A question that was never tried is stored as a blank from the day it was set, so that full credit can reach it.
    """
    tried = {task.question for task in set_for_them if task.tries}
    for task in set_for_them:
        if task.finished_at:
            continue
        if any(text.strip() for text in task.draft.texts):
            stamp(connection, sitting.quiz_id, task, at)
            handing_in.mark(connection, sitting.quiz_id, [task], at, now)
        elif task.question not in tried:
            _set(connection, task, sitting.late_percent)
            handing_in.mark(connection, sitting.quiz_id, [task], task.served_at, now)


def _set(connection: sa.Connection, task: Task, percent: int | None) -> None:
    if percent is not None:
        prepared.run(connection, _STAMP, {"task": task.id, "late_percent": percent})
