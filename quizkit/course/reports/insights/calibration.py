"""When the class says that it is 80% sure, is it right 80% of the time?"""

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights.scope import Selection, reading
from quizkit.course.study.confidence import Calibration
from quizkit.store.tables import results


def of_class(campus: Campus, actor: Person, selection: Selection) -> Calibration | None:
    pair = (results.c.confidence, results.c.first_right)
    query = sa.select(*pair, sa.func.count()).where(results.c.tried, results.c.confidence.is_not(None)).group_by(*pair)
    with reading(campus, actor, selection) as scope:
        rows = scope.connection.execute(query.where(scope.counted))
        return Calibration.of({(percent, right): count for percent, right, count in rows})
