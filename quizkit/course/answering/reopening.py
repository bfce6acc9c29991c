"""Reopening an attempt that ran out before its student's terms gave it more time.

Nothing is taken back. The drafts are still there, and an answer that is then changed is stored as a further try.
"""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.quizzes import quizzes, release, terms, terms_log
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.errors import Refused
from quizkit.store.tables import members, sittings, tasks


@dataclass(frozen=True)
class RanOut:
    """If reopened now, it would run `until` then, or with no end."""

    sitting_id: int
    person_id: int
    ended_at: datetime
    until: datetime | None
    reopened_to: datetime
    could_see: release.Released  # since it ended


def offered(campus: Campus, actor: Person, quiz_id: int) -> list[RanOut]:
    with campus.db.read() as connection:
        quiz = quizzes.reachable(connection, actor, quiz_id, Role.STAFF)
        return _ran_out(connection, staff.reach(connection, actor, quiz.class_id), quiz, campus.now())


def reopen(campus: Campus, actor: Person, quiz_id: int, sitting_ids: list[int]) -> list[RanOut]:
    """Give these attempts the time that they never had, starting now."""
    with campus.db.write() as connection:
        quiz, now = quizzes.reachable(connection, actor, quiz_id, Role.STAFF), campus.now()
        may = staff.reach(connection, actor, quiz.class_id)
        may.require_extending()
        chosen = [each for each in _ran_out(connection, may, quiz, now) if each.sitting_id in sitting_ids]
        if len(chosen) < len(set(sitting_ids)):
            raise Refused("An attempt can be reopened only if it ran out, and its student has since been given time.")
        for each in chosen:
            again = {"handed_in_at": None, "deadline": each.until, "reopened_to": each.reopened_to}
            connection.execute(sa.update(sittings).where(sittings.c.id == each.sitting_id).values(again))
            connection.execute(sa.update(tasks).where(tasks.c.sitting_id == each.sitting_id).values(finished_at=None))
            terms_log.note(connection, actor, quiz_id, each.person_id, "Reopened their attempt", now)
        terms.refresh(connection, quiz_id, now)
    return chosen


def _ran_out(connection: sa.Connection, may: staff.Reach, quiz: Quiz, now: datetime) -> list[RanOut]:
    """Each active student's latest attempt, if the clock ended it sooner than their terms now would."""
    active = sa.select(members.c.person_id).where(members.c.class_id == quiz.class_id, members.c.active, may.whose)
    latest = sa.select(sa.func.max(sittings.c.id)).where(
        sittings.c.quiz_id == quiz.id, ~sittings.c.preview, ~sittings.c.homework
    )
    by_the_clock = sittings.c.handed_in_at.is_(None) | (sittings.c.handed_in_at == sittings.c.deadline)
    query = sa.select(sittings).where(sittings.c.id.in_(latest.group_by(sittings.c.person_id)))
    query = query.where(by_the_clock, sittings.c.deadline <= now, sittings.c.person_id.in_(active))
    rows = connection.execute(query.order_by(sittings.c.id)).all()
    everyone = terms.of_everyone(connection, quiz.id, quiz.plan) if rows else {}
    found = []
    for row in rows:
        if (theirs := everyone.get(row.person_id)) is None or theirs.excused:
            continue
        if theirs.opens and theirs.opens > row.deadline:  # a retake, which adds no time to the attempt before it
            continue
        until = theirs.deadline(row.started_at, row.reopened_to)
        if until and until <= row.deadline:
            continue
        reopened_to = row.deadline - theirs.extra
        # With no time limit, it runs to a due time that is still ahead. Any other gets the missing time from now.
        if until and (theirs.limit or theirs.obstacle(0, now) or until - theirs.extra <= now):
            until = now + (until - row.deadline)
            reopened_to = until - theirs.extra
        could_see = release.after_hand_in(connection, quiz.id, quiz.plan, row.due, now)
        found.append(RanOut(row.id, row.person_id, row.deadline, until, reopened_to, could_see))
    return found
