"""Which named mistakes are most common, across all templates or on one?"""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.authoring.variant import Variant
from quizkit.course.reports.insights.examples import Example
from quizkit.course.reports.insights.scope import Scope
from quizkit.course.work import marking, tasks
from quizkit.store.tables import results


@dataclass(frozen=True)
class CommonMistake:
    name: str
    students: int
    times: int
    template: str  # on which most students made it
    latest_task: int  # on that template


@dataclass(frozen=True)
class Explained:
    """A real answer, with its question and the feedback that the author wrote for it, in Markdown."""

    variant: Variant
    part: int
    example: Example
    feedback: str


@dataclass(frozen=True)
class MistakeTally:
    """Each list is by the number of students who made the mistake, most first."""

    pooled: list[CommonMistake]  # by name, across templates
    by_template: list[CommonMistake]


def tally(scope: Scope, *which: sa.ColumnElement[bool]) -> MistakeTally:
    keys = results.c["person_id", "template", "mistake"]
    made = (
        sa.select(*keys, sa.func.count().label("times"), sa.func.max(results.c.task_id).label("latest"))
        .where(scope.counted, results.c.mistake.is_not(None), *which)
        .group_by(*keys)
        .cte()
    )
    totals = sa.select(
        made.c.mistake,
        sa.func.count(made.c.person_id.distinct()).label("students"),
        sa.func.sum(made.c.times).label("times"),
    )
    overall = totals.group_by(made.c.mistake).subquery()
    apart = (
        totals.add_columns(made.c.template, sa.func.max(made.c.latest))
        .group_by(*made.c["mistake", "template"])
        .subquery()
    )
    query = sa.select(apart, *overall.c["students", "times"])
    query = query.join_from(apart, overall, apart.c.mistake == overall.c.mistake)
    pooled: dict[str, CommonMistake] = {}
    by_template = []
    for row in scope.connection.execute(query.order_by(apart.c.students.desc(), apart.c.template)):
        name, students, times, template, latest, all_students, all_times = row[:]
        by_template.append(CommonMistake(name, students, int(times), template, latest))
        pooled.setdefault(name, CommonMistake(name, all_students, int(all_times), template, latest))
    return MistakeTally(_ranked(pooled.values()), _ranked(by_template))


def _ranked(found: Iterable[CommonMistake]) -> list[CommonMistake]:
    return sorted(found, key=lambda each: (-each.students, -each.times, each.name))


def explain(scope: Scope, mistake: CommonMistake) -> Explained:
    [task] = tasks.load(scope.connection, [mistake.latest_task])
    part, text, grade = next(
        (part, tried.marked_texts[part], grade)
        for tried in (task.tries[-1:] if task.quiz_id else task.tries)
        for part, grade in enumerate(tried.grades)
        if grade.mistake == mistake.name
    )
    variant = tasks.keyed(scope.connection, task, grade)
    feedback = marking.feedback(variant.item.parts[part].answer, mistake.name, text)
    return Explained(variant, part, Example.of(task.id, variant, part, text), feedback)
