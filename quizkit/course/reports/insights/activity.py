"""When does the class work?"""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights.scope import Selection, reading
from quizkit.store.tables import results

_SLOT_SECONDS = 900  # every zone's days begin on a quarter hour, so SQL need know nothing of zones


@dataclass(frozen=True)
class Day:
    day: date
    practice: int
    quizzes: int


def by_day(campus: Campus, actor: Person, selection: Selection) -> list[Day]:
    """Exercises answered on each of the class's days that has any, oldest first."""
    slot = (sa.extract("epoch", results.c.at) // _SLOT_SECONDS).label("slot")
    query = sa.select(slot, sa.func.count(), sa.func.count(results.c.quiz_id)).group_by("slot")
    everything: Counter[date] = Counter()
    in_quizzes: Counter[date] = Counter()
    with reading(campus, actor, selection) as scope:
        for number, count, quizzed in scope.connection.execute(query.where(scope.counted, results.c.tried)):
            day = datetime.fromtimestamp(int(number) * _SLOT_SECONDS, scope.zone).date()
            everything[day] += count
            in_quizzes[day] += quizzed
    return [Day(day, everything[day] - in_quizzes[day], in_quizzes[day]) for day in sorted(everything)]
