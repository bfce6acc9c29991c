"""A student's part in a class's rounds. They earn a point for voting in each one that counts, rightly or not."""

from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.store.tables import all_results, rounds, tasks, votes


@dataclass(frozen=True)
class Participation:
    possible: int
    earned: dict[int, int]  # by person


def of_class(connection: sa.Connection, class_id: int) -> Participation:
    counting = sa.select(rounds.c.id).where(
        rounds.c.class_id == class_id, rounds.c.counts, rounds.c.opened_at.is_not(None)
    )
    ids = connection.scalars(counting).all()
    voted = sa.select(votes.c.person_id, sa.func.count(votes.c.round_id.distinct())).where(votes.c.round_id.in_(ids))
    return Participation(len(ids), dict(connection.execute(voted.group_by(votes.c.person_id)).all()))


def forget(connection: sa.Connection, class_id: int, person_id: int) -> None:
    """Delete someone's votes in a class, and the responses that were made of them."""
    theirs = _cast_in(class_id, person_id)
    connection.execute(sa.delete(tasks).where(tasks.c.id.in_(sa.select(votes.c.task_id).where(theirs))))
    connection.execute(sa.delete(votes).where(theirs))


def hand_over(connection: sa.Connection, class_id: int, twin_id: int, person_id: int) -> None:
    """Give a twin's votes to the place that is kept. Where both voted in a round, the kept place's votes stand."""
    both = connection.scalars(sa.select(votes.c.round_id).where(_cast_in(class_id, person_id))).all()
    moving = _cast_in(class_id, twin_id) & votes.c.round_id.not_in(both)
    for column in (all_results.c.task_id, tasks.c.id):
        recorded = column.in_(sa.select(votes.c.task_id).where(moving))
        connection.execute(sa.update(column.table).where(recorded).values(person_id=person_id))
    connection.execute(sa.update(votes).where(moving).values(person_id=person_id))


def _cast_in(class_id: int, person_id: int) -> sa.ColumnElement[bool]:
    return (votes.c.person_id == person_id) & votes.c.round_id.in_(sa.select(rounds.c.id).filter_by(class_id=class_id))
