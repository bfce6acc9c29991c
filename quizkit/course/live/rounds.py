"""A class's rounds, and the queue in which they wait for a lecture."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import pairwise
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.catalogue import NotInCatalogue
from quizkit.authoring.variant import Variant
from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.work import secrecy, variants
from quizkit.errors import Forbidden, Refused
from quizkit.store import prepared, tables
from quizkit.store.tables import rounds

MOST_QUEUED = 100


class Phase(StrEnum):
    QUEUED = "queued"
    VOTING = "voting"
    CLOSED = "closed"
    SPREAD = "spread"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Round:
    """It holds its variant's key, so only staff are given one."""

    id: int
    class_id: int
    variant_id: int
    variant: Variant
    guests: bool
    counts: bool  # as participation
    phase: Phase
    ballot: int  # 1, or 2 from the opening of the second vote
    step: int
    code: str | None
    opened_at: datetime | None
    closed_at: datetime | None
    revealed_at: datetime | None


ROUNDS = sa.select(rounds, *variants.COLUMNS).select_from(rounds.join(tables.variants).join(tables.snapshots))
_BY_ID = ROUNDS.where(rounds.c.id == sa.bindparam("round"))


def queue(
    campus: Campus,
    actor: Person,
    class_id: int,
    template_id: str,
    variant: Variant | None = None,
    *,
    guests: bool = True,
    counts: bool = False,
) -> Round:
    """Put a template at the end of the class's queue, with this variant of it or else with a fresh one."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR if counts else Role.STAFF)
    secrecy.check_for_lecture(campus.catalogue, template_id)
    variant = variant or _fresh(campus, actor, template_id)
    if variant.template != template_id:
        raise Refused(f"That variant is of {variant.template}, not of {template_id}.")
    if variants.spoiled(variant):
        raise Refused("That variant's figure cannot be drawn. Choose another.")
    with campus.db.write() as connection:
        return taught(connection, actor, add(connection, class_id, variant, campus.now(), guests=guests, counts=counts))


def add(
    connection: sa.Connection, class_id: int, variant: Variant, now: datetime, *, guests: bool, counts: bool
) -> int:
    """Put a round at the end of the queue, and give its id."""
    if classes.is_archived(connection, class_id):
        raise Refused(classes.ARCHIVED)
    positions = connection.scalars(sa.select(rounds.c.position).filter_by(class_id=class_id, phase=Phase.QUEUED)).all()
    if len(positions) >= MOST_QUEUED:
        raise Refused(f"A class can have {MOST_QUEUED} rounds waiting. Run or delete some first.")
    new = sa.insert(rounds).values(
        class_id=class_id,
        variant_id=variants.store(connection, [variant])[0],
        position=max(positions, default=0) + 1,
        guests=guests,
        counts=counts,
        phase=Phase.QUEUED,
        changed_at=now,
    )
    return int(connection.execute(new.returning(rounds.c.id)).scalar_one())


def listed(campus: Campus, actor: Person, class_id: int) -> list[Round]:
    """Those that have been run, oldest first, and then the queue."""
    order = (rounds.c.opened_at.nulls_last(), rounds.c.position, rounds.c.id)
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return list(map(from_row, connection.execute(ROUNDS.where(rounds.c.class_id == class_id).order_by(*order))))


def configure(campus: Campus, actor: Person, round_id: int, guests: bool, counts: bool) -> None:
    """Only an instructor can change whether it counts, since that changes the gradebook."""
    with campus.db.write() as connection:
        if taught(connection, actor, round_id).counts != counts:
            taught(connection, actor, round_id, Role.INSTRUCTOR)
        connection.execute(change(round_id).values(guests=guests, counts=counts, step=rounds.c.step + 1))


def bring_forward(campus: Campus, actor: Person, round_id: int) -> None:
    """Swap a queued round with the one before it."""
    with campus.db.write() as connection:
        queued = sa.select(*rounds.c["id", "position"]).order_by(rounds.c.position)
        queued = queued.filter_by(class_id=taught(connection, actor, round_id).class_id, phase=Phase.QUEUED)
        for before, after in pairwise(connection.execute(queued).all()):
            if after.id == round_id:
                connection.execute(change(before.id).values(position=after.position))
                connection.execute(change(after.id).values(position=before.position))


def delete(campus: Campus, actor: Person, round_id: int) -> None:
    """Its votes go with it. Once revealed they are part of students' records, so such a round stays."""
    with campus.db.erase() as connection:
        found = taught(connection, actor, round_id)
        if found.counts:
            taught(connection, actor, round_id, Role.INSTRUCTOR)
        if found.phase is Phase.REVEALED:
            raise Refused("This round has been revealed, so its votes are in students' records and it stays.")
        connection.execute(sa.delete(rounds).where(rounds.c.id == round_id))


def change(round_id: int) -> sa.Update:
    return sa.update(rounds).where(rounds.c.id == round_id)


def load(connection: sa.Connection, round_id: int) -> Round | None:
    return next(map(from_row, prepared.run(connection, _BY_ID, {"round": round_id})), None)


def voters(connection: sa.Connection, round_id: int) -> int:
    people = sa.func.count(tables.votes.c.person_id.distinct())
    return connection.execute(sa.select(people).where(tables.votes.c.round_id == round_id)).scalar_one()


def taught(connection: sa.Connection, actor: Person, round_id: int, least: Role = Role.STAFF) -> Round:
    """The round, for its class's staff."""
    if (found := load(connection, round_id)) is None:
        raise Forbidden("That round is not one of yours, or it has been deleted.")
    require(connection, actor, found.class_id, least)
    return found


def from_row(row: sa.Row[*tuple[Any, ...]]) -> Round:
    """The round in a row of `ROUNDS`."""
    kept = {name: getattr(row, name) for name in Round.__annotations__ if name not in ("variant", "phase")}
    return Round(**kept, variant=variants.from_row(row), phase=Phase(row.phase))


def _fresh(campus: Campus, actor: Person, template_id: str) -> Variant:
    try:
        template = campus.catalogue.template(template_id)
    except NotInCatalogue as error:
        raise Refused(str(error)) from error
    if variant := variants.fresh(campus, actor, template, lambda _: True):
        return variant
    raise Refused(f"{template.title} cannot be drawn just now. The Templates page says why.")
