"""What did the class predict, and what happened? Nothing here names a student, so it can be projected."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.answers import Status
from quizkit.answers.verdict import Unreadable
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights.rates import Rate
from quizkit.course.reports.insights.scope import NEWEST_GRADE, NOT_REPLACED, Selection, reading
from quizkit.course.work import variants
from quizkit.course.work.tasks import MARKED_TEXT
from quizkit.store import tables
from quizkit.store.tables import grades, responses, results, snapshots

MOST_OUTCOMES = 6

_PREDICTED = results.c.tried & (results.c.kind == "predict")


@dataclass(frozen=True)
class Predictions:
    """Each student's first prediction. Their variants differ, so one template has several outcomes."""

    rate: Rate
    choices: dict[str, dict[str, int]]  # for each outcome, how many predicted each option; all are Markdown
    numbers: list[tuple[float, float]]  # outcome and prediction, where a number was asked for
    misses: dict[str, int]  # for a drawing, how many got each of its features wrong


def templates(campus: Campus, actor: Person, selection: Selection) -> list[str]:
    """Those with a prediction made, the most recently answered first."""
    query = sa.select(results.c.template).group_by(results.c.template).order_by(sa.func.max(results.c.at).desc())
    with reading(campus, actor, selection) as scope:
        return list(scope.connection.scalars(query.where(scope.counted, _PREDICTED)))


def of_template(campus: Campus, actor: Person, selection: Selection, template: str) -> Predictions:
    """A later prediction is left out, since the student had by then seen the reveal."""
    with reading(campus, actor, selection) as scope:
        firsts = sa.select(sa.func.min(results.c.task_id)).group_by(results.c.person_id).correlate(None)
        firsts = firsts.where(scope.counted, _PREDICTED, results.c.template == template)
        rows = scope.connection.execute(
            sa.select(results.c.first_right, MARKED_TEXT, grades.c.status, *variants.COLUMNS)
            .select_from(results.join(responses, responses.c.task_id == results.c.task_id))
            .join(grades, grades.c.response_id == responses.c.id)
            .join(tables.variants, tables.variants.c.id == grades.c.variant_id)
            .join(snapshots)
            .where(results.c.task_id.in_(firsts), responses.c.part == 0, NOT_REPLACED)
            .where(NEWEST_GRADE)
        ).all()
    chosen: dict[str, Counter[str]] = defaultdict(Counter)
    numbers = []
    misses: Counter[str] = Counter()
    for row in rows:
        answer = variants.from_row(row).item.parts[0].answer
        misses.update(answer.faults(row.text))
        if (ticks := answer.ticks) and not ticks.several and (picked := answer.picked(row.text)):
            chosen[answer.shown_key].update({option: option in picked for option in answer.options})
        elif len(answer.targets) == 1 and row.status != Status.INVALID:
            with suppress(Unreadable, OverflowError):
                numbers.append((float(answer.targets[0].value), float(answer.values(row.text)[0])))
    # Options that quote a variant's own numbers cannot be pooled.
    options = sorted({option for counts in chosen.values() for option in counts})
    choices = {
        outcome: {option: int(chosen[outcome][option]) for option in options}
        for outcome in options
        if outcome in chosen and len(options) <= MOST_OUTCOMES
    }
    return Predictions(
        Rate.of(sum(row.first_right for row in rows), len(rows)), choices, sorted(numbers), dict(misses.most_common())
    )
