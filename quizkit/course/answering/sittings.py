"""Sitting an assigned quiz: beginning, resuming and handing in. The server owns the clock."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.course import faults
from quizkit.course.access import Person, Role, require
from quizkit.course.answering import access_codes, next_task
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes, release, scores, terms
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.release import Released
from quizkit.course.work import cards, drafts, handing_in, homework_tries, tasks, variants
from quizkit.course.work.cards import Card
from quizkit.course.work.drafts import Change
from quizkit.course.work.tasks import Pick
from quizkit.errors import Forbidden, Refused, Unavailable
from quizkit.store import prepared, tables
from quizkit.store.tables import sittings

# A change that arrived just before the deadline may still be in a queue. Waiting spares most from being marked twice.
SETTLING_TIME = timedelta(seconds=2)
_REPORT_EVERY = timedelta(minutes=10)  # an attempt that will not close is tried again far more often
_NOT_HANDED_IN = "Homework is not handed in. Each answer counts as soon as it is submitted."
_ONE = sa.select(sittings).where(sittings.c.id == sa.bindparam("sitting"))
_OVERDUE = sa.select(sittings).where(sittings.c.handed_in_at.is_(None), sittings.c.deadline <= sa.bindparam("before"))
_THEIR_OVERDUE = _OVERDUE.where(sittings.c.person_id == sa.bindparam("person"))
_STILL_OVERDUE = _OVERDUE.where(sittings.c.id == sa.bindparam("id"))
_FINISH_TASKS = sa.update(tables.tasks).where(
    tables.tasks.c.sitting_id == sa.bindparam("sitting"), tables.tasks.c.finished_at.is_(None)
)
_HAND_IN = sa.update(sittings).where(sittings.c.id == sa.bindparam("sitting"))
_ZONE = sa.select(tables.classes.c.timezone).join(tables.quizzes).where(tables.quizzes.c.id == sa.bindparam("quiz"))


@dataclass(frozen=True)
class Attempt:
    """One attempt at a quiz as its student may see it. `score` is None until feedback is released."""

    id: int
    title: str
    instructions: str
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
    late_percent: int | None  # what it is worth, if it began late


@dataclass(frozen=True)
class AttemptState:
    """All that an open page needs to keep checking."""

    deadline: datetime | None
    zone: ZoneInfo
    handed_in: bool


def begin(campus: Campus, actor: Person, quiz_id: int, code: str = "") -> int:
    """The id of the actor's attempt under way, or else of a new one. Staff get a new preview, which never counts."""
    settle(campus, actor.id)
    with campus.db.read() as connection:
        quiz = quizzes.reachable(connection, actor, quiz_id, Role.STUDENT)
        preview = require(connection, actor, quiz.class_id, Role.STUDENT).covers(Role.STAFF)
        if not preview and (sitting_id := _under_way(connection, actor, quiz, campus.now())):
            return sitting_id
        theirs = terms.of(connection, quiz.id, quiz.plan, actor.id)
    if not preview:
        access_codes.check(campus, actor, quiz_id, theirs, code)
    plan = quiz.plan
    picks = _draw(campus, actor, plan)
    with campus.db.write(actor.id) as connection:
        now = campus.now()
        quiz = quizzes.reachable(connection, actor, quiz_id, Role.STUDENT)  # it may have been edited meanwhile
        if quiz.plan.mode != plan.mode:
            raise Refused("This quiz has just been changed. Please begin again.")
        theirs = terms.of(connection, quiz.id, quiz.plan, actor.id)
        if preview:
            theirs = theirs.for_preview()
            unfinished = {"quiz_id": quiz.id, "person_id": actor.id, "preview": True, "handed_in_at": None}
            connection.execute(sa.delete(sittings).filter_by(**unfinished))
        elif sitting_id := _under_way(connection, actor, quiz, now):
            return sitting_id
        new = sa.insert(sittings).values(
            person_id=actor.id,
            quiz_id=quiz.id,
            preview=preview,
            marks_predictions=plan.mark_predictions,
            free_points=plan.possible - sum(pick.points for pick in picks),
            possible=plan.possible,
            minutes=theirs.minutes,
            due=theirs.last_chance,
            homework=plan.homework,
            late_percent=theirs.late_percent(now),
            started_at=now,
            deadline=theirs.deadline(now),
        )
        sitting_id = int(connection.execute(new.returning(sittings.c.id)).scalar_one())
        next_task.assign(connection, actor, picks, now, sitting_id)
    return sitting_id


def view(campus: Campus, actor: Person, sitting_id: int) -> Attempt:
    settle(campus, actor.id)
    now = campus.now()
    with campus.db.read() as connection:
        row = own(connection, actor, sitting_id)
        quiz = quizzes.reachable(connection, actor, row.quiz_id, Role.STUDENT)
        if row.homework:
            raise Refused(_NOT_HANDED_IN)
        released = release.of_sitting(connection, sitting_id, now) if row.handed_in_at else release.NOTHING
        mine = terms.of(connection, quiz.id, quiz.plan, actor.id) if row.late_percent else None
        return Attempt(
            id=sitting_id,
            title=quiz.plan.title,
            instructions=quiz.plan.instructions,
            zone=classes.zone_of(connection, quiz.class_id),
            preview=row.preview,
            cards=tuple(cards.card(connection, task, now, released) for task in tasks.of_sitting(connection, row.id)),
            free_points=row.free_points,
            possible=row.possible,
            deadline=row.deadline,
            handed_in_at=row.handed_in_at,
            open=is_open(row, now),
            released=released,
            score=scores.of_sittings(connection, sittings.c.id == row.id)[0].earned if released.feedback else None,
            late_percent=mine.worth(row.late_percent, row.started_at) if mine else None,
        )


