"""Sitting an assigned quiz: beginning, resuming and handing in. The server owns the clock."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.authoring.template import TemplateFault
from quizkit.course import faults
from quizkit.course.access import Person, Role, require
from quizkit.course.answering import next_task
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes, release, scores, terms
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.release import Released
from quizkit.course.work import cards, grade_history, marking, summaries, tasks, variants
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Pick
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.tables import sittings

# A draft sent just before the deadline may still be waiting for the database just after it.
SETTLING_TIME = timedelta(seconds=2)


@dataclass(frozen=True)
class Attempt:
    """One attempt at a quiz as its student may see it. `score` is None until feedback is released."""

    id: int
    title: str
    zone: ZoneInfo
    preview: bool
    cards: tuple[Card, ...]
    free_points: Fraction
    possible: Fraction
    deadline: datetime | None
    handed_in_at: datetime | None
    open: bool
    released: Released
    score: Fraction | None


def begin(campus: Campus, actor: Person, quiz_id: int) -> int:
    """The id of the actor's attempt under way, or else of a new one. Staff get a preview, which never counts."""
    settle(campus, actor.id)
    with campus.db.read() as connection:
        quiz = quizzes.reachable(connection, actor, quiz_id, Role.STUDENT)
        preview = require(connection, actor, quiz.class_id, Role.STUDENT).covers(Role.STAFF)
        if sitting_id := _under_way(connection, actor, quiz, preview, campus.now()):
            return sitting_id
    plan = quiz.plan
    picks = _draw(campus, actor, plan)
    with campus.db.write(actor.id) as connection:
        now = campus.now()
        if sitting_id := _under_way(connection, actor, quiz, preview, now):
            return sitting_id
        due = None if preview else plan.due
        new = sa.insert(sittings).values(
            person_id=actor.id,
            quiz_id=quiz.id,
            preview=preview,
            marks_predictions=plan.mark_predictions,
            free_points=plan.possible - sum(pick.points for pick in picks),
            possible=plan.possible,
            minutes=plan.minutes,
            due=due,
            started_at=now,
            deadline=terms.allowance(connection, quiz.id, actor.id).deadline(now, plan.minutes, due),
        )
        sitting_id = int(connection.execute(new.returning(sittings.c.id)).scalar_one())
        next_task.assign(connection, actor, picks, now, sitting_id)
    return sitting_id


def view(campus: Campus, actor: Person, sitting_id: int) -> Attempt:
    settle(campus, actor.id)
    now = campus.now()
    with campus.db.read() as connection:
        row = _own(connection, actor, sitting_id)
        quiz = quizzes.reachable(connection, actor, row.quiz_id, Role.STUDENT)
        released = release.of_sitting(connection, sitting_id, now) if row.handed_in_at else release.NOTHING
        return Attempt(
            id=sitting_id,
            title=quiz.plan.title,
            zone=classes.zone_of(connection, quiz.class_id),
            preview=row.preview,
            cards=tuple(cards.card(connection, task, now, released) for task in tasks.of_sitting(connection, row.id)),
            free_points=row.free_points,
            possible=row.possible,
            deadline=row.deadline,
            handed_in_at=row.handed_in_at,
            open=row.handed_in_at is None and (row.deadline is None or now < row.deadline),
            released=released,
            score=scores.of_sittings(connection, sittings.c.id == row.id)[0].earned if released.feedback else None,
        )


def state(campus: Campus, actor: Person, sitting_id: int) -> tuple[datetime | None, bool]:
    """The deadline, and whether the attempt is handed in: all that an open page needs to keep checking."""
    settle(campus, actor.id)
    with campus.db.read() as connection:
        row = _own(connection, actor, sitting_id)
    return row.deadline, row.handed_in_at is not None


def hand_in(campus: Campus, actor: Person, sitting_id: int) -> None:
    """Grade the saved drafts. Handing in again changes nothing."""
    with campus.db.write(actor.id) as connection:
        _close(connection, _own(connection, actor, sitting_id), campus.now())


def settle(campus: Campus, person_id: int | None = None) -> None:
    """Hand in every attempt, or every one of this person's, whose time has run out."""
    overdue = sa.select(sittings).where(
        sittings.c.handed_in_at.is_(None), sittings.c.deadline <= campus.now() - SETTLING_TIME
    )
    with campus.db.read() as connection:
        found = connection.execute(overdue.filter_by(person_id=person_id) if person_id else overdue).all()
    for each in found:
        with campus.db.write(each.person_id) as connection:
            if row := connection.execute(overdue.filter_by(id=each.id)).first():
                _close(connection, row, campus.now())


def _own(connection: sa.Connection, actor: Person, sitting_id: int) -> sa.Row[*tuple[Any, ...]]:
    row = connection.execute(sa.select(sittings).where(sittings.c.id == sitting_id)).first()
    if row is None or row.person_id != actor.id or row.quiz_id is None:
        raise Forbidden("That quiz attempt is not one of yours.")
    return row


def _under_way(
    connection: sa.Connection, actor: Person, quiz: quizzes.Quiz, preview: bool, now: datetime
) -> int | None:
    """The attempt to resume. With none, refuse unless another may begin."""
    earlier = connection.execute(
        sa.select(sittings).filter_by(quiz_id=quiz.id, person_id=actor.id, preview=preview)
    ).all()
    for row in earlier:
        if row.handed_in_at is None:
            return int(row.id)
    if not preview:
        due = terms.allowance(connection, quiz.id, actor.id).due(quiz.plan.due)
        if obstacle := why_not(quiz.plan, due, len(earlier), now):
            raise Refused(obstacle)
    return None


def why_not(plan: QuizPlan, due: datetime | None, begun: int, now: datetime) -> str:
    """Why a student cannot begin another attempt, or nothing if they can."""
    if plan.opens and now < plan.opens:
        return "This quiz has not opened yet."
    if due and now >= due:
        return "This quiz has closed."
    return "You have used all your attempts." if begun >= plan.attempts else ""


def _draw(campus: Campus, actor: Person, plan: QuizPlan) -> list[Pick]:
    """The questions that can be drawn. The points of any other are the student's for nothing."""
    had = next_task.already_had(campus, actor, plan.template_ids(campus.catalogue))
    picks = []
    for slot in plan.draw(campus.catalogue, secrets.randbits(64)):
        if slot.template is None:
            faults.note(campus, slot.wanted, f"the quiz {plan.id} needs it, but it is gone")
            continue
        try:
            variant = variants.fresh(slot.template, lambda each: (each.template, each.stored_draws()) not in had)
        except TemplateFault as fault:
            faults.report(campus, fault)
        else:
            had.add((variant.template, variant.stored_draws()))
            picks.append(Pick(variant, slot.points))
    return picks


def _close(connection: sa.Connection, sitting: sa.Row[*tuple[Any, ...]], now: datetime) -> None:
    if sitting.handed_in_at:
        return
    at = min(now, sitting.deadline or now)
    answered = []
    for task in tasks.of_sitting(connection, sitting.id):
        given = marking.verdicts(connection, task.variant, task.draft.texts, at, marked=task.marked)
        answered.append(marking.record(connection, task, task.draft.texts, task.draft.confidence, given, at))
    summaries.refresh(connection, grade_history.honour(connection, sitting.quiz_id, answered, now))
    connection.execute(sa.update(tables.tasks).where(tables.tasks.c.sitting_id == sitting.id).values(finished_at=at))
    connection.execute(sa.update(sittings).where(sittings.c.id == sitting.id).values(handed_in_at=at))
