"""Totals for each student on each template: the one pass over the results that several questions share."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from quizkit.course.reports.insights.scope import ALONE, Scope, how_many
from quizkit.store.tables import results

LONGEST_SECONDS = 3600  # anything longer is a tab left open

_UNTRIED = (0, 0, 0, np.nan, 0)  # tried, alone, right, seconds and latest


@dataclass(frozen=True)
class Grid:
    """Each array has a row for each student and a column for each template."""

    names: dict[int, str]
    templates: list[str]
    topics: list[str]
    checks: NDArray[np.bool_]  # which templates are not predictions
    tried: NDArray[np.float64]
    alone: NDArray[np.float64]
    right: NDArray[np.float64]  # of those tried alone
    seconds: NDArray[np.float64]  # the mean, or NaN
    latest: NDArray[np.float64]  # as a timestamp, or 0

    @classmethod
    def of(cls, scope: Scope) -> Self:
        query = sa.select(
            results.c.person_id,
            results.c.template,
            sa.func.max(results.c.topic),
            sa.func.max(results.c.kind),
            how_many(results.c.tried),
            how_many(ALONE),
            how_many(ALONE & results.c.first_right),
            sa.func.avg(results.c.seconds).filter(results.c.seconds <= LONGEST_SECONDS),
            sa.extract("epoch", sa.func.max(results.c.at)),
        )
        names = scope.names()
        position = {person_id: at for at, person_id in enumerate(names)}
        columns: dict[str, NDArray[np.float64]] = {}
        topics: dict[str, str] = {}
        kinds: dict[str, str] = {}
        for row in scope.connection.execute(query.where(scope.counted).group_by(*results.c["person_id", "template"])):
            person_id, template, topic, kind, *totals = row[:]
            if template not in columns:
                columns[template] = np.tile(_UNTRIED, (len(names), 1))
                topics[template], kinds[template] = topic, kind
            columns[template][position[person_id]] = totals
        templates = sorted(columns)
        arrays = np.reshape([columns[id] for id in templates], (len(templates), len(names), len(_UNTRIED))).T
        checks = np.array([kinds[id] == "check" for id in templates], dtype=bool)
        return cls(names, templates, [topics[id] for id in templates], checks, *arrays)
