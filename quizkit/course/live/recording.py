"""After a reveal, each voter gets a finished task, with a graded try for each of their votes."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

import sqlalchemy as sa

from quizkit.course.campus import Campus
from quizkit.course.live import rounds
from quizkit.course.live.rounds import Round
from quizkit.course.work import marking, summaries, tasks
from quizkit.course.work.tasks import Pick
from quizkit.store import tables
from quizkit.store.tables import votes

BATCH = 20  # voters
PAUSE = timedelta(seconds=5)  # after a reveal, so that recording does not compete with showing it to the hall

_WAITING = votes.c.task_id.is_(None)


def settle(campus: Campus) -> None:
    """Record whatever is waiting. Several processes may do so at once, and one may die half way."""
    due = sa.select(votes.c.round_id).join(tables.rounds).distinct()
    with campus.db.read() as connection:
        ids = connection.scalars(due.where(_WAITING, tables.rounds.c.revealed_at <= campus.now() - PAUSE)).all()
    for round_id in ids:
        _record(campus, round_id)


def settle_if_small(campus: Campus, round_id: int) -> None:
    """A revealed round that takes only one batch need not wait."""
    with campus.db.read() as connection:
        small = rounds.voters(connection, round_id) <= BATCH
    if small:
        _record(campus, round_id)


def _record(campus: Campus, round_id: int) -> None:
    more = True
    while more:
        with campus.db.batch() as connection:
            found = rounds.load(connection, round_id)
            more = found is not None and _record_some(connection, found, campus.now())


def _record_some(connection: sa.Connection, found: Round, now: datetime) -> bool:
    """Record one batch of voters. Tells whether more may be waiting."""
    waiting = (votes.c.round_id == found.id) & _WAITING
    voters = connection.scalars(sa.select(votes.c.person_id).where(waiting).distinct().limit(BATCH)).all()
    cast = sa.select(votes).where(waiting, votes.c.person_id.in_(voters)).order_by(votes.c.person_id, votes.c.ballot)
    answered = []
    for person_id, theirs in groupby(connection.execute(cast).all(), key=lambda vote: vote.person_id):
        [task_id] = tasks.assign(
            connection, person_id, [Pick(found.variant, reason=tasks.LIVE)], found.opened_at or now
        )
        [task] = tasks.load(connection, [task_id])
        for vote in theirs:
            given = marking.verdicts(connection, task.variant, vote.texts, now)
            # The hall's discussion is a hint, so a second vote is no evidence of what a student can do alone.
            task = marking.record(
                connection, replace(task, hints_seen=vote.ballot - 1), vote.texts, None, given, vote.at
            )
        answered.append(task)
        finish = sa.update(tables.tasks).where(tables.tasks.c.id == task_id).values(finished_at=found.revealed_at)
        connection.execute(finish)
        connection.execute(sa.update(votes).where(waiting, votes.c.person_id == person_id).values(task_id=task_id))
    summaries.refresh(connection, answered)
    return len(voters) == BATCH
