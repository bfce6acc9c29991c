"""Quiz scores, as exact fractions. Every page and every export takes them from here."""

import functools
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import sqlalchemy as sa

from quizkit.course.quizzes import terms
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.store.tables import results, sittings, tasks


@dataclass(frozen=True)
class Score:
    """`earned` allows for lateness. It is `late` if the attempt began late or, in homework, if late answers raised it.

    `percent` is what an attempt that began late is worth. `began_late` stays true even if an extension then covers it.
    """

    sitting_id: int
    person_id: int
    quiz_id: int
    earned: Fraction
    possible: Fraction
    late: bool = False
    percent: int | None = None
    began_late: bool = False

    @property
    def share(self) -> Fraction:
        """Of the points that were possible."""
        return self.earned / self.possible if self.possible else Fraction(0)


class Earning(NamedTuple):
    """What one answer earns. Only homework's have a `question`, and a `percent` if they were late."""

    task_id: int
    sitting_id: int
    question: int | None
    credit: Fraction
    earned: Fraction
    percent: int | None


@dataclass(frozen=True)
class Supposing:
    """What a correction would change: tasks' credits and points by task id, and attempts' free and possible points."""

    credits: Mapping[int, Fraction]
    points: Mapping[int, Fraction]
    totals: Mapping[int, tuple[Fraction, Fraction]]


AS_STORED = Supposing({}, {}, {})
SCORED = sittings.c.handed_in_at.is_not(None) | (
    sittings.c.homework & sa.exists().where(results.c.sitting_id == sittings.c.id).correlate(sittings)
)  # the attempts that have a score: homework has one from its first answer


class _LatePercents:
    """What late work is worth on today's terms. Terms are read only for the people who have late work among `rows`."""

    def __init__(self, connection: sa.Connection, rows: Iterable[Any]) -> None:
        people = defaultdict(set)
        for row in rows:
            if row.late_percent is not None:
                people[row.quiz_id].add(row.person_id)
        self._terms = {quiz_id: terms.of_quiz(connection, quiz_id, each) for quiz_id, each in people.items()}

    def of(self, row: Any, done_at: datetime) -> int | None:
        if row.late_percent is None:
            return None
        return self._terms[row.quiz_id][row.person_id].worth(row.late_percent, done_at)


def of_sittings(
    connection: sa.Connection, which: sa.ColumnElement[bool], supposing: Supposing = AS_STORED
) -> list[Score]:
    """The scores of those attempts among `which` that have one, oldest first."""
    columns = ("id", "person_id", "quiz_id", "free_points", "possible", "homework", "late_percent", "started_at")
    rows = connection.execute(sa.select(*sittings.c[columns]).where(which, SCORED).order_by(sittings.c.id)).all()
    if supposing is AS_STORED:  # only homework then needs its answers one by one
        sums = _sums(connection, which & ~sittings.c.homework)
        any_homework = any(row.homework for row in rows)
        answers = _earnings(connection, which & sittings.c.homework, supposing) if any_homework else {}
    else:
        sums, answers = {}, _earnings(connection, which, supposing)
    percents, found = _LatePercents(connection, rows), []
    for row in rows:
        free, possible = supposing.totals.get(row.id, (row.free_points, row.possible))
        percent, theirs = percents.of(row, row.started_at), answers.get(row.id, [])
        late = percent is not None
        if row.homework:
            bests = _bests(theirs)
            earned = sum((each.earned for each in bests), free * _late_factor(percent))
            late |= any(each.percent is not None and each.earned > 0 for each in bests)
        else:
            earned = sum((each.earned for each in theirs), free + sums.get(row.id, 0)) * _late_factor(percent)
        began_late = row.late_percent is not None
        found.append(Score(row.id, row.person_id, row.quiz_id, earned, possible, late, percent, began_late))
    return found


def earnings(connection: sa.Connection, sitting_ids: Collection[int]) -> dict[int, Earning]:
    """Each answer in these attempts at homework, by task id."""
    found = _earnings(connection, sittings.c.id.in_(sitting_ids) & sittings.c.homework, AS_STORED)
    return {each.task_id: each for theirs in found.values() for each in theirs}


def can_rise(answers: Iterable[Earning], percent: int | None) -> bool:
    """Whether a right answer that is worth `percent`, or is on time, would beat all of these."""
    return all(each.credit * _late_factor(each.percent) < _late_factor(percent) for each in answers)


