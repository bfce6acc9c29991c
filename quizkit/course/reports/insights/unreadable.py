"""Input that could not be read: refused at once in practice, or handed in with a quiz."""

import sqlalchemy as sa

from quizkit.answers import Status
from quizkit.course.reports.insights.scope import NOT_REPLACED, Scope
from quizkit.course.work.marking import BLANK
from quizkit.store.tables import grades, misreads, responses, results, tasks, variants


def inputs(scope: Scope) -> sa.Subquery:
    """A row for each, with its `task_id`, `person_id`, `template` and `text`, and whether the task was ever `tried`."""
    tried = sa.func.coalesce(results.c.tried, False).label("tried")
    refused = (
        sa.select(misreads.c.task_id, tasks.c.person_id, variants.c.template, misreads.c.text, tried)
        .select_from(misreads.join(tasks).join(variants).outerjoin(results, results.c.task_id == tasks.c.id))
        # Adding 0 makes SQLite start from the few misreads, and not from every task of every student.
        .where(scope.holds(tasks.c.person_id + 0, sa.cast(None, sa.Integer), tasks.c.sitting_id, misreads.c.at))
    )
    handed_in = (
        sa.select(*results.c["task_id", "person_id", "template"], responses.c.text, tried)
        .select_from(grades.join(responses).join(results, results.c.task_id == responses.c.task_id))
        .where(grades.c.status == Status.INVALID, grades.c.code != BLANK.code, grades.c.correction_id.is_(None))
        .where(scope.counted_without_index, NOT_REPLACED)
    )
    return sa.union_all(refused, handed_in).subquery()
