"""How does each template behave: is it hard, does it agree with the rest, is it slow, is it unclear?"""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import statistics, unreadable
from quizkit.course.reports.insights.grid import Grid
from quizkit.course.reports.insights.rates import FEW, Rate
from quizkit.course.reports.insights.scope import Selection, reading

LEAST_REST = 3  # answers to other templates, for a student to count in a correlation


@dataclass(frozen=True)
class TemplateReport:
    """A figure is None where there is too little to give it."""

    template: str
    students: int
    success: Rate | None
    item_rest: float | None
    seconds: float | None
    unreadable: float | None  # the share of exercises in which something unreadable was sent


def reports(campus: Campus, actor: Person, selection: Selection) -> list[TemplateReport]:
    """Hardest first, except that those with few answers come last."""
    with reading(campus, actor, selection) as scope:
        grid, inputs = Grid.of(scope), unreadable.inputs(scope)
        exercises = sa.func.count(inputs.c.task_id.distinct())
        query = sa.select(inputs.c.template, exercises, exercises.filter(~inputs.c.tried)).group_by(inputs.c.template)
        misread = {template: (count, untried) for template, count, untried in scope.connection.execute(query)}
    totals = np.array([grid.right[:, grid.checks].sum(axis=1), grid.alone[:, grid.checks].sum(axis=1)])
    found = [_report(grid, at, totals, *misread.pop(id, (0, 0))) for at, id in enumerate(grid.templates)]
    found += [TemplateReport(id, 0, None, None, None, 1) for id in misread]  # these had only unreadable input
    return sorted(found, key=lambda each: (each.success.few, each.success.share) if each.success else (True, 2))


def _report(grid: Grid, at: int, totals: np.ndarray, misread: int, untried: int) -> TemplateReport:
    right, count, seconds = grid.right[:, at], grid.alone[:, at], grid.seconds[:, at]
    rest_right, rest = totals - np.array([right, count]) * grid.checks[at]
    both = (count > 0) & (rest >= LEAST_REST)
    item_rest = None
    if both.sum() >= FEW:
        item_rest = statistics.correlation(right[both] / count[both], rest_right[both] / rest[both])
    exercises = float(grid.tried[:, at].sum()) + untried
    return TemplateReport(
        template=grid.templates[at],
        students=int(np.count_nonzero(grid.tried[:, at])),
        success=Rate.across(right, count) if count.any() else None,
        item_rest=item_rest,
        seconds=None if np.isnan(seconds).all() else float(np.nanmedian(seconds)),
        unreadable=misread / exercises if exercises else None,
    )