def best(answers: Iterable[Earning]) -> Earning | None:
    """The answer that counts, of those to one question. Of equally good ones, the first is the best."""
    return max(answers, key=lambda each: each.earned, default=None)


def attempts_at(
    connection: sa.Connection, quiz_ids: Collection[int], supposing: Supposing = AS_STORED
) -> dict[tuple[int, int], list[Score]]:
    """The attempts that have a score, previews aside, for each person and quiz id."""
    attempts = defaultdict(list)
    for score in of_sittings(connection, sittings.c.quiz_id.in_(quiz_ids) & ~sittings.c.preview, supposing):
        attempts[score.person_id, score.quiz_id].append(score)
    return attempts


def counting(plan: QuizPlan, attempts: Sequence[Score]) -> Score | None:
    """The attempt that counts. Of equally good ones, the first is the best. A late one counts only if it is better."""
    if plan.keep == "last":
        on_time = [each for each in attempts if not each.began_late]
        attempts = on_time[-1:] + [each for each in attempts if each.began_late]
    return max(attempts, key=lambda each: each.share, default=None)


def scaled(plan: QuizPlan, score: Score) -> Fraction:
    """An attempt's score, out of the quiz's points as they now stand."""
    return score.share * plan.possible


def kept(plan: QuizPlan, attempts: Sequence[Score]) -> Fraction | None:
    """The score that counts. None is a blank, which is not a zero."""
    score = counting(plan, attempts)
    return None if score is None else scaled(plan, score)


def table(connection: sa.Connection, quizzes: Sequence[Quiz]) -> dict[tuple[int, int], Fraction]:
    """The score that counts for each person and quiz id, where there is one. Call `sittings.settle` first."""
    plans = {quiz.id: quiz.plan for quiz in quizzes}
    return {key: kept(plans[key[1]], each) or Fraction(0) for key, each in attempts_at(connection, plans).items()}


def shown(points: Fraction) -> str:
    """Points to at most two decimal places, a half rounding up."""
    return f"{Decimal(int(abs(points) * 100 + Fraction(1, 2)) * (-1 if points < 0 else 1)).scaleb(-2).normalize():f}"


def points(count: Fraction) -> str:
    return f"{shown(count)} point{'' if count == 1 else 's'}"


def _sums(connection: sa.Connection, which: sa.ColumnElement[bool]) -> dict[int, Fraction]:
    """The points of each attempt's answers. SQL counts the equal ones, so that only a few fractions are added."""
    alike = (sittings.c.id, tasks.c.points, results.c.credit)
    query = sa.select(*alike, sa.func.count()).select_from(sittings.join(tasks).join(results))
    sums: dict[int, Fraction] = defaultdict(Fraction)
    for sitting_id, points, credit, count in connection.execute(query.where(which).group_by(*alike)):
        sums[sitting_id] += points * credit * count
    return sums


def _earnings(
    connection: sa.Connection, which: sa.ColumnElement[bool], supposing: Supposing
) -> dict[int, list[Earning]]:
    """By attempt, oldest first. The fractions are fetched as text, so that each of the few values is parsed once."""
    query = sa.select(
        *tasks.c["id", "sitting_id", "question", "late_percent"], *results.c["quiz_id", "person_id", "at"]
    )
    query = query.add_columns(*(sa.type_coerce(each, sa.Text) for each in (tasks.c.points, results.c.credit)))
    query = query.select_from(sittings.join(tasks).join(results)).where(which)
    rows = connection.execute(query.order_by(tasks.c.id)).all()
    percents, found = _LatePercents(connection, rows), defaultdict(list)
    for row in rows:
        task_id, sitting_id, question, *_, at, points, credit = row
        percent = percents.of(row, at)
        points, credit = supposing.points.get(task_id, points), supposing.credits.get(task_id, credit)
        found[sitting_id].append(Earning(task_id, sitting_id, question, *_parsed(points, credit, percent), percent))
    return found


@functools.lru_cache(maxsize=1024)
def _parsed(points: str | Fraction, credit: str | Fraction, percent: int | None) -> tuple[Fraction, Fraction]:
    """The credit, and the points that it earns."""
    return Fraction(credit), Fraction(points) * Fraction(credit) * _late_factor(percent)


def _bests(answers: Iterable[Earning]) -> list[Earning]:
    by_question = defaultdict(list)
    for each in answers:
        by_question[each.question].append(each)
    return list(filter(None, map(best, by_question.values())))


def _late_factor(percent: int | None) -> Fraction:
    return Fraction(1) if percent is None else Fraction(percent, 100)
