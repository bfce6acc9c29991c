"""Did a mistake become rarer after it was retaught?"""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

import numpy as np
import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import statistics
from quizkit.course.reports.insights.rates import FEW, Rate
from quizkit.course.reports.insights.scope import ALONE, NEWEST_GRADE, Selection, how_many, reading
from quizkit.store.tables import grades, responses, results


class Conclusion(Enum):
    NOTHING_SINCE = auto()
    NOTHING_BEFORE = auto()
    TOO_FEW = auto()
    UNCLEAR = auto()
    RARER = auto()
    COMMONER = auto()


@dataclass(frozen=True)
class Side:
    """The time before the reteaching, or the time since. `rate.right` counts the answers that made the mistake."""

    rate: Rate
    students: int


@dataclass(frozen=True)
class BeforeAndSince:
    before: Side | None
    since: Side | None
    same_students: bool

    @property
    def interval(self) -> tuple[float, float] | None:
        """For the share since, less the share before. There is none without enough students on both sides."""
        before, since = self.before, self.since
        if before is None or since is None or min(before.students, since.students) < FEW:
            return None
        return statistics.difference(since.rate.share, since.rate.interval, before.rate.share, before.rate.interval)

    @property
    def finding(self) -> Conclusion:
        if self.since is None:
            return Conclusion.NOTHING_SINCE
        if self.before is None:
            return Conclusion.NOTHING_BEFORE
        if self.interval is None:
            return Conclusion.TOO_FEW
        low, high = self.interval
        return Conclusion.RARER if high < 0 else Conclusion.COMMONER if low > 0 else Conclusion.UNCLEAR


def around(
    campus: Campus, actor: Person, selection: Selection, template: str, mistake: str | None, moment: datetime
) -> BeforeAndSince:
    """Unaided first tries at a template, at any date and in any quiz. With no `mistake`, any wrong one counts.

    Those who come back to a question are often the keenest. So where enough students have answered on both sides,
    only they are compared.
    """
    made = ~results.c.first_right if mistake is None else _on_first_try(mistake)
    sides = (results.c.at < moment, results.c.at >= moment)
    query = sa.select(*(how_many(each) for side in sides for each in (side & made, side))).group_by(results.c.person_id)
    with reading(campus, actor, Selection(selection.class_id, section=selection.section)) as scope:
        rows = scope.connection.execute(query.where(scope.counted, ALONE, results.c.template == template)).all()
    totals = np.array([tuple(row) for row in rows], dtype=float).reshape(-1, 4)
    made_before, before, made_since, since = totals.T  # each has an entry for each student
    both = (before > 0) & (since > 0)
    if both.sum() >= FEW or both.all():
        return BeforeAndSince(_side(made_before[both], before[both]), _side(made_since[both], since[both]), True)
    return BeforeAndSince(_side(made_before, before), _side(made_since, since), False)


def _on_first_try(mistake: str) -> sa.ColumnElement[bool]:
    """Practice gives two tries and homework one, so counting second tries would make any homework look like a cure."""
    first = sa.exists().where(
        responses.c.task_id == results.c.task_id,
        responses.c.attempt == 1,
        grades.c.response_id == responses.c.id,
        grades.c.mistake == mistake,
        NEWEST_GRADE,
    )
    return (results.c.mistake == mistake) & ((results.c.tries == 1) | first)


def _side(made: np.ndarray, counts: np.ndarray) -> Side | None:
    return Side(Rate.across(made, counts), int(np.count_nonzero(counts))) if counts.any() else None
