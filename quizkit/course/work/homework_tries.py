"""What an answer to homework needs beyond one in practice: its late share, and any full credit granted beforehand."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.course.quizzes import terms
from quizkit.course.work import handing_in, late_texts
from quizkit.course.work.tasks import Task
from quizkit.store import prepared, tables

_STAMP = sa.update(tables.tasks).where(tables.tasks.c.id == sa.bindparam("task"))


def stamp(connection: sa.Connection, quiz_id: int, task: Task, at: datetime) -> None:
    """Note what an answer given `at` that time is worth, if it is late. A preview never is."""
    percent = terms.of_quiz(connection, quiz_id, [task.person_id])[task.person_id].late_percent(at)
    if percent and not connection.scalar(sa.select(tables.sittings.c.preview).filter_by(id=task.sitting_id)):
        _store_percent(connection, task, percent)


def mark_draft(connection: sa.Connection, quiz_id: int, task: Task, at: datetime, now: datetime) -> None:
    """Store what was typed as an answer given `at` the close."""
    stamp(connection, quiz_id, task, at)
    handing_in.mark(connection, quiz_id, [task], at, now)


def close(connection: sa.Connection, sitting: Any, asked: Sequence[Task], at: datetime, now: datetime) -> None:
    """Mark whatever was typed and never submitted, which can only raise the score.

    A question that was never tried is stored as a blank from the day it was set, so that full credit can reach it.
    """
    tried = {task.question for task in asked if task.tries}
    for task in asked:
        if task.finished_at:
            continue
        if any(text.strip() for text in task.draft.texts) or late_texts.of_task(connection, task.id):
            mark_draft(connection, sitting.quiz_id, task, at, now)
        elif task.question not in tried:
            _store_percent(connection, task, sitting.late_percent)
            handing_in.mark(connection, sitting.quiz_id, [task], task.served_at, now)


def keep_late(connection: sa.Connection, task: Task, typed: Mapping[int, str], arrived: datetime) -> None:
    """Keep text for a variant that was still waiting for its answer when the homework closed. Any other has no use.

    Late text is accepted in place of a try, and is worth what that was. So it needs a blank one made at the close.
    """
    if task.quiz_id is None or task.deadline is None or min(arrived, task.finished_at or arrived) < task.deadline:
        return
    late_texts.keep(connection, task, typed, arrived)
    corrected = any(grade.correction_id for tried in task.tries for grade in tried.grades)
    if task.finished_at is None or corrected or any(tried.at >= task.finished_at for tried in task.tries):
        return
    if late_texts.of_task(connection, task.id):
        stamp(connection, task.quiz_id, task, task.finished_at)
        handing_in.mark_anew(connection, task.quiz_id, [task], task.finished_at, arrived)


def _store_percent(connection: sa.Connection, task: Task, percent: int | None) -> None:
    if percent is not None:
        prepared.run(connection, _STAMP, {"task": task.id, "late_percent": percent})
