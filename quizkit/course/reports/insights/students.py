"""Who needs help?"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import numpy as np

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import statistics
from quizkit.course.reports.insights.grid import Grid
from quizkit.course.reports.insights.rates import FALSE_ALARM, Rate
from quizkit.course.reports.insights.scope import Selection, reading
from quizkit.course.study.mastery import WEAK_BELOW

BEHIND_BY = 0.15
QUIET_AFTER = timedelta(days=10)

_PRIOR_ANSWERS = 5  # imagined answers at the classmates' rate, so that one unlucky answer does not head the list


@dataclass(frozen=True)
class StudentStanding:
    """`expected` is what classmates score on the same mix of templates, if any of them has tried those."""

    person_id: int
    name: str
    rate: Rate
    expected: float | None
    needs_help: bool


@dataclass(frozen=True)
class Absence:
    person_id: int
    name: str
    last_seen: datetime | None


def of_class(campus: Campus, actor: Person, selection: Selection) -> tuple[list[StudentStanding], list[Absence]]:
    with reading(campus, actor, selection) as scope:
        grid = Grid.of(scope)
    return standings(grid), absences(grid)


def standings(grid: Grid) -> list[StudentStanding]:
    """Everyone with an unaided check: those who need help first, and then by how far they are behind."""
    counts, rights = grid.alone[:, grid.checks], grid.right[:, grid.checks]
    all_counts, all_rights = counts.sum(axis=0), rights.sum(axis=0)
    found, p_values = [], []
    for (person_id, name), count, right in zip(grid.names.items(), counts, rights, strict=True):
        if count.any():
            rate = Rate.of(right.sum(), count.sum())
            expected, behind = _against_classmates(np.array([right, count, all_rights - right, all_counts - count]))
            found.append((person_id, name, rate, expected))
            p_values += [behind, statistics.at_most(rate.right, rate.count, WEAK_BELOW)]
    adjusted = statistics.holm(p_values)  # two for each student: behind their classmates, and weak outright
    everyone = [
        StudentStanding(*each, min(adjusted[2 * at : 2 * at + 2]) < FALSE_ALARM) for at, each in enumerate(found)
    ]
    return sorted(everyone, key=lambda each: (not each.needs_help, _ahead_by(each)))


def absences(grid: Grid) -> list[Absence]:
    """Students with no answer at all, and then those silent for `QUIET_AFTER` before the class's latest answer."""
    latest = np.where(grid.tried > 0, grid.latest, 0).max(axis=1, initial=0)
    cutoff = latest.max(initial=0) - QUIET_AFTER.total_seconds()
    return [
        Absence(person_id, name, datetime.fromtimestamp(seen, UTC) if seen else None)
        for seen, (person_id, name) in sorted(zip(latest, grid.names.items(), strict=True), key=lambda pair: pair[0])
        if not seen or seen < cutoff
    ]


def _against_classmates(totals: np.ndarray) -> tuple[float | None, float]:
    """The classmates' rate on one student's mix of templates, and the p-value of the student's being behind it."""
    right, count, others_right, others = totals[:, (totals[1] > 0) & (totals[3] > 0)]
    if not count.size:
        return None, 1
    mix = count / count.sum()
    expected = float(mix @ (others_right / others))
    if right.sum() / count.sum() > expected - BEHIND_BY:
        return expected, 1
    worth = round(1 / (mix**2 / others).sum())  # the classmates' rate is an estimate too
    return expected, statistics.fisher(int(right.sum()), int(count.sum()), round(expected * worth), worth)


def _ahead_by(standing: StudentStanding) -> float:
    rate, expected = standing.rate, WEAK_BELOW if standing.expected is None else standing.expected
    return (rate.right - expected * rate.count) / (rate.count + _PRIOR_ANSWERS)
