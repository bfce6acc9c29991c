"""Which named mistakes are most common, across all templates or on one?"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from quizkit.authoring.variant import Variant
from quizkit.course.reports.insights.examples import Example
from quizkit.course.reports.insights.scope import Scope
from quizkit.course.work import marking, tasks
from quizkit.store.tables import results


class Slip(NamedTuple):
    """One student's making one mistake on one template."""

    person_id: int
    template: str
    name: str
    times: int
    latest_task: int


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


def slips(scope: Scope, *which: sa.ColumnElement[bool]) -> list[Slip]:
    each = results.c["person_id", "template", "mistake"]
    query = sa.select(*each, sa.func.count(), sa.func.max(results.c.task_id)).group_by(*each)
    rows = scope.connection.execute(query.where(scope.counted, results.c.mistake.is_not(None), *which))
    return list(map(Slip._make, rows))


def commonest(made: Iterable[Slip]) -> list[CommonMistake]:
    """By the number of students who made each."""
    named: dict[str, list[Slip]] = defaultdict(list)
    for slip in made:
        named[slip.name].append(slip)
    found = []
    for name, theirs in named.items():
        [(template, _)] = Counter(sorted(slip.template for slip in theirs)).most_common(1)
        latest = max(slip.latest_task for slip in theirs if slip.template == template)
        students, times = len({slip.person_id for slip in theirs}), sum(slip.times for slip in theirs)
        found.append(CommonMistake(name, students, times, template, latest))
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
