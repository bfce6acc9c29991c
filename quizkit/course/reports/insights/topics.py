"""Which ideas are weakest?"""

from dataclasses import dataclass

import numpy as np

from quizkit.course.reports.insights.grid import Grid
from quizkit.course.reports.insights.rates import Rate


@dataclass(frozen=True)
class TopicRate:
    topic: str
    rate: Rate
    students: int


def weakest_first(grid: Grid) -> list[TopicRate]:
    """Success on unaided checks. Topics with few answers come last, whatever their rate."""
    found = []
    for topic in sorted(set(grid.topics)):
        columns = grid.checks & (np.array(grid.topics) == topic)
        counts, rights = grid.alone[:, columns].sum(axis=1), grid.right[:, columns].sum(axis=1)
        if counts.any():
            found.append(TopicRate(topic, Rate.across(rights, counts), int(np.count_nonzero(counts))))
    return sorted(found, key=lambda each: (each.rate.few, each.rate.share))
