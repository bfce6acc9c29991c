"""Turning an attempt's drafts into graded tries."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.work import grade_history, marking, summaries, tasks
from quizkit.course.work.tasks import Task


def mark(connection: sa.Connection, quiz_id: int, questions: Sequence[Task], at: datetime, now: datetime) -> None:
    """Store each draft as a try made `at` that time, unless it is the last try already."""
    mark_anew(connection, quiz_id, list(filter(_changed, questions)), at, now)


def mark_anew(connection: sa.Connection, quiz_id: int, questions: Sequence[Task], at: datetime, now: datetime) -> None:
    """Store each draft as a further try, changed or not."""
    answered = [_record(connection, task, at) for task in questions]
    summaries.refresh(connection, grade_history.honour(connection, quiz_id, answered, now))


def _changed(task: Task) -> bool:
    """In a reopened attempt, an answer left as it was keeps its grade, and any correction of it."""
    last = task.tries[-1] if task.tries else None
    return last is None or (last.texts, last.confidence) != (task.draft.texts, task.draft.confidence)


def _record(connection: sa.Connection, task: Task, at: datetime) -> Task:
    """Store the draft as a try. In a reopened attempt, a key that a regrade has mended marks it."""
    keyed = task
    if task.tries:
        grade = task.tries[-1].grades[0]
        keyed = replace(task, variant_id=grade.variant_id, variant=tasks.keyed(connection, task, grade))
    given = marking.verdicts(connection, keyed.variant, task.draft.texts, at, marked=task.marked)
    recorded = marking.record(connection, keyed, task.draft.texts, task.draft.confidence, given, at)
    return replace(task, tries=recorded.tries)