def state(campus: Campus, actor: Person, sitting_id: int) -> AttemptState:
    settle(campus, actor.id)
    with campus.db.read() as connection:
        row = own(connection, actor, sitting_id)
        zone = prepared.run(connection, _ZONE, {"quiz": row.quiz_id})[0].timezone
    return AttemptState(row.deadline, ZoneInfo(zone), row.handed_in_at is not None)


def hand_in(
    campus: Campus,
    actor: Person,
    sitting_id: int,
    final: Mapping[int, Sequence[Change]] | None = None,
    arrived: datetime | None = None,
) -> bool:
    """Save the `final` changes to each task, and grade the drafts. Handing in again changes nothing.

    False if a change clashed with another device's. The attempt then stays open, since it is not as its student saw it.
    """
    arrived, final = arrived or campus.now(), final or {}
    with campus.db.write(actor.id) as connection:
        sitting, clashed = own(connection, actor, sitting_id), False
        if sitting.homework:
            raise Refused(_NOT_HANDED_IN)
        changed = tasks.load(connection, final) if final else []
        if [task.sitting_id for task in changed] != [sitting.id] * len(final):
            raise Forbidden("That question is not in this attempt.")
        for task in changed:
            clashed |= bool(drafts.apply(connection, actor, task, final[task.id], arrived, campus.now()).clashes)
        if not clashed:
            _close(connection, sitting, arrived)
    return not clashed or sitting.handed_in_at is not None


def overdue(now: datetime) -> sa.ColumnElement[bool]:
    """The students' attempts that `settle` failed to hand in. Call that first."""
    return sittings.c.handed_in_at.is_(None) & ~sittings.c.preview & (sittings.c.deadline < now - 2 * SETTLING_TIME)


def settle(campus: Campus, person_id: int | None = None) -> None:
    """Hand in every attempt, or every one of this person's, whose time has run out.

    One that fails is reported to staff and left for the next call, with its drafts. It holds up no other.
    """
    asked = {"before": campus.now() - SETTLING_TIME, "person": person_id}
    with campus.db.read() as connection:
        found = prepared.run(connection, _THEIR_OVERDUE if person_id else _OVERDUE, asked)
    for each in found:
        try:
            with campus.db.write(each.person_id) as connection:
                for row in prepared.run(connection, _STILL_OVERDUE, {**asked, "id": each.id}):
                    _close(connection, row, campus.now())
        except Unavailable:
            raise
        except Exception as error:
            _report(campus, each.id, error)


def own(connection: sa.Connection, actor: Person, sitting_id: int) -> Any:
    row = next(iter(prepared.run(connection, _ONE, {"sitting": sitting_id})), None)
    if row is None:
        raise Forbidden("That quiz attempt is not one of yours. If it was a preview, a newer one or an edit ended it.")
    if row.person_id != actor.id or row.quiz_id is None:
        raise Forbidden("That quiz attempt is not one of yours.")
    return row


def is_open(sitting: Any, now: datetime) -> bool:
    return sitting.handed_in_at is None and (sitting.deadline is None or now < sitting.deadline)


def _under_way(connection: sa.Connection, actor: Person, quiz: quizzes.Quiz, now: datetime) -> int | None:
    """The attempt to resume. With none, refuse unless another may begin."""
    theirs = sa.select(sittings).filter_by(quiz_id=quiz.id, person_id=actor.id, preview=False)
    earlier = connection.execute(theirs).all()
    for row in earlier:
        if row.handed_in_at is None:
            return int(row.id)
    if classes.is_archived(connection, quiz.class_id):
        raise Refused(classes.ARCHIVED)
    if obstacle := terms.of(connection, quiz.id, quiz.plan, actor.id).obstacle(len(earlier), now):
        raise Refused(obstacle)
    return None


def _draw(campus: Campus, actor: Person, plan: QuizPlan) -> list[Pick]:
    """The questions that can be drawn. The points of any other become the attempt's free points."""
    had = next_task.already_had(campus, actor, plan.template_ids(campus.catalogue))
    picks: list[Pick] = []
    for slot in plan.draw(campus.catalogue, secrets.randbits(64)):
        if slot.template is None:
            faults.note(campus, slot.wanted, f"the quiz {plan.id} needs it, but it is gone", met_by=actor)
            continue
        variant = variants.fresh(campus, actor, slot.template, lambda v: (v.template, v.stored_draws()) not in had)
        if variant:
            had.add((variant.template, variant.stored_draws()))
            picks.append(Pick(variant, slot.points, question=len(picks) + 1 if plan.homework else None))
    return picks


def _close(connection: sa.Connection, sitting: sa.Row[*tuple[Any, ...]], now: datetime) -> None:
    if sitting.handed_in_at:
        return
    at = min(now, sitting.deadline or now)
    if sitting.homework:
        homework_tries.close(connection, sitting, tasks.of_sitting(connection, sitting.id), at, now)
    else:
        handing_in.mark(connection, sitting.quiz_id, tasks.of_sitting(connection, sitting.id), at, now)
    prepared.run(connection, _FINISH_TASKS, {"sitting": sitting.id, "finished_at": at})
    prepared.run(connection, _HAND_IN, {"sitting": sitting.id, "handed_in_at": at})


def _report(campus: Campus, sitting_id: int, error: Exception) -> None:
    subject, log = f"attempt {sitting_id}", tables.faults
    with campus.db.read() as connection:
        latest = connection.scalar(sa.select(sa.func.max(log.c.at)).where(log.c.template == subject))
    if latest is None or campus.now() - latest >= _REPORT_EVERY:
        faults.note(campus, subject, f"it could not be handed in, for {type(error).__name__}: {error}")
