"""A student's own record. A quiz whose feedback is not yet released leaves no trace in any figure here."""

import functools
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes import release
from quizkit.course.study import origins
from quizkit.course.study.confidence import Calibration
from quizkit.course.study.mastery import EVIDENCE, Mastery
from quizkit.course.study.origins import Origin
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import LIVE
from quizkit.store.tables import results, sittings, tasks, variants

RECURRING_AFTER = 2
PAGE = 25


@dataclass(frozen=True)
class Result:
    """The first try at one task. It is `evidence` if it counts towards mastery."""

    task_id: int
    template: str
    topic: str
    at: datetime
    score: float
    right: bool
    evidence: bool
    mistake: str | None = None
    confidence: int | None = None


@dataclass(frozen=True)
class Habit:
    """A mistake made more than once, with the task in which it was last made."""

    mistake: str
    count: int
    task_id: int
    topic: str
    template: str
    at: datetime


@dataclass(frozen=True)
class Record:
    results: Sequence[Result]  # oldest first
    zone: tzinfo = UTC  # in which the student's days are counted

    @functools.cached_property
    def mastery(self) -> dict[str, Mastery]:
        scores = defaultdict(list)
        for result in self.results:
            if result.evidence:
                scores[result.topic].append(result.score)
        return {topic: Mastery.of(each) for topic, each in scores.items()}

    @functools.cached_property
    def habits(self) -> list[Habit]:
        """Commonest first."""
        counts = Counter(result.mistake for result in self.results if result.mistake)
        last = {result.mistake: result for result in self.results}
        return [
            Habit(name, count, last[name].task_id, last[name].topic, last[name].template, last[name].at)
            for name, count in counts.most_common()
            if count >= RECURRING_AFTER
        ]

    @property
    def calibration(self) -> Calibration | None:
        return Calibration.of(Counter((each.confidence, each.right) for each in self.results if each.confidence))


@dataclass(frozen=True)
class PastTask:
    """A line of history. `credit` is None if the task was not answered, or if its feedback is `held`."""

    task_id: int
    template: str
    topic: str
    at: datetime
    origin: Origin | None
    finished: bool
    held: bool
    credit: Fraction | None
    tries: int
    homework: bool
    live: bool


def record(campus: Campus, actor: Person) -> Record:
    columns = (
        *results.c["task_id", "template", "topic", "at", "first_score", "first_right"],
        EVIDENCE,
        *results.c["mistake", "confidence"],
    )
    query = sa.select(*columns).where(results.c.person_id == actor.id, results.c.tried)
    newest = max(classes.mine(campus, actor), key=lambda each: each.id, default=None)
    with campus.db.read() as connection:
        held = release.awaiting_feedback(connection, actor.id, campus.now())
        query = query.where(sa.func.coalesce(results.c.sitting_id, 0).not_in(held))
        found = [Result(*row) for row in connection.execute(query.order_by(results.c.at, results.c.task_id))]
    return Record(found, newest.zone if newest else UTC)


def mistake_feedback(card: Card) -> str:
    """The author's Markdown on the card's first mistake, which is the one that its `Result` and any `Habit` name."""
    return next((grade.feedback for tried in card.tries for grade in tried.grades if grade.feedback), "")


def history(campus: Campus, actor: Person, page: int = 0) -> tuple[list[PastTask], bool]:
    """One page of what was answered or given up, newest first, and whether there are older pages."""
    query = (
        sa.select(tasks, variants.c.template, variants.c.topic, *results.c["credit", "tries", "at"])
        .select_from(tasks.join(variants).outerjoin(sittings).outerjoin(results))
        .where(tasks.c.person_id == actor.id, tasks.c.finished_at.is_not(None) | results.c.task_id.is_not(None))
        .where(sittings.c.quiz_id.is_not(None) | variants.c.template.not_in(campus.catalogue.secret_ids))
        .order_by(sa.func.coalesce(tasks.c.finished_at, results.c.at).desc(), tasks.c.id.desc())
    )
    with campus.db.read() as connection:
        held = release.awaiting_feedback(connection, actor.id, campus.now())
        rows = connection.execute(query.offset(page * PAGE).limit(PAGE + 1)).all()
    by_attempt = origins.of_attempts(campus, actor)
    entries = [
        PastTask(
            task_id=row.id,
            template=row.template,
            topic=row.topic,
            at=row.finished_at or row.at,
            origin=by_attempt.get(row.sitting_id),
            finished=row.finished_at is not None,
            held=row.sitting_id in held,
            credit=None if row.sitting_id in held else row.credit,
            tries=row.tries or 0,
            homework=row.question is not None,
            live=row.reason == LIVE,
        )
        for row in rows[:PAGE]
    ]
    return entries, len(rows) > PAGE
