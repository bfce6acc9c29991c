"""How hard have these templates been, for someone who is choosing a quiz's questions?"""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.reports.insights.rates import Rate
from quizkit.course.reports.insights.scope import ALONE, Selection, how_many, reading
from quizkit.store.tables import results


def of_templates(campus: Campus, actor: Person, class_id: int, ids: Collection[str]) -> dict[str, Rate]:
    """Right first tries with no hint, for those that have any.

    A new class has no answers, so the instructor's other classes count too, unless they are simulated.
    """
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
    query = sa.select(*results.c["template", "person_id"], sa.func.count(), how_many(results.c.first_right))
    query = query.where(ALONE, results.c.template.in_(ids)).group_by(*results.c["person_id", "template"])
    totals: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
    for each in classes.taught(campus, actor):
        if each.id == class_id or (each.role is Role.INSTRUCTOR and not each.simulated):
            with reading(campus, actor, Selection(each.id)) as scope:
                for row in scope.connection.execute(query.where(scope.counted)):
                    template, person, count, right = tuple(row)
                    # The practice of a student in two of these classes belongs to both, and must count once.
                    totals[template][person] = max((count, right), totals[template].get(person, (0, 0)))
    return {
        template: Rate.across([right for _, right in theirs.values()], [count for count, _ in theirs.values()])
        for template, theirs in totals.items()
    }
