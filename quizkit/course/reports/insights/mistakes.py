"""Which named mistakes are most common, across all templates?"""

from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.course.reports.insights.examples import Example
from quizkit.course.reports.insights.scope import Scope
from quizkit.course.work import tasks, variants
from quizkit.course.work.tasks import Task
from quizkit.store.tables import results


@dataclass(frozen=True)
class CommonMistake:
    name: str
    students: int
    times: int
    examples: tuple[Example, ...]  # each from a different student


def commonest(scope: Scope, limit: int) -> list[CommonMistake]:
    """By the number of students who made each."""
    each = (
        sa.select(results.c.mistake, sa.func.count().label("times"), sa.func.max(results.c.task_id).label("latest"))
        .where(scope.counted, results.c.mistake.is_not(None))
        .group_by(results.c.person_id, results.c.mistake)
        .subquery()
    )
    students, times = sa.func.count(), sa.func.sum(each.c.times)
    query = sa.select(each.c.mistake, students, times, sa.func.max(each.c.latest), sa.func.min(each.c.latest))
    query = query.group_by(each.c.mistake).order_by(students.desc(), times.desc(), each.c.mistake).limit(limit)
    return [
        CommonMistake(name, people, int(total), tuple(_made(scope, name, t) for t in tasks.load(scope.connection, ids)))
        for name, people, total, *ids in scope.connection.execute(query).all()
    ]


def _made(scope: Scope, name: str, task: Task) -> Example:
    part, text, grade = next(
        (part, tried.marked_texts[part], grade)
        for tried in (task.tries[-1:] if task.quiz_id else task.tries)
        for part, grade in enumerate(tried.grades)
        if grade.mistake == name
    )
    return Example.of(task.id, variants.load(scope.connection, grade.variant_id), part, text)
