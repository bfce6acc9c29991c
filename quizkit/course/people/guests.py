"""A guest's history, and bringing it into an account that exists already."""

from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.campus import Campus
from quizkit.store.database import also_as
from quizkit.store.tables import all_results, people, responses, sittings, tasks, votes


@dataclass(frozen=True)
class History:
    """Enough for someone at a shared computer to tell whether it is theirs."""

    answered: int
    since_last: timedelta


def history(campus: Campus, actor: Person) -> History | None:
    """What the actor has answered as a guest, if anything."""
    if not actor.guest:
        return None
    totals = sa.select(sa.func.count(tasks.c.id.distinct()), sa.func.max(responses.c.at)).join_from(tasks, responses)
    with campus.db.read() as connection:
        answered, last = connection.execute(totals.where(tasks.c.person_id == actor.id)).one()
    return History(answered, campus.now() - last) if answered else None


def absorb(connection: sa.Connection, guest: Person | None, person_id: int) -> None:
    """As part of a sign-in's write, give the account the guest's history, unless they are no longer a guest."""
    if guest and connection.scalar(sa.select(people.c.role).where(people.c.id == guest.id)) == Role.GUEST:
        move_work(connection, guest.id, person_id)
        connection.execute(sa.delete(people).where(people.c.id == guest.id))


def move_work(connection: sa.Connection, from_id: int, to_id: int) -> None:
    """Where both have voted in a round, only the votes of `to_id` stay."""
    also_as(connection, from_id, to_id)
    for table in (all_results, tasks, sittings):
        connection.execute(sa.update(table).where(table.c.person_id == from_id).values(person_id=to_id))
    voted = connection.scalars(sa.select(votes.c.round_id).filter_by(person_id=to_id)).all()
    moving = sa.update(votes).where(votes.c.person_id == from_id, votes.c.round_id.not_in(voted))
    connection.execute(moving.values(person_id=to_id))
