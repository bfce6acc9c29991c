"""How well does each student know each topic? It uses the same posterior as the student's own Progress page."""

import math
from collections import defaultdict
from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights.scope import Selection, reading
from quizkit.course.study.mastery import EVIDENCE, Mastery
from quizkit.store.tables import results

PAGE = 50


@dataclass(frozen=True)
class Row:
    person_id: int
    name: str
    mastery: dict[str, Mastery]


@dataclass(frozen=True)
class MasteryMap:
    """One page of the class's `students`, with the topics that they have met in course order."""

    rows: list[Row]
    topics: list[str]
    students: int


def of_class(campus: Campus, actor: Person, selection: Selection, page: int = 0) -> MasteryMap:
    """The lowest mean score comes first, and students with nothing to show come last."""
    scores: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with reading(campus, actor, selection) as scope:
        names, counted = scope.names(), scope.counted & EVIDENCE
        mean = (sa.func.sum(results.c.first_score) + 1) / (sa.func.count() + 2)
        query = sa.select(results.c.person_id, mean).where(counted).group_by(results.c.person_id)
        means = dict(scope.connection.execute(query).all())
        shown = sorted(names, key=lambda person_id: means.get(person_id, math.inf))[page * PAGE : (page + 1) * PAGE]
        tries = sa.select(*results.c["person_id", "topic", "first_score"]).where(
            counted, results.c.person_id.in_(shown)
        )
        for person_id, topic, score in scope.connection.execute(tries.order_by(results.c.at, results.c.task_id)):
            scores[person_id][topic].append(score)
    rows = [Row(id, names[id], {topic: Mastery.of(each) for topic, each in scores[id].items()}) for id in shown]
    met = {topic for row in rows for topic in row.mastery}
    in_order = dict.fromkeys([*campus.catalogue.topics, *sorted(met)])
    return MasteryMap(rows, [topic for topic in in_order if topic in met], len(names))
