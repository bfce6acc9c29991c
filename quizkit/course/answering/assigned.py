"""The quizzes that a student has been set, and where they stand on each."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quizzes, release, scores, terms
from quizkit.store import tables


@dataclass(frozen=True)
class Assigned:
    """It names no template: which ones a quiz uses is for staff to know."""

    quiz_id: int
    taught_in: Class
    title: str
    length: int
    possible: Fraction
    opens: datetime | None
    due: datetime | None
    limit: timedelta | None
    attempts: int
    keep: str
    handed_in: tuple[int, ...]
    under_way: int | None
    obstacle: str  # to beginning another attempt
    score: Fraction | None


def to(campus: Campus, actor: Person) -> list[Assigned]:
    """What can be worked on comes first, soonest due at the top."""
    sittings.settle(campus, actor.id)
    taken = [each for each in classes.mine(campus, actor) if each.role is Role.STUDENT]
    with campus.db.read() as connection:
        found = [
            _standing(connection, actor, each, quiz, campus.now())
            for each in taken
            for quiz in quizzes.of_class(connection, each.id)
        ]
    return sorted(found, key=lambda each: (not each.under_way, bool(each.obstacle), each.due is None, each.due))


def _standing(
    connection: sa.Connection, actor: Person, taught_in: Class, quiz: quizzes.Quiz, now: datetime
) -> Assigned:
    plan, columns = quiz.plan, tables.sittings.c
    theirs = (columns.quiz_id == quiz.id) & (columns.person_id == actor.id) & ~columns.preview
    begun = connection.execute(sa.select(columns.id, columns.handed_in_at).where(theirs).order_by(columns.id)).all()
    allowance = terms.allowance(connection, quiz.id, actor.id)
    due = allowance.due(plan.due)
    marked = begun and release.after_hand_in(plan, due, now).feedback
    return Assigned(
        quiz_id=quiz.id,
        taught_in=taught_in,
        title=plan.title,
        length=plan.length,
        possible=plan.possible,
        opens=plan.opens,
        due=due,
        limit=allowance.limit(plan.minutes),
        attempts=plan.attempts,
        keep=plan.keep,
        handed_in=tuple(row.id for row in begun if row.handed_in_at),
        under_way=next((row.id for row in begun if not row.handed_in_at), None),
        obstacle=sittings.why_not(plan, due, len(begun), now),
        score=scores.kept(plan, scores.of_sittings(connection, theirs)) if marked else None,
    )
