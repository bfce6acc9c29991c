"""Giving earlier attempts a quiz's points as they now stand, so that the same work gets the same score.

No grade changes, since a grade is a share of its question's points. To undo it, set the points back and apply them.
"""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import Person, Role, require
from quizkit.course.answering.sittings import settle
from quizkit.course.campus import Campus
from quizkit.course.corrections import proposals
from quizkit.course.corrections.effects import Effects, ScoreChange, Whose, kept_scores
from quizkit.course.corrections.proposals import MAX_REASON, Preview
from quizkit.course.corrections.staging import Outdated
from quizkit.course.people import members
from quizkit.course.quizzes.questions import Question
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.quizzes.scores import Supposing
from quizkit.course.work.grade_history import Kind
from quizkit.phrases import counted
from quizkit.store.tables import all_corrections, sittings, tasks, variants

_TaskRow = sa.Row[*tuple[Any, ...]]

_TASKS = (
    sa.select(*tasks.c["id", "sitting_id", "points", "question"], *variants.c["template", "topic", "kind"])
    .add_columns(sittings.c.free_points)
    .select_from(sittings.join(tasks).join(variants))
    .where(sittings.c.quiz_id == sa.bindparam("quiz"), ~sittings.c.preview)
    .order_by(tasks.c.id)
)


@dataclass(frozen=True)
class _NewPoints:
    """One attempt with its new points. `unmatched` of its questions are no longer in the quiz."""

    sitting_id: int
    points: dict[int, Fraction]  # by task id
    free_points: Fraction
    possible: Fraction
    unmatched: int


def preview(campus: Campus, actor: Person, class_id: int, wanted: int) -> Preview:
    """`wanted` is the quiz's id."""
    settle(campus)
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        quiz = proposals.quiz_of(connection, class_id, wanted)
        return _preview_of(connection, quiz, _changes(connection, quiz))


def apply(campus: Campus, actor: Person, class_id: int, wanted: int, reason: str, seen: str | None) -> Preview:
    reason = limits.short_text(reason, "a reason", MAX_REASON)
    settle(campus)
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        quiz = proposals.quiz_of(connection, class_id, wanted)
        changes = _changes(connection, quiz)
        shown = _preview_of(connection, quiz, changes)
        if seen not in (None, shown.fingerprint):
            raise Outdated
        if changes:
            _write(connection, changes)
            subject = f"{quiz.plan.id} ({counted(len(changes), 'attempt')})"
            entry = proposals.log_entry(actor, class_id, Kind.POINTS, subject, reason)
            connection.execute(sa.insert(all_corrections).values(**entry, quiz_id=quiz.id, at=campus.now()))
    return shown


def _changes(connection: sa.Connection, quiz: Quiz) -> list[_NewPoints]:
    attempts: dict[int, list[_TaskRow]] = defaultdict(list)
    for row in connection.execute(_TASKS, {"quiz": quiz.id}):
        attempts[row.sitting_id].append(row)
    changes = []
    for sitting_id, every in attempts.items():
        # Homework has several variants of one question, and its first stands for them all.
        firsts: dict[int, _TaskRow] = {}
        first_of = {row.id: firsts.setdefault(row.question or row.id, row).id for row in every}
        rows = list(firsts.values())
        matched = _matched(quiz.plan, rows)
        points = {row.id: matched.get(first_of[row.id], row.points) for row in every}
        free, asked = rows[0].free_points, sum((points[row.id] for row in rows), Fraction(0))
        if free and len(matched) == len(rows):  # what the quiz has besides these could not be drawn, and is free
            free = quiz.plan.possible - asked
        if free != rows[0].free_points or any(points[row.id] != row.points for row in every):
            changes.append(_NewPoints(sitting_id, points, free, asked + free, len(rows) - len(matched)))
    return changes


def _matched(plan: QuizPlan, rows: Sequence[_TaskRow]) -> dict[int, Fraction]:
    """Today's points for each of an attempt's tasks that the quiz still asks, by task id."""
    slots = [question for question in plan.questions for _ in range(question.count)]
    if len(slots) == len(rows) and all(map(_fits, slots, rows)):
        return {row.id: Fraction(slot.points) for slot, row in zip(slots, rows, strict=True)}
    # Questions have come, gone or moved. The surest pairs go first: a named template, and points that already agree.
    matched: dict[int, Fraction] = {}
    for named, agreeing, row in product((True, False), (True, False), rows):
        likely = (
            slot
            for slot in slots
            if _fits(slot, row) and (slot.named or not named) and (slot.points == row.points or not agreeing)
        )
        if row.id not in matched and (slot := next(likely, None)):
            slots.remove(slot)
            matched[row.id] = Fraction(slot.points)
    return matched


def _fits(question: Question, task: _TaskRow) -> bool:
    return bool(
        task.template in question.named or (question.topic == task.topic and question.kind in (None, task.kind))
    )


def _preview_of(connection: sa.Connection, quiz: Quiz, changes: Sequence[_NewPoints]) -> Preview:
    worth = {task_id: each for change in changes for task_id, each in change.points.items()}
    totals = {change.sitting_id: (change.free_points, change.possible) for change in changes}
    plan, moved = quiz.plan, []
    kept = kept_scores(connection, {quiz.id: plan}, Supposing({}, worth, totals))
    for member in members.in_class(connection, quiz.class_id):
        was, now = kept.get((member.person_id, quiz.id), (Fraction(0), Fraction(0)))
        if was != now:
            moved.append(ScoreChange(Whose(member.details.name, member.login, plan.id), was, now, plan.possible))
    notes = [f"Attempts that take the present points, any under way included: {len(changes):,}."] if changes else []
    if unmatched := sum(change.unmatched for change in changes):
        notes.append(f"Questions that are no longer in the quiz, and keep their points: {unmatched:,}.")
    points = [(change.points, change.free_points) for change in changes]
    fingerprint = hashlib.sha256(repr(points).encode()).hexdigest()
    return Preview(Effects(tuple(moved), (), ()), tuple(notes), not changes, fingerprint)


def _write(connection: sa.Connection, changes: Sequence[_NewPoints]) -> None:
    connection.execute(
        sa.update(tasks).where(tasks.c.id == sa.bindparam("task")),
        [{"task": task_id, "points": points} for change in changes for task_id, points in change.points.items()],
    )
    connection.execute(
        sa.update(sittings).where(sittings.c.id == sa.bindparam("sitting")),
        [{"sitting": each.sitting_id, "free_points": each.free_points, "possible": each.possible} for each in changes],
    )
