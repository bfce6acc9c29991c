"""Giving earlier attempts a quiz's points as they now stand, so that the same work gets the same score.

No grade changes, since a grade is a share of its question's points. To undo it, set the points back and apply them.
"""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Any

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import OPERATOR, Person, Role, require
from quizkit.course.answering.sittings import settle
from quizkit.course.campus import Campus
from quizkit.course.corrections import by_hand
from quizkit.course.corrections.effects import Effects, ScoreChange, Whose
from quizkit.course.corrections.proposals import MAX_REASON, Preview
from quizkit.course.corrections.staging import Outdated
from quizkit.course.people import members
from quizkit.course.quizzes import scores
from quizkit.course.quizzes.questions import Question
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.work.grade_history import Kind
from quizkit.phrases import counted
from quizkit.store.tables import all_corrections, results, sittings, tasks, variants

Row = sa.Row[*tuple[Any, ...]]

_TASKS = (
    sa.select(*tasks.c["id", "sitting_id", "points"], *variants.c["template", "topic", "kind"], sittings.c.free_points)
    .select_from(sittings.join(tasks).join(variants))
    .where(sittings.c.quiz_id == sa.bindparam("quiz"), ~sittings.c.preview)
    .order_by(tasks.c.id)
)
_CREDITS = sa.select(results.c.task_id, results.c.credit).where(
    results.c.sitting_id.in_(sa.select(sittings.c.id).where(sittings.c.quiz_id == sa.bindparam("quiz")))
)


@dataclass(frozen=True)
class _Change:
    """One attempt with its new points. `unmatched` of its questions are no longer in the quiz."""

    sitting_id: int
    points: dict[int, Fraction]  # by task id
    free_points: Fraction
    earned: Fraction
    unmatched: int

    @property
    def possible(self) -> Fraction:
        return sum(self.points.values(), self.free_points)


def preview(campus: Campus, actor: Person, class_id: int, wanted: int) -> Preview:
    """`wanted` is the quiz's id."""
    settle(campus)
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        quiz = by_hand.quiz_of(connection, class_id, wanted)
        return _shown(connection, quiz, _changes(connection, quiz))


def apply(campus: Campus, actor: Person, class_id: int, wanted: int, reason: str, seen: str | None) -> Preview:
    reason = limits.short_text(reason, "a reason", MAX_REASON)
    settle(campus)
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        quiz = by_hand.quiz_of(connection, class_id, wanted)
        changes = _changes(connection, quiz)
        shown = _shown(connection, quiz, changes)
        if seen not in (None, shown.fingerprint):
            raise Outdated
        if changes:
            _write(connection, changes)
            entry = {"kind": Kind.POINTS, "subject": f"{quiz.plan.id} ({counted(len(changes), 'attempt')})"}
            entry |= {"reason": reason, "by_name": actor.name}
            by_id = None if actor is OPERATOR else actor.id
            new = sa.insert(all_corrections).values(class_id=class_id, quiz_id=quiz.id, by_id=by_id, at=campus.now())
            connection.execute(new, entry)
    return shown


def _changes(connection: sa.Connection, quiz: Quiz) -> list[_Change]:
    attempts: dict[int, list[Row]] = defaultdict(list)
    for row in connection.execute(_TASKS, {"quiz": quiz.id}):
        attempts[row.sitting_id].append(row)
    credits = {row.task_id: row.credit for row in connection.execute(_CREDITS, {"quiz": quiz.id})}
    changes = []
    for sitting_id, rows in attempts.items():
        matched = _matched(quiz.plan, rows)
        points = {row.id: matched.get(row.id, row.points) for row in rows}
        free = rows[0].free_points
        if free and len(matched) == len(rows):  # the rest are the questions that could not be set
            free = quiz.plan.possible - sum(points.values())
        if free != rows[0].free_points or any(points[row.id] != row.points for row in rows):
            earned = sum((points[row.id] * credits.get(row.id, 0) for row in rows), free)
            changes.append(_Change(sitting_id, points, free, earned, len(rows) - len(matched)))
    return changes


def _matched(plan: QuizPlan, rows: Sequence[Row]) -> dict[int, Fraction]:
    """Today's points for each of an attempt's tasks that the quiz still asks, by task id."""
    places = [question for question in plan.questions for _ in range(question.count)]
    if len(places) == len(rows) and all(map(_fits, places, rows)):
        return {row.id: Fraction(place.points) for place, row in zip(places, rows, strict=True)}
    # Questions have come, gone or moved. The surest pairs go first: a named template, and points that already agree.
    matched: dict[int, Fraction] = {}
    for named, agreeing, row in product((True, False), (True, False), rows):
        likely = (
            place
            for place in places
            if _fits(place, row) and (place.named or not named) and (place.points == row.points or not agreeing)
        )
        if row.id not in matched and (place := next(likely, None)):
            places.remove(place)
            matched[row.id] = Fraction(place.points)
    return matched


def _fits(question: Question, task: Row) -> bool:
    return bool(
        task.template in question.named or (question.topic == task.topic and question.kind in (None, task.kind))
    )


def _shown(connection: sa.Connection, quiz: Quiz, changes: Sequence[_Change]) -> Preview:
    plan, changed = quiz.plan, {change.sitting_id: change for change in changes}
    attempts, moved = scores.attempts_at(connection, [quiz.id]), []
    for member in members.in_class(connection, quiz.class_id):
        before = attempts.get((member.person_id, quiz.id), [])
        after = [
            replace(each, earned=new.earned, possible=new.possible) if (new := changed.get(each.sitting_id)) else each
            for each in before
        ]
        was, now = (scores.kept(plan, each) or Fraction(0) for each in (before, after))
        if was != now:
            moved.append(ScoreChange(Whose(member.details.name, member.login, plan.id), was, now, plan.possible))
    notes = [f"Attempts that take the present points, any under way included: {len(changes):,}."] if changes else []
    if unmatched := sum(change.unmatched for change in changes):
        notes.append(f"Questions that are no longer in the quiz, and keep their points: {unmatched:,}.")
    points = [(change.points, change.free_points) for change in changes]
    fingerprint = hashlib.sha256(repr(points).encode()).hexdigest()
    return Preview(Effects(tuple(moved), (), ()), tuple(notes), not changes, fingerprint)


def _write(connection: sa.Connection, changes: Sequence[_Change]) -> None:
    connection.execute(
        sa.update(tasks).where(tasks.c.id == sa.bindparam("task")),
        [{"task": task_id, "points": points} for change in changes for task_id, points in change.points.items()],
    )
    connection.execute(
        sa.update(sittings).where(sittings.c.id == sa.bindparam("sitting")),
        [{"sitting": each.sitting_id, "free_points": each.free_points, "possible": each.possible} for each in changes],
    )
