"""The quizzes that a student has been set, and where they stand on each."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quizzes, release, scores, terms
from quizkit.course.quizzes.terms import Terms
from quizkit.course.work.grade_history import Kind
from quizkit.store import tables


@dataclass(frozen=True)
class HandedIn:
    """One attempt. `score` is None until it is released, and until then no attempt is said to be the best."""

    sitting_id: int
    score: Fraction | None
    counts: bool
    late_percent: int | None = None


@dataclass(frozen=True)
class Assigned:
    """It names no template and holds no access code: those are for staff to know."""

    quiz_id: int
    taught_in: Class
    title: str
    length: int
    possible: Fraction
    instructions: str  # kept back until the quiz opens
    needs_code: bool
    terms: Terms
    keep: str
    handed_in: tuple[HandedIn, ...]
    under_way: int | None
    deadline: datetime | None  # of the attempt under way, or else of one begun now
    obstacle: str  # to beginning another attempt
    score: Fraction | None
    corrections: tuple[str, ...]  # of its points, since they began
    late: bool = False  # whether the score comes of late work
    retake: bool = False  # whether they have been given an attempt of their own, and have yet to begin it

    @property
    def due(self) -> datetime | None:
        return self.terms.due

    @property
    def limit(self) -> timedelta | None:
        return self.terms.limit


def to(campus: Campus, actor: Person) -> list[Assigned]:
    """What can be worked on comes first, soonest due at the top.

    Of an archived class's quizzes, and of those for other sections, only what was begun is listed.
    """
    sittings.settle(campus, actor.id)
    taken = [each for each in classes.mine(campus, actor) if each.role is Role.STUDENT]
    with campus.db.read() as connection:
        found = [
            _standing(connection, actor, each, quiz, campus.now())
            for each in taken
            for quiz in quizzes.of_class(connection, each.id)
        ]
    found = [
        each
        for each in found
        if (each.terms.assigned and not each.taught_in.archived) or each.handed_in or each.under_way
    ]
    return sorted(found, key=lambda each: (not each.under_way, bool(each.obstacle), each.due is None, each.due))


def _standing(
    connection: sa.Connection, actor: Person, taught_in: Class, quiz: quizzes.Quiz, now: datetime
) -> Assigned:
    plan, columns = quiz.plan, tables.sittings.c
    theirs = (columns.quiz_id == quiz.id) & (columns.person_id == actor.id) & ~columns.preview
    begun = connection.execute(sa.select(tables.sittings).where(theirs).order_by(columns.id)).all()
    under_way = next((row for row in begun if not row.handed_in_at), None)
    mine = terms.of(connection, quiz.id, plan, actor.id)
    scored = scores.of_sittings(connection, theirs) if begun else []
    released = bool(scored) and release.after_hand_in(connection, quiz.id, plan, mine.last_chance, now).feedback
    # Saying which attempt counts gives a verdict away, unless it is simply the last.
    simply_last = plan.keep == "last" and not any(each.began_late for each in scored)
    counting = scores.counting(plan, scored) if released or simply_last else None
    return Assigned(
        quiz_id=quiz.id,
        taught_in=taught_in,
        title=plan.title,
        length=plan.length,
        possible=plan.possible,
        instructions=plan.instructions if begun or not (mine.opens and now < mine.opens) else "",
        needs_code=bool(mine.codes),
        terms=replace(mine, codes=()),
        keep=plan.keep,
        handed_in=tuple(
            HandedIn(each.sitting_id, scores.scaled(plan, each) if released else None, each is counting, each.percent)
            for each in scored
            if not (under_way and each.sitting_id == under_way.id)
        ),
        under_way=under_way.id if under_way else None,
        deadline=under_way.deadline if under_way else mine.deadline(now),
        obstacle=classes.ARCHIVED if taught_in.archived else mine.obstacle(len(begun), now),
        score=scores.kept(plan, scored) if released else None,
        corrections=_corrections(connection, quiz.id, begun[0].started_at) if released else (),
        late=bool(counting and counting.late),
        retake=max(plan.attempts, len(begun)) < mine.attempts,
    )


def _corrections(connection: sa.Connection, quiz_id: int, since: datetime) -> tuple[str, ...]:
    log = tables.corrections.c
    query = sa.select(log.by_name, log.reason).where(log.quiz_id == quiz_id, log.kind == Kind.POINTS, log.at >= since)
    return tuple(f"Points corrected by {by}: “{why}”" for by, why in connection.execute(query.order_by(log.id)))
